from random import Random

import pytest

from rules.chance import RandomChance, ScriptedChance
from rules.notation.reading import read_order
from rules.notation.writing import write_order
from rules.standing import ALWAYS_ASK, Answers, StandingOrders
from rules.table import Table
from tests.rules.support import random_order, random_position, table

SABOTAGE = {"red": {"research": 6}, "market": "nomadic ingenious brilliant sabotage expansion momentum"}


def answer_after(orders, standing, **case):
    game = table(standing=dict.fromkeys(("red", "blue"), standing), **case)
    for order in orders.split(";"):
        game.play(read_order(order))
    answer = game.answers.answer(game.position)
    return answer and write_order(answer)


def duel(red="", blue=""):
    return {"red": {"ships": "A3@a1", "cards": red}, "blue": {"ships": "A3@b1", "cards": blue}}


@pytest.mark.parametrize(
    ("dice", "cards", "answer"),
    [
        ([6, 1], duel(blue="cruel"), "decline"),
        ([3, 3], duel(blue="cruel"), "use cruel"),
        ([3, 3], duel(blue="cruel stubborn"), "decline"),
        ([3, 3], duel(red="relentless"), "decline"),
        ([6, 5], duel(red="cruel relentless"), "use relentless"),
        ([2, 1], duel(red="cruel relentless"), "use cruel"),
        ([1, 2], duel(blue="cruel relentless"), "use cruel"),
        ([5, 6], duel(blue="cruel relentless"), "use relentless"),
    ],
)
def test_by_default_a_losing_side_rerolls_with_its_best_card_and_a_winning_one_declines(dice, cards, answer):
    assert answer_after("attack A b1", StandingOrders(), dice=dice, **cards) == answer
    assert answer_after("attack A b1", ALWAYS_ASK, dice=dice, **cards) is None


def test_scrappys_second_roll_of_a_ship_is_always_asked():
    assert answer_after("reconfigure A", StandingOrders(), dice=[1], **duel(red="scrappy")) is None


@pytest.mark.parametrize(
    ("setting", "answer"),
    [("ask", None), ("never", "decline"), ("always", "use dangerous"), (49, "use dangerous"), (50, "decline")],
)
def test_dangerous_follows_its_setting_here_at_even_odds(setting, answer):
    assert answer_after("attack A b1", StandingOrders(dangerous=setting), **duel(blue="dangerous rational")) == answer


def test_clevers_number_is_given_only_out_of_turn():
    assert answer_after("attack A b1", StandingOrders(clever=2), dice=[1, 6], **duel(blue="clever")) == "choose 2"
    assert answer_after("attack A b1", StandingOrders(), dice=[1, 6], **duel(blue="clever")) is None
    assert answer_after("reconfigure A", StandingOrders(clever=2), **duel(red="clever")) is None


@pytest.mark.parametrize(
    ("held", "setting", "answer"),
    [
        ("agile cruel", "ask", None),
        ("agile cruel", ("eager", "cruel", "agile"), "discard cruel"),
        ("cruel agile", ("eager",), "discard cruel"),
        ("agile", "ask", "discard agile"),
    ],
)
def test_sabotage_takes_the_preferred_card_or_the_only_one(held, setting, answer):
    case = SABOTAGE | {"blue": {"cards": held}, "draws": ["momentum"]}
    assert answer_after("end; take sabotage", StandingOrders(sabotage=setting), **case) == answer


def test_a_single_answer_in_ones_own_turn_is_still_asked():
    red = {"cubes": "b2", "cards": "tyrannical", "research": 2, "dominance": 5}
    assert answer_after("tyrannical", StandingOrders(), map="7 7 7", red=red, blue={"cubes": "h2"}) is None


def test_a_quick_set_up_keeps_fleets_and_assigns_homes():
    game = Table.new("8* 8 8*", 3, ScriptedChance([6, 6, 6, 1, 1, 1]), Answers({}, quick=True))
    game.answer_automatically()
    assert [moment.step.order for moment in game.moments[1:]] == ["keep", "keep", "home b2", "home h2"]
    assert (game.waiting_on, game.position.waiting.name) == ("blue", "place")


def test_with_every_standing_order_set_no_card_of_theirs_waits_on_a_player_out_of_turn():
    random, answered = Random(1), set()
    standing = StandingOrders(dangerous=50, clever=1, sabotage=("agile",))
    for _ in range(100):
        start = random_position(random)
        game = Table(start, RandomChance(random), Answers({player.color: standing for player in start.players}))
        while (decision := game.position.waiting) and len(game.moments) < 50:
            automatic = game.answers.answer(game.position)
            if decision.player != game.position.turn and decision.name in ("reroll", "dangerous", "choose", "discard"):
                assert automatic
                answered.add(decision.name)
            game.play(automatic or random_order(game.position, random))
    assert len(answered) == 4
