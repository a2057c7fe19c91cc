"""Every control has one effect, when it is tapped twice and when its answer is lost."""

import re
from collections import defaultdict
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.games.web import competition_controls, notification_controls  # noqa: F401
from tests.games.web.browsing import press
from tests.games.web.controls import CHANGES_NOTHING, ERRANDS, listed
from tests.games.web.hands import AnswerLoser, DoubleTapper, lose_answer
from tests.support.games import start_game

pytestmark = pytest.mark.services

SCRIPTS = Path(str(files("games.web"))) / "static/web/js"
# `act` is the game page's way to call the API.
REQUEST = re.compile(r"\bapi\.(post\w*|put|patch|delete)\(|(?<!function )\bact\(")
each_hand = pytest.mark.parametrize("kind", [DoubleTapper, AnswerLoser], ids=["tapped twice", "answer lost"])


@pytest.fixture(scope="module")
def finished():
    """By kind of hand, then by errand: the hand that ran it."""
    return defaultdict(dict)


@pytest.fixture
def run(kind, visit, backstage, finished):
    def run(errand):
        hand = kind(visit)
        errand(hand, backstage, backstage.add_player("ann"), backstage.add_player("bob"))
        visit.close()
        if kind is AnswerLoser:
            visit.ignore("ERR_CONNECTION_RESET")
        finished[kind][errand] = hand

    return run


@each_hand
@pytest.mark.parametrize("errand", ERRANDS)
def test_a_control_has_one_effect(run, errand):
    run(errand)


@each_hand
def test_the_errands_make_every_request_and_tap_every_button(run, kind, finished):
    for errand in ERRANDS:
        if errand not in finished[kind]:
            run(errand)
    met, tapped, lines = (
        set().union(*(getattr(hand, noted) for hand in finished[kind].values())) for noted in ("met", "tapped", "lines")
    )
    requests = {
        f"{script.relative_to(SCRIPTS)}:{number}"
        for script in SCRIPTS.rglob("*.js")
        for number, line in enumerate(script.read_text().splitlines(), 1)
        if REQUEST.search(line)
    }
    assert len(requests) > 40
    untried = sorted((requests - lines) | (met - tapped - CHANGES_NOTHING))
    assert not untried, f"Add a step to controls.py for each of {untried}"


def test_the_hosts_extend_is_applied_once(visit, backstage, red, blue):
    game_id, hand = start_game(red, blue), DoubleTapper(visit)
    bank = red.game(game_id)["seats"][1]["time_bank"]
    backstage.site.quantum("admin", red.name)
    page = hand.open(f"/admin/games/game/{game_id}/change/", red)
    page.get_by_label("Seat").first.select_option("blue")
    hand.tap(page, "Extend")
    expect(page.get_by_text("Hours added")).to_be_visible()
    assert red.game(game_id)["seats"][1]["time_bank"] == bank + 24 * 3600


def test_a_wish_that_is_repeated_after_a_reload_is_not_a_second_one(visit, red):
    page = visit("/games/new", red)
    page.get_by_label("Player 2").select_option("open")
    page.route("**/api/v1/games", lose_answer)
    press(page, "Make the game")
    expect(page.get_by_text("It keeps trying")).to_be_visible()
    page.reload()
    page.unroute_all(behavior="ignoreErrors")
    press(page, "Make the game")
    page.wait_for_selector("main[data-version]")
    assert len(listed(red, "/games")) == 1
    visit.ignore("ERR_CONNECTION_RESET")
