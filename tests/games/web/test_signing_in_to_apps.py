"""requests-oauthlib and oauthlib, which share no code with the server's Authlib, sign in with a real browser."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
import requests
from oauthlib.oauth2 import DeviceClient, OAuth2Error
from playwright.sync_api import expect
from requests_oauthlib import OAuth2Session

from tests.games.web.browsing import PHONE, confirm, press
from tests.support.servers import eventually

pytestmark = pytest.mark.services


@pytest.fixture
def server(backstage, monkeypatch):
    """Its metadata, which is all that a client needs to know."""
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return requests.get(f"{backstage.site.url}/.well-known/oauth-authorization-server").json()


@pytest.fixture
def callback():
    """The app's own page, on another origin."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"<h1>Back in the app</h1>")

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{listener.server_port}/done"
        listener.shutdown()


def register(server, **metadata):
    return requests.post(server["registration_endpoint"], json=metadata).json()["client_id"]


def test_a_newcomer_signs_up_by_the_mailed_link_in_the_code_flow(server, callback, backstage, visit):
    client_id = register(server, client_name="Star Chart", redirect_uris=["http://127.0.0.1/done"])
    app = OAuth2Session(client_id, redirect_uri=callback, scope=["read", "play", "notify"], pkce="S256")
    page = visit(app.authorization_url(server["authorization_endpoint"], state="s" * 500)[0], **PHONE)
    page.get_by_label("Email address").fill("app-user@example.org")
    press(page, "Send me a code")
    [mail] = eventually(lambda: backstage.site.mail_to("app-user@example.org"), "the code")
    page = visit(re.search(r"http\S+#\S+", mail.get_body("plain").get_content())[0], **PHONE)
    page.get_by_label("Your name").fill("app user")
    press(page, "Sign in")
    expect(page.get_by_role("heading", level=1)).to_have_text("Let “Star Chart” use your account?")
    expect(page.get_by_text("You will be sent to")).to_contain_text(urlsplit(callback).netloc)
    expect(page.get_by_role("listitem")).to_have_count(3)
    press(page, "Allow")
    expect(page.get_by_role("heading")).to_have_text("Back in the app")

    app.fetch_token(server["token_endpoint"], authorization_response=page.url, state="s" * 500)
    api = f"{server['issuer']}/api/v1"
    assert app.post(f"{api}/me/webhooks", json={"url": callback}).status_code == 201
    token = app.refresh_token(server["token_endpoint"], client_id=client_id)
    from_the_apps_page = """async ([url, token]) =>
        (await (await fetch(url, {headers: {Authorization: `Bearer ${token}`}})).json()).name"""
    assert page.evaluate(from_the_apps_page, [f"{api}/me", token["access_token"]]) == "app user"

    page.goto("/settings")
    expect(page.locator("#webhooks li")).to_contain_text("Made by Star Chart")
    expect(page.locator("#tokens li")).to_have_count(0)
    press(page.locator("#apps li", has_text="Star Chart"), "Disconnect")
    confirm(page, "Disconnect")
    expect(page.locator("#apps li, #webhooks li")).to_have_count(0)
    assert app.get(f"{api}/me").status_code == 401


def test_a_terminal_signs_in_with_the_device_flow_and_out_again(server, visit, red):
    client = DeviceClient(register(server, client_name="Terminal"))
    asked = requests.post(
        server["device_authorization_endpoint"], {"client_id": client.client_id, "scope": "read"}
    ).json()
    app = OAuth2Session(client=client)

    def poll():
        return app.fetch_token(server["token_endpoint"], device_code=asked["device_code"], include_client_id=True)

    with pytest.raises(OAuth2Error, match="authorization_pending"):
        poll()
    page = visit(asked["verification_uri"], red)
    page.get_by_label("The code that the app shows").fill(asked["user_code"].lower())
    press(page, "Continue")
    expect(page.get_by_text("Allow this only if")).to_contain_text(asked["user_code"])
    press(page, "Allow")
    expect(page.get_by_role("heading", level=1)).to_have_text("You have let “Terminal” in")
    token, me = poll(), f"{server['issuer']}/api/v1/me"
    assert app.get(me).json()["name"] == red.name
    url, headers, body = client.prepare_token_revocation_request(server["revocation_endpoint"], token["refresh_token"])
    requests.post(url, body, headers=headers).raise_for_status()
    assert app.get(me).status_code == 401


def test_a_popup_can_still_answer_the_app_that_opened_it_after_signing_in(server, callback, backstage, visit, red):
    client_id = register(server, redirect_uris=["http://127.0.0.1/done"])
    app = OAuth2Session(client_id, redirect_uri=callback, scope=["read", "offline_access"], pkce="S256")
    opener = visit(callback)
    with opener.expect_popup() as opened:
        link = app.authorization_url(server["authorization_endpoint"])[0]
        opener.evaluate("(link) => { open(link); onmessage = ({ data }) => (self.answer = data); }", link)
    popup = opened.value
    expect(popup.get_by_label("Email address")).to_be_visible()
    popup.context.add_cookies([{"name": "sessionid", "value": red.session, "url": backstage.site.url}])
    popup.reload()
    press(popup, "Allow")
    expect(popup.get_by_role("heading")).to_have_text("Back in the app")
    popup.evaluate("opener.postMessage(location.href)")
    answer = eventually(lambda: opener.evaluate("self.answer"), "the popup's answer")
    assert app.fetch_token(server["token_endpoint"], authorization_response=answer)["refresh_token"]
