"""An app and its user's browser, in this process."""

import json
from base64 import urlsafe_b64encode
from hashlib import sha256
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.test import Client as Browser

from tests.support.clients import Client
from tests.support.staging import account_of

REDIRECT = "https://app.example/done"
VERIFIER = "v" * 43
CHALLENGE = urlsafe_b64encode(sha256(VERIFIER.encode()).digest()).decode().rstrip("=")
DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


def browser_of(player, **options):
    browser = Browser(**options)
    browser.force_login(account_of(player))
    return browser


def register(**metadata):
    described = {"client_name": "Star Chart", "redirect_uris": [REDIRECT]} | metadata
    return Browser().post("/oauth/register", json.dumps(described), "application/json")


def post(endpoint, headers=None, **form):
    body = urlencode({name: value for name, value in form.items() if value is not None}, doseq=True)
    outsider = Browser(enforce_csrf_checks=True)
    return outsider.post(f"/oauth/{endpoint}", body, "application/x-www-form-urlencoded", headers=headers)


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def error_of(response):
    assert response.status_code in (400, 401), response.content
    return response.json()["error"]


def client_of(granted):
    return Client(token=granted["access_token"])


def works(granted):
    return client_of(granted).get("/me").status_code == 200


class App:
    def __init__(self, **metadata):
        self.id = register(**metadata).json()["client_id"]

    def link(self, **changes):
        asked = {"response_type": "code", "client_id": self.id, "redirect_uri": REDIRECT, "scope": "read play"}
        asked |= {"state": "s t&ate", "code_challenge": CHALLENGE, "code_challenge_method": "S256"} | changes
        return f"/oauth/authorize?{urlencode({k: v for k, v in asked.items() if v is not None}, doseq=True)}"

    def code(self, player, **changes):
        return query_of(browser_of(player).post(self.link(**changes), {"answer": "allow"})["Location"])["code"]

    def trade(self, code, **changes):
        form = {"client_id": self.id, "code": code, "redirect_uri": REDIRECT, "code_verifier": VERIFIER}
        return post("token", grant_type="authorization_code", **form | changes)

    def sign_in(self, player, **changes):
        return self.trade(self.code(player, **changes)).json()

    def refresh(self, granted, **more):
        return post(
            "token", grant_type="refresh_token", client_id=self.id, refresh_token=granted["refresh_token"], **more
        )

    def ask_as_device(self, scope="read play"):
        asked = post("device", client_id=self.id, scope=scope).json()
        return asked | {"page": f"/device?user_code={asked['user_code']}"}

    def poll(self, asked):
        return post("token", grant_type=DEVICE_GRANT, client_id=self.id, device_code=asked["device_code"])
