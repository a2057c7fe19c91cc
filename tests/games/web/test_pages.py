"""What the server itself decides about a page."""

import re
from urllib.parse import quote

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.test import Client

from games.web.illustrations import EXAMPLES
from games.web.manual_pages import CHAPTERS
from tests.support.games import start_game
from tests.support.staging import account_of


def browser_of(player=None):
    browser = Client(enforce_csrf_checks=True)
    if player:
        browser.force_login(account_of(player))
    return browser


@pytest.mark.parametrize("suffix", ["", "/replay"])
def test_a_private_game_looks_like_one_that_does_not_exist(ann, bob, cat, suffix):
    private = f"/games/{start_game(ann, bob)}{suffix}"
    assert browser_of(bob).get(private).status_code == 200
    for path in (private, f"/games/nothing{suffix}"):
        assert browser_of().get(path).url == f"/sign-in?next={path}"
        assert "It is private, or there is no such game" in (answer := browser_of(cat).get(path)).text
        assert answer.status_code == 404


def test_a_join_code_shows_an_open_game_to_anyone(ann):
    game = ann.ok("POST", "/games", {"map": "tactics"})
    assert browser_of().get(f"/games/{game['id']}?join_code={game['join_code']}").status_code == 200
    assert browser_of().get(f"/games/{game['id']}?join_code=wrong").status_code == 302


@pytest.mark.parametrize(
    "wanted", ["https://example.org/", "//example.org", "/\\example.org", "javascript:f()", "home"]
)
def test_signing_in_leads_only_to_our_own_pages(ann, wanted):
    for browser in (browser_of(), browser_of(ann)):
        assert 'data-next=""' in browser.get(f"/sign-in?next={quote(wanted)}").text
    assert browser_of(ann).get("/sign-in?next=/settings").url == "/settings"


def test_the_sign_in_page_speaks_of_the_console_only_where_mail_goes_there(anyone, settings):
    assert "console" in browser_of().get("/sign-in").text
    settings.EMAIL_URL = "smtp://127.0.0.1"
    assert "console" not in browser_of().get("/sign-in").text


def test_a_page_gives_the_token_that_a_cookie_request_needs(ann):
    browser = browser_of(ann)
    page = browser.get("/settings")
    assert "default-src 'none'" in page["Content-Security-Policy"]
    assert "private" in page["Cache-Control"]
    change = {"path": "/api/v1/me", "data": {"mail": "none"}, "content_type": "application/json"}
    assert browser.patch(**change).json()["code"] == "csrf_failed"
    assert browser.patch(**change, headers={"X-CSRFToken": page.cookies["csrftoken"].value}).status_code == 200


def test_failures_have_pages_of_their_own(anyone):
    refused = browser_of().post("/sign-in")
    assert (refused.status_code, "security token" in refused.text) == (403, True)
    assert browser_of().get("/players/nobody").status_code == 404
    assert browser_of().get("/players/%00").status_code == 404
    # Django renders this one with no request.
    assert "Something broke" in render_to_string("500.html")


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_link_in_a_chapter_leads_somewhere(anyone, name):
    html = browser_of().get(f"/{name}").text
    assert "<h2 id=" in html
    assert "style=" not in html
    for path, anchor in set(re.findall(r'(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"', html)):
        if path.startswith("/static/"):
            assert finders.find(path.removeprefix("/static/"))
        else:
            target = browser_of().get(path or f"/{name}")
            assert target.status_code == 200, path
            assert not anchor or f'id="{anchor}"' in target.text, anchor


def test_a_link_to_a_seat_that_has_gone_says_why(ann, bob):
    full, cancelled = (ann.ok("POST", "/games", {"map": "tactics"}) for _ in range(2))
    ann.ok("POST", f"/games/{full['id']}/invitations", {"bot": "cadet"})
    ann.ok("POST", f"/games/{cancelled['id']}/cancellation")
    for game, cause in ((full, "This game is full"), (cancelled, "called off")):
        for browser in (browser_of(), browser_of(bob)):
            assert cause in browser.get(f"/games/{game['id']}?join_code={game['join_code']}").text
        assert cause not in browser_of(bob).get(f"/games/{game['id']}?join_code=wrong").text


def test_the_holder_of_a_link_to_an_open_seat_is_not_told_to_get_an_invitation(ann, settings):
    settings.QUANTUM_SIGNUP = "invite"
    game = ann.ok("POST", "/games", {"map": "tactics"})
    for code, is_told in ((game["join_code"], False), ("wrong", True)):
        page = browser_of().get("/sign-in", {"next": f"/games/{game['id']}?join_code={code}"})
        assert ("need an invitation" in page.text) == is_told


def test_a_shared_replay_opens_for_anyone_until_it_is_revoked(ann, bob):
    game_id = start_game(ann, bob)
    link = ann.ok("POST", f"/games/{game_id}/replay-link")["replay_link"]
    assert browser_of().get(link).status_code == 200
    assert link.endswith(browser_of().get(link.removesuffix("/replay")).url)
    assert browser_of(bob).get(link.removesuffix("/replay")).url == f"/games/{game_id}"
    bob.ok("DELETE", f"/games/{game_id}/replay-link")
    assert "revoked the link" in browser_of().get(link).text


def test_the_rules_show_every_picture(anyone):
    html = browser_of().get("/rules").text
    assert html.count("<figure") == len(EXAMPLES)
    assert all(f"<code>{example.orders}</code></figcaption>" in html for example in EXAMPLES.values())
    assert "picture:" not in html
    assert "language-board" not in html


def test_the_manual_gives_the_servers_own_address(anyone, settings):
    settings.QUANTUM_MAIL_ADDRESS = "play@club.example"
    assert "<code>play@club.example</code>" in browser_of().get("/email").text
