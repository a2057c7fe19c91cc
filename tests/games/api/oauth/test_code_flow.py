from base64 import b64encode
from datetime import timedelta
from html import unescape

import pytest
from django.test import Client as Browser

from games.models import Authorization, Token
from games.services.accounts import tokens
from tests.games.api.oauth.flows import REDIRECT, VERIFIER, App, browser_of, client_of, error_of, query_of, works
from tests.support.staging import at_once


def test_consent_gives_a_token_with_just_the_scopes_shown(app, ann, settings):
    browser = browser_of(ann)
    page = browser.get(app.link())
    for words in ("Star Chart", "chose that name itself", "<b>app.example</b>", "See your games", "Play as you"):
        assert words in page.text
    assert "Manage your whole account" not in page.text
    assert not Authorization.objects.exists()
    back = browser.post(app.link(), {"answer": "allow", "scope": "account"})
    assert (back.status_code, back["Location"].partition("?")[0]) == (303, REDIRECT)
    query = query_of(back["Location"])
    assert (query["state"], query["iss"]) == ("s t&ate", settings.QUANTUM_URL)
    answer = app.trade(query["code"])
    granted = answer.json()
    assert (granted["token_type"], granted["scope"], granted["expires_in"]) == ("Bearer", "read play", 3600)
    assert "no-store" in answer["Cache-Control"]
    assert client_of(granted).ok("GET", "/me")["name"] == "ann"
    assert client_of(granted).refused("GET", "/me/tokens") == (403, "missing_scope")
    listed = ann.ok("GET", "/me/tokens")["results"][0]
    assert (listed["label"], listed["app"]) == ("Star Chart", {"client_id": app.id, "redirect_uri": REDIRECT})


def test_a_library_may_leave_out_what_is_optional_and_send_its_id_as_basic_credentials(app, ann):
    code = app.code(ann, scope=None, state=None, redirect_uri=None)
    basic = {"Authorization": f"Basic {b64encode(f'{app.id}:'.encode()).decode()}"}
    assert app.trade(code, client_id=None, redirect_uri=None, headers=basic).json()["scope"] == "read"


def test_anything_but_allow_denies(app, ann):
    for form in ({"answer": "deny"}, {}):
        query = query_of(browser_of(ann).post(app.link(), form)["Location"])
        assert (query["error"], query["state"], "code" in query) == ("access_denied", "s t&ate", False)
    assert not Authorization.objects.exists()


def test_only_the_players_own_tap_on_our_own_page_consents(app, ann):
    for page in (app.link(), app.ask_as_device()["page"]):
        browser = browser_of(ann, enforce_csrf_checks=True)
        shown = browser.get(f"{page}&answer=allow")
        assert shown["X-Frame-Options"] == "DENY"
        assert "frame-ancestors 'none'" in shown["Content-Security-Policy"]
        assert browser.post(page, {"answer": "allow"}).status_code == 403
        with_token = Browser().post(page, {"answer": "allow"}, headers={"Authorization": f"Bearer {ann.token}"})
        assert with_token["Location"].startswith("/sign-in?next=")
    assert not Authorization.objects.exclude(status="pending").exists()


def test_an_apps_name_stays_text(ann):
    app = App(client_name="<b>Official</b>")
    assert "&lt;b&gt;Official" in browser_of(ann).get(app.link()).text


def test_a_reused_code_is_refused_and_ends_the_token_that_it_gave(app, ann):
    code = app.code(ann)
    granted = app.trade(code).json()
    assert works(granted)
    assert error_of(app.trade(code)) == "invalid_grant"
    assert not works(granted)
    assert error_of(app.refresh(granted)) == error_of(app.trade(code)) == "invalid_grant"


def test_one_code_traded_by_many_at_once_gives_one_token_at_most(app, ann):
    code = app.code(ann)
    assert sorted(answer.status_code for answer in at_once(*[lambda: app.trade(code)] * 4)) == [200, 400, 400, 400]


def test_a_code_is_bound_to_its_verifier_redirect_app_and_time(clock, app, ann):
    code, late = app.code(ann), app.code(ann)
    assert error_of(app.trade(code, code_verifier=None)) == "invalid_request"
    for wrong in (
        {"code_verifier": VERIFIER.upper()},
        {"redirect_uri": f"{REDIRECT}/other"},
        {"redirect_uri": None},
        {"client_id": App(client_name="Another").id},
    ):
        assert error_of(app.trade(code, **wrong)) == "invalid_grant", wrong
    assert error_of(app.poll({"device_code": code})) == "invalid_grant"
    assert Token.objects.count() == 1
    assert works(app.trade(code).json())
    clock.shift(timedelta(minutes=5))
    assert error_of(app.trade(late)) == "invalid_grant"


def test_nobody_is_sent_to_a_redirect_that_was_not_registered(ann):
    app = App(redirect_uris=[REDIRECT, "http://127.0.0.1/done"])
    wrong = [f"{REDIRECT}/", f"{REDIRECT}?x=1", "https://app.example:8443/done", "https://app.example.net/done", None]
    wrong += ["http://127.0.0.1:80/other", "http://127.0.0.1:1@app.example/done", "http://localhost/done"]
    changes = [{"redirect_uri": uri} for uri in wrong] + [{"client_id": "nobody"}, {"redirect_uri": [REDIRECT] * 2}]
    for change in [*changes, {"state": "x" * 2000}, {"state": "\0"}]:
        answer = browser_of(ann).post(app.link(**change), {"answer": "allow"})
        assert (answer.status_code, "Location" in answer, "Go back" in answer.text) == (400, False, False), change
    assert not Authorization.objects.exists()


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"scope": "read admin"}, "invalid_scope"),
    ],
)
def test_a_faulty_request_is_explained_and_goes_back_only_on_a_tap(app, ann, change, error):
    for answer in (Browser().get(app.link(**change)), browser_of(ann).post(app.link(**change), {"answer": "allow"})):
        assert (answer.status_code, "Location" in answer) == (400, False)
        assert f'href="{REDIRECT}?error={error}&' in unescape(answer.text)


@pytest.mark.parametrize(
    ("registered", "used", "shown"),
    [
        ("http://127.0.0.1/done", "http://127.0.0.1:50123/done", "this device, at <b>127.0.0.1:50123"),
        ("http://[::1]:1", "http://[::1]:2/", "this device, at <b>[::1]:2"),
        ("org.example.chart:/done", "org.example.chart:/done", "this device opens <b>org.example.chart:"),
        ("org.example.chart://trusted.example", "org.example.chart://trusted.example", "<b>org.example.chart:<"),
    ],
)
def test_a_native_app_has_any_loopback_port_or_a_scheme_of_its_own(ann, registered, used, shown):
    app = App(redirect_uris=[registered])
    assert shown in browser_of(ann).get(app.link(redirect_uri=used)).text
    back = browser_of(ann).post(app.link(redirect_uri=used), {"answer": "allow"})["Location"]
    assert back.startswith(f"{used}?code=")
    assert works(app.trade(query_of(back)["code"], redirect_uri=used).json())


def test_an_account_with_no_room_is_told_so_and_can_answer_again(app, ann, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_TOKENS", 1)
    for page in (app.link(), app.ask_as_device()["page"]):
        answer = browser_of(ann).post(page, {"answer": "allow"})
        assert (answer.status_code, "revoke one first" in answer.text, 'value="allow"' in answer.text) == (
            409,
            True,
            True,
        )
    assert [asked.status for asked in Authorization.objects.all()] == ["pending"]
