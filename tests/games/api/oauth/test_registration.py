import subprocess
import sys
from datetime import timedelta

import pytest
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata
from django.test import Client as Browser

from games import models
from games.services.accounts import apps
from games.services.upkeep.purge import purge
from tests.games.api.oauth.flows import App, browser_of, error_of, post, register
from tests.support.staging import pass_time


def test_the_metadata_is_valid(anyone, settings):
    settings.QUANTUM_URL = "https://quantum.example.org"
    metadata = AuthorizationServerMetadata(Browser().get("/.well-known/oauth-authorization-server").json())
    metadata.validate()
    assert metadata["issuer"] == settings.QUANTUM_URL


def test_any_origin_may_call_the_endpoints_but_not_read_the_consent_pages(anyone):
    preflight = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}
    paths = [
        "/.well-known/oauth-authorization-server",
        *(f"/oauth/{x}" for x in ("register", "device", "token", "revoke")),
    ]
    answers = {path: Browser().options(path, headers=preflight) for path in [*paths, "/oauth/authorize", "/device"]}
    assert [path for path, answer in answers.items() if answer.get("Access-Control-Allow-Origin") == "*"] == paths
    assert not any("Access-Control-Allow-Credentials" in answer for answer in answers.values())


def test_the_same_description_gets_the_same_id_and_no_secret(anyone):
    first = register(token_endpoint_auth_method="client_secret_basic", logo_uri="https://app.example/logo.png")
    assert (first.status_code, first.json()["token_endpoint_auth_method"]) == (201, "none")
    assert "client_secret" not in first.json()
    assert register(client_name=" Star\n Chart").json() == first.json()
    assert register(redirect_uris=["https://other.example/"]).json()["client_id"] != first.json()["client_id"]


@pytest.mark.parametrize(
    "uri",
    [
        "http://app.example/done",
        "http://127.0.0.1.app.example/",
        "http://localhost@app.example/",
        "https://trusted.example@app.example/",
        "https://trusted.example\\@app.example/",
        "https://app.example/#done",
        "https://app.example:99999/",
        "https://аpp.example/",
        "https://app.example/\n",
        "https://*.example/",
        "https://[:/",
        "javascript:alert(1)",
        "data:text/html,x",
        "file:///x",
        "/done",
        "",
        "https://app.example/" + "x" * apps.LONGEST_REDIRECT_URI,
    ],
)
def test_a_redirect_uri_that_is_unsafe_or_unclear_is_refused(anyone, uri):
    assert error_of(register(redirect_uris=[uri])) == "invalid_redirect_uri"


def test_a_name_is_short_visible_text(anyone):
    for name in (7, "x" * 61, "a\0", "left\u202eright", "\ud800"):
        assert error_of(register(client_name=name)) == "invalid_client_metadata", name


def test_an_app_needs_no_name(anyone):
    for name in (None, "", " "):
        assert register(client_name=name).json()["client_name"] == "Unnamed app"


def test_requests_that_cannot_be_read_get_oauth_errors(app):
    assert Browser().post("/oauth/register", "[" * 20_000, "application/json").status_code == 413
    assert (
        error_of(Browser().post("/oauth/register", '{"x":' + "[" * 16_000, "application/json"))
        == "invalid_client_metadata"
    )
    assert "urlencoded" in Browser().post("/oauth/token", {}, "application/json").json()["error_description"]
    for grant in (None, "password", "client_credentials", 'é"\\'):
        assert error_of(post("token", grant_type=grant, client_id=app.id)) == "unsupported_grant_type"
    for client_id, error in (("nobody", "invalid_client"), (None, "invalid_client"), ("\0", "invalid_request")):
        assert error_of(post("device", client_id=client_id)) == error
    for basic in ("Basic !", "Basic /w==", "Basic ADo=", "Basic", "Basic é"):
        assert error_of(post("device", {"Authorization": basic})) in ("invalid_client", "invalid_request")
    assert error_of(post("device", client_id=[app.id, app.id])) == "invalid_request"
    assert error_of(post("device", client_id=app.id, scope="read everything")) == "invalid_scope"
    assert error_of(post("revoke")) == "invalid_request"


def test_one_address_registers_only_so_many(anyone, clock, settings):
    settings.QUANTUM_RATE_FACTOR = 0.01
    answers = [register(client_name=f"app {number}") for number in range(4)]
    assert [answer.status_code for answer in answers] == [201, 201, 201, 429]
    assert int(answers[-1]["Retry-After"]) > 0


def test_apps_that_nobody_allowed_are_few_and_brief(ann, clock, monkeypatch):
    monkeypatch.setattr(apps, "MOST_UNTRIED", 2)
    App(client_name="allowed").code(ann)
    for name in ("first", "second", "denied"):
        clock.shift(timedelta(seconds=1))
        latest = App(client_name=name)
    browser_of(ann).post(latest.link(), {"answer": "deny"})
    assert {app.name for app in models.App.objects.all()} == {"allowed", "second", "denied"}
    pass_time(clock, days=8)
    purge()
    assert [app.name for app in models.App.objects.all()] == ["allowed"]
    assert not models.Authorization.objects.exists()


def test_a_server_that_no_app_has_called_does_not_load_authlib(tmp_path):
    script = "import sys, quantum_site.asgi, quantum_site.urls, games.tasks; sys.exit('authlib' in sys.modules)"
    environment = {"QUANTUM_DATA_DIR": str(tmp_path)}
    assert subprocess.run([sys.executable, "-c", script], env=environment).returncode == 0
