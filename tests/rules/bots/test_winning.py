import pytest

from benchmarks.exhaustive import Exhaustive
from rules.bots.win_bounds import ways_to_win
from rules.bots.winning import WinSearch
from tests.rules.support import position

DULL_MARKET = "nomadic energetic resourceful sabotage relocation reorganization"


def start(actions, blue="A4@d4", blue_cards="", market=DULL_MARKET, **red):
    now = position(red={"cubes_left": 1, **red}, blue={"ships": blue, "cards": blue_cards}, market=market)
    now.actions = actions
    return now


@pytest.mark.parametrize(
    ("now", "chance"),
    [
        pytest.param(start(1, ships="A4@d3", dominance=5), 26 / 36, id="modify and attack"),
        pytest.param(start(1, ships="A1@d3", blue="A1@d4", dominance=5), 1 - (15 / 36) ** 2, id="strike and attack"),
        pytest.param(start(2, ships="A2@d3 B2@c4", blue="A2@d4", dominance=5), 1 - (15 / 36) ** 2, id="two ships"),
        pytest.param(start(3, ships="A5@e4 B1@d5", blue="A6@i9"), 2 / 5 + 1 / 25, id="a roll for the sum"),
        pytest.param(
            start(3, ships="A5@e4 B1@d5", blue="A6@i9", cards="scrappy"), (2 + 3 * (2 + 9 / 25) / 5) / 5, id="scrappy"
        ),
        pytest.param(start(2, ships="A1@c5 B6@e4", blue="A2@d5", cards="intelligent"), 26 / 36, id="strike into orbit"),
        pytest.param(start(2, ships="A2@a6 B1@a4", blue="A6@e6", dominance=5), 1, id="board the flagship"),
        pytest.param(start(2, ships="A2@a6 B1@a5", blue="A6@f7", dominance=5), 1, id="be carried, move and strike"),
        pytest.param(
            start(2, ships="A5@d3", blue="A3@d4 B3@c4", dominance=4, cards="clever"), (5 / 6) ** 2, id="choose a 1"
        ),
        pytest.param(start(1, ships="A1@d3", blue_cards="dangerous", dominance=5), 0, id="dangerous"),
    ],
)
def test_the_chance_is_exact_and_an_exhaustive_search_finds_no_better(now, chance):
    assert WinSearch("red").run(now, 5000).chance == pytest.approx(chance)
    assert Exhaustive(now, 100_000).chance(now) == pytest.approx(chance)


@pytest.mark.parametrize(
    ("case", "is_possible"),
    [
        ({"actions": 2}, True),
        ({"actions": 1}, False),
        ({"actions": 1, "dominance": 5}, True),
        ({"actions": 1, "dominance": 4}, False),
        ({"actions": 1, "dominance": 4, "cards": "ravenous"}, True),
        ({"actions": 3, "cubes_left": 2}, False),
        ({"actions": 3, "cubes_left": 2, "market": "agile eager cruel momentum sabotage sabotage"}, True),
        (
            {"actions": 1, "dominance": 4, "research": 5, "market": "agile eager cruel aggression sabotage sabotage"},
            True,
        ),
    ],
)
def test_a_win_is_ruled_out_only_when_the_actions_and_kills_cannot_add_up(case, is_possible):
    assert bool(ways_to_win(start(ships="A3@a1", **case))) == is_possible
