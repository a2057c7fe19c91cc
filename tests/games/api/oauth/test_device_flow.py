from datetime import timedelta

from games.services.accounts import connections
from tests.games.api.oauth.flows import App, browser_of, client_of, error_of


def test_a_device_waits_for_consent_and_gets_its_token_once(clock, app, ann):
    asked, browser = app.ask_as_device(), browser_of(ann)
    assert [error_of(app.poll(asked)) for _ in range(2)] == ["authorization_pending", "slow_down"]
    assert asked["user_code"] in browser.get(asked["page"]).text
    clock.shift(timedelta(seconds=asked["interval"]))
    assert error_of(app.poll(asked)) == "authorization_pending"
    for answer in ("allow", "allow", "deny"):
        assert "You have let" in browser.post(asked["page"], {"answer": answer}).text
    assert error_of(App(client_name="Another").poll(asked)) == "invalid_grant"
    assert error_of(app.trade(asked["device_code"])) == "invalid_grant"
    granted = app.poll(asked).json()
    assert (granted["scope"], client_of(granted).ok("GET", "/me")["name"]) == ("read play", "ann")
    # Anyone can use a known app's id on a device, so its website is no sign of who got in.
    assert ann.ok("GET", "/me/tokens")["results"][0]["app"]["redirect_uri"] is None
    assert error_of(app.poll(asked)) == "invalid_grant"


def test_the_code_is_read_as_people_type_it(app, ann):
    code = app.ask_as_device()["user_code"]
    for typed in (code.lower(), code.replace("-", ""), f" {code.replace('-', ' – ')}.\u00a0"):
        assert "Star Chart" in browser_of(ann).get("/device", {"user_code": typed}).text
    for typed in (code[:-1], f"{code}B", "\0", "<i>"):
        page = browser_of(ann).get("/device", {"user_code": typed}).text
        assert "wrong or has expired" in page
        assert 'value="<' not in page


def test_a_denial_is_final_and_nobody_else_can_answer(app, ann, bob):
    asked = app.ask_as_device()
    assert "turned away" in browser_of(ann).post(asked["page"], {"answer": "deny"}).text
    assert "wrong or has expired" in browser_of(bob).post(asked["page"], {"answer": "allow"}).text
    assert error_of(app.poll(asked)) == "access_denied"


def test_a_code_expires(clock, app, ann):
    asked = app.ask_as_device()
    clock.shift(timedelta(seconds=asked["expires_in"]))
    assert "wrong or has expired" in browser_of(ann).post(asked["page"], {"answer": "allow"}).text
    assert error_of(app.poll(asked)) == "expired_token"


def test_codes_cannot_be_guessed_at_for_long(app, ann):
    browser = browser_of(ann)
    for _ in range(connections.USER_CODES.most):
        browser.get("/device?user_code=BBBB-BBBB")
    assert browser.get(app.ask_as_device()["page"]).status_code == 429
