"""A whole game by clicking, in the two engines besides Chromium's."""

import msgspec
import pytest

from rules.bots import plan
from rules.position import Position
from tests.games.web.buttons import buttons_for
from tests.games.web.other_browsers import firefox, webkit
from tests.support.servers import eventually

pytestmark = pytest.mark.services

NOTE_ERRORS = """window.errors = document.createElement("ul");
for (const kind of ["error", "unhandledrejection"])
  addEventListener(kind, (event) => window.errors.append(String(event.error ?? event.reason)));"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_whole_game_is_played_against_a_bot(launch, backstage, red, tmp_path):
    with launch(tmp_path) as browser:
        browser.goto(f"{backstage.site.url}/sign-in")
        browser.add_cookie("sessionid", red.session)
        browser.goto(backstage.site.url)
        browser.press("Play a bot now")
        [game] = eventually(lambda: red.ok("GET", "/games")["results"], "the game")
        browser.wait_for("main[data-version]")
        browser.run(NOTE_ERRORS)

        def next_decision():
            latest = red.game(game["id"])
            return (not latest["waiting"] or latest["waiting"]["player"] == "red") and latest

        while (game := eventually(next_decision, "the bot's move"))["waiting"]:
            browser.wait_for(f"main[data-version='{game['version']}'] #console.live:not([aria-busy])")
            position = msgspec.convert(game["position"], Position)
            for name in buttons_for(plan("cadet", position)[0], position):
                browser.press(name)
            browser.wait_for(f"main:not([data-version='{game['version']}'])")

        assert game["ending"] == "cubes"
        browser.wait_for(".outcome")
        assert browser.run("return document.querySelector('.outcome').textContent").endswith(" won")
        assert browser.run("return window.errors.textContent") == ""
