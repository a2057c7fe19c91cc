from random import Random
from typing import get_args

import pytest

from games.words import coaching, recap
from rules.chance import RandomChance
from rules.decisions import Decision
from rules.standing import Answers, StandingOrders
from rules.submission import play_script
from rules.table import Table
from tests.games.picture.positions import events_of, played, random_positions
from tests.games.picture.positions import position as fleets
from tests.rules.support import position, script, table


def some_of_each_decision():
    by_kind = {}
    for state in random_positions():
        if state.waiting:
            by_kind.setdefault(type(state.waiting), []).append(state)
    assert set(by_kind) == set(get_args(Decision))
    random = Random(1)
    return [state for states in by_kind.values() for state in random.sample(states, min(len(states), 2))]


def test_every_offer_is_legal_however_the_dice_fall():
    for state in some_of_each_decision():
        offers = coaching.offers(state)
        assert offers
        assert len({offer.script for offer in offers}) == len(offers)
        for offer in offers:
            for seed in range(6):
                answers = Answers({player.color: StandingOrders() for player in state.players})
                table = Table(state, RandomChance(Random(seed)), answers)
                outcome = play_script(table, state.waiting.player, script(offer.script))
                assert (outcome.error, bool(outcome.played)) == (None, True), offer.script


@pytest.mark.parametrize("roll", [2, 3, 4, 5, 6])
def test_turning_a_rolled_ship_does_not_set_off_the_plan_for_another_roll(roll):
    case = {
        "map": "7* 7 7/7 8 7/7 7 7*",
        "market": "resourceful stubborn cerebral aggression aggression momentum",
        "red": {"ships": "A3@g2 B1@b4 C4@h1", "cubes": "b2 b5 e2", "cubes_left": 2, "cards": "stealthy"},
        "blue": {"ships": "A2@e7 B5@d8 C1@h9", "cubes": "h8 h5 e8", "cubes_left": 2, "cards": "cruel intelligent"},
    }
    best = coaching.offers(position(**case))[0]
    assert "modify B 5" in best.script
    assert play_script(table(dice=[roll], draws=["expansion"], **case), "red", script(best.script)).error is None


def test_no_plan_counts_on_the_number_of_a_ship_that_its_own_attack_may_lose():
    case = {
        "map": "7* 7 7/7 8 7/7 7 7*",
        "market": "energetic scrappy relentless momentum sabotage expansion",
        "red": {"ships": "A3@h6 B1@g5 C1@-", "cubes": "h8 e5", "cubes_left": 3, "dominance": 4, "cards": "tactical"},
        "blue": {"ships": "A2@e6 B1@b6 C2@d4 D4@c3", "cubes": "b2 b5 e5", "cubes_left": 2, "cards": "stubborn"},
    }
    attacks = [offer.script for offer in coaching.offers(position(**case)) if "if lost" in offer.script]
    assert attacks
    assert [play_script(table(dice=[6, 1, 1], **case), "red", script(each)).error for each in attacks] == [None] * len(
        attacks
    )


def test_an_attack_has_its_odds_and_a_plan_for_each_result():
    state = position(red={"ships": "A1@d3", "dominance": 5}, blue={"ships": "A3@d4"})
    best = coaching.offers(state)[0]
    assert "(83%" in best.title
    assert "If you win" in best.plan
    assert "if lost:" in best.script


def test_a_cube_that_is_several_orders_away_is_found():
    state = position(red={"ships": "A3@d2 B4@a3 C2@g1"}, blue={"ships": "A6@i9"})
    best = coaching.offers(state)[0]
    assert best.title == "Place a cube on e2"


def test_ships_that_are_in_place_are_a_threat():
    state = position(red={"ships": "A3@a1"}, blue={"ships": "A3@d8 B4@e7"})
    assert coaching.threats(state, "red", {"blue": "bob"}) == ["bob has the ships in place to construct on e8."]
    assert coaching.threats(state, "blue", {}) == []


def test_a_recap_gives_a_turn_in_one_sentence_with_the_readers_dice():
    table = played(fleets([(3, "d1")], [(4, "e1")]), "research; attack A e1; advance", dice=[1, 6, 2])
    assert recap(events_of(table), {"red": "ann"}, "blue") == [
        "ann researched to 2, destroyed your A on e1 with A (4 to 10, with rolls of 1 and 6) and advanced A to e1."
    ]
