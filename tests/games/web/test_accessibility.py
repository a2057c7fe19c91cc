"""axe-core on every page, in light on a desktop and in dark on a phone."""

import pytest

from games.web.manual_pages import CHAPTERS
from tests.games.web.browsing import open_tab, press, reds_turn
from tests.games.web.plans import TAPS, staged_game, turn_mail_link
from tests.support.games import start_game, start_rated_game

pytestmark = pytest.mark.services


def test_the_public_pages(visit, screen, check):
    page = visit("/", **screen)
    check(page)
    for path in (*CHAPTERS, "nowhere"):
        page.goto(f"/{path}")
        check(page)
    visit.forgive(404)
    page.goto("/sign-in")
    check(page, "#ask")
    page.goto("/sign-in#secret")
    check(page, "#prove")


def test_the_pages_that_let_an_app_in(visit, screen, check, backstage, red):
    url, uri = backstage.site.url, f"https://{'long' * 15}.{'name' * 15}.example/"
    app = red.post(f"{url}/oauth/register", json={"client_name": "W" * 60, "redirect_uris": [uri]}).json()["client_id"]
    link = f"/oauth/authorize?response_type=code&client_id={app}&code_challenge={'c' * 43}&code_challenge_method=S256"
    page = visit(f"{link}&scope=read+account", red, **screen)
    check(page)
    for path in (f"{link}&scope=more", "/device"):
        page.goto(path)
        check(page)
    visit.forgive(400)


def test_the_lessons(visit, screen, check):
    page = visit("/learn", **screen)
    check(page)
    page.goto("/learn/construct")
    check(page, "#console.live")
    press(page, "Research")
    check(page, "[data-verdict=wrong]")


def test_the_pages_of_an_account(visit, screen, check, red, blue):
    page = visit("/", red, **screen)
    check(page, "#welcome")
    press(page, "Play anyone")
    check(page, "#pool")
    press(page, "Stop waiting")
    red.ok("POST", f"/games/{(finished := start_rated_game(red, blue))}/resignation")
    unfilled = red.ok("POST", "/games", {"map": "beta-sector", "invite": [blue.name]})["id"]
    start_game(red, blue)
    for path, ready in {
        "/": ".game-card",
        "/games/new": "#maps img",
        f"/games/{unfilled}": "#console li",
        f"/games/{finished}": ".outcome",
        "/leaderboard": "table",
        f"/players/{blue.name}": "#offers button",
        "/settings": "#settings:not([inert])",
    }.items():
        page.goto(path)
        check(page, ready)


def test_a_game_in_play_and_its_replay(visit, backstage, screen, check, red, blue):
    game_id = reds_turn(red, blue)
    page = visit(f"/games/{game_id}/replay?order=9", red, **screen)
    check(page, "#recent li")
    press(page, "Try moves")
    check(page, "#console button")

    fleet = {"ships": "A3@c4 B2@a1", "cards": "agile", "research": 6}
    backstage.stage(game_id, dice=[6, 1], red=fleet, blue={"ships": "A4@d4"})
    blue.ok("POST", f"/games/{game_id}/messages", {"text": "Good luck"})
    page.goto(f"/games/{game_id}")
    press(page, "Ship A")
    open_tab(page, "Talk")
    check(page, ".message")
    press(page, "Attack blue")
    press(page, "Attack from c4")
    open_tab(page, "Type")
    check(page, ".combat")
    red.play(game_id, "end")
    open_tab(page, "Options")
    page.get_by_text("Mail, muting").click()
    check(page, "#console .advance")
    press(page, "Give time")
    check(page, "dialog")


def test_a_plan(visit, backstage, screen, check, red, blue):
    staged_game(backstage, red, blue)
    page = visit(turn_mail_link(backstage, red)[0], **screen)
    for name in TAPS[:4]:
        press(page, name)
    page.wait_for_selector(".branch >> text=advance")
    page.get_by_text("No mail program opened?").click()
    check(page, ".script")
