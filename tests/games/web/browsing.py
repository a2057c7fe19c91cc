"""Driving the pages as a player does: by what things are called."""

import re
import shutil

from playwright.sync_api import expect

from tests.support.games import play_on, start_game

PATIENCE = 60_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 850}}
SWITCHES = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--disable-gpu",
)

expect.set_options(timeout=PATIENCE)


def launch(playwright, program="chromium-headless-shell"):
    """The shell is Chromium without its toolbars, which take a second of processor time for each visitor."""
    chromium = shutil.which(program)
    assert chromium, f"Chromium is not installed (apt-get install {program})"
    return playwright.chromium.launch(executable_path=chromium, args=SWITCHES)


class Visitors:
    """Opens pages, each in a browser profile of its own, and notes what they write to the console."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts, self.errors = [], []

    def __call__(self, path, player=None, prepare=None, **options):
        context = self.browser.new_context(base_url=self.url, **(DESKTOP | {"reduced_motion": "reduce"} | options))
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("weberror", lambda thrown: self.errors.append(thrown.error.stack or thrown.error.message))
        if player:
            context.add_cookies([{"name": "sessionid", "value": player.session, "url": self.url}])
        if prepare:
            prepare(context)
        page = context.new_page()
        page.goto(path)
        return page

    def forgive(self, status):
        """Chromium logs every refused request as an error. A test that asks for a refusal says so here."""
        refusals = [error for error in self.errors if f"responded with a status of {status}" in error]
        assert refusals
        self.errors = [error for error in self.errors if error not in refusals]

    def ignore(self, words):
        self.errors = [error for error in self.errors if words not in error]

    def close(self):
        while self.contexts:
            self.contexts.pop().close()


def page_of(within):
    return getattr(within, "page", within)


def press(within, name):
    """Click the first button whose name starts so."""
    within.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.click()
    # A hand that stays put and clicks again at once is making a double click.
    page_of(within).mouse.move(0, 0)


def confirm(page, name):
    press(page.get_by_role("dialog"), name)
    expect(page.get_by_role("dialog")).to_have_count(0)


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def settle(page):
    """Wait until the page has shown the result of what was last clicked."""
    page.wait_for_selector("[aria-busy=true]", state="detached")


def reds_turn(*players, **terms):
    """A game that has been played up to the first turn of its maker. Gives its id."""
    game_id = start_game(*players, **terms)
    play_on(game_id, *players, until=lambda game: game["turn"] and game["position"]["turn"] == "red")
    return game_id


def orders_after(player, game_id, version):
    log = player.ok("GET", f"/games/{game_id}/submissions?after={version}")["results"]
    return [step["order"] for entry in log for step in entry["steps"] if not step["automatic"]]
