"""Luck is checked against the dice themselves: every way that they can fall is played through the engine."""

from itertools import product
from random import Random
from statistics import fmean

import pytest

from rules.chance import RandomChance, RecordedChance, ScriptedChance
from rules.dice_outcomes import every_outcome
from rules.engine import apply, new_game
from rules.names import FACES
from rules.notation.reading import read_order
from rules.review.luck import Judge
from tests.rules.support import position, random_play, random_position

FIGHT = {"red": {"ships": "A3@d4 B6@a1"}, "blue": {"ships": "A3@d5 B2@h7"}}
PICK = {"red": {"ships": "A3@d4 B6@a1", "research": 6}, "blue": {"ships": "A3@h7", "research": 5}}


def after(start, *orders, dice=(), draws=()):
    chance = ScriptedChance(dice, draws)
    for order in orders:
        start = apply(start, read_order(order), chance).position
    return start


def luck(judge, before, order, dice=(), draws=()):
    chance = RecordedChance(ScriptedChance(dice, draws))
    applied = apply(before, read_order(order), chance)
    return judge.luck(before, applied.order, applied.position, chance.draws)


def with_cards(red="", blue=""):
    return position(red=FIGHT["red"] | {"cards": red}, blue=FIGHT["blue"] | {"cards": blue})


def fleets(*dice):
    return new_game("8* 8/8 8*", 3, ScriptedChance(dice))[0]


def dice(count, then=()):
    return [(*faces, *then) for faces in product(FACES, repeat=count)]


ATTACK = "attack A d5 from d4"
ROLLS = {
    "combat": (position(**FIGHT), ATTACK, dice(3)),
    "stubborn": (with_cards(blue="stubborn"), ATTACK, dice(3)),
    "rational": (with_cards(red="rational"), ATTACK, dice(2)),
    "re-rolls to come": (with_cards(red="cruel", blue="relentless"), ATTACK, dice(2)),
    "a re-roll": (after(with_cards(red="relentless"), ATTACK, dice=(6, 2)), "use relentless", dice(2)),
    "the destroyed ship": (after(with_cards(red="relentless"), ATTACK, dice=(1, 6)), "decline", dice(1)),
    "dangerous": (after(with_cards(blue="dangerous"), ATTACK), "use dangerous", dice(2)),
    "reconfigure": (position(**FIGHT), "reconfigure A", [(3, 3, face) for face in (1, 2, 4, 5, 6)]),
    "scrappy": (
        after(with_cards(red="scrappy"), "reconfigure A", dice=[5]),
        "use scrappy",
        [(3, face) for face in (1, 2, 4, 5, 6)],
    ),
    "resourceful": (with_cards(red="resourceful"), "resourceful B", dice(1)),
    "reorganization": (
        after(
            position(**PICK, market="agile eager cruel reorganization momentum sabotage"),
            "end",
            "take reorganization",
            draws=["momentum"],
        ),
        "reorganize A B",
        dice(2),
    ),
    "a tie for first": (
        after(fleets(1, 2, 6, 3, 3, 3), "keep"),
        "keep",
        [(4, 4, one, other) for one, other in dice(2) if one != other],
    ),
    "a fleet that may tie": (after(fleets(1, 2, 6, 3, 3, 3), "keep"), "reroll", dice(3, (1, 2)) + dice(3, (2, 1))),
}


@pytest.mark.parametrize("kind", ROLLS)
def test_a_rolls_luck_is_its_result_less_the_mean_of_all_results(kind):
    (before, order, ways), judge = ROLLS[kind], Judge()
    results = [judge.chances(after(before, order, dice=way))[0] for way in ways]
    assert max(results) > min(results)
    for way, result in list(zip(ways, results, strict=True))[::7]:
        assert luck(judge, before, order, way) == pytest.approx([result - fmean(results), fmean(results) - result])


@pytest.mark.parametrize(("card", "deck"), [("nomadic", "command"), ("expansion", "gambit")])
def test_a_draw_counts_each_copy_in_the_deck(card, deck):
    before, judge = after(position(**PICK), "end"), Judge()
    lucks = [luck(judge, before, f"take {card}", [face], [drawn])[0] for drawn in before.deck(deck) for face in FACES]
    assert (fmean(lucks), max(lucks) > 0) == (pytest.approx(0), True)


def test_each_card_of_a_new_market_is_a_draw_of_its_own():
    before, judge = after(position(**PICK), "end"), Judge()
    first = ["agile", "cruel", "eager", "momentum", "sabotage"]
    deck = before.deck("gambit")
    for card in first[3:]:
        deck.remove(card)
    by_last = {card: luck(judge, before, "refresh", draws=[*first, card])[0] for card in deck}
    results = {card: judge.chances(after(before, "refresh", draws=[*first, card]))[0] for card in deck}
    assert len(set(results.values())) > 1
    assert [by_last[card] - by_last["expansion"] for card in deck] == pytest.approx(
        [results[card] - results["expansion"] for card in deck]
    )
    chance = RecordedChance(RandomChance(Random(1)))
    deals = [apply(before, read_order("refresh"), chance).position for _ in range(40)]
    lucks = [judge.luck(before, read_order("refresh"), deal, deal.market)[0] for deal in deals]
    assert abs(fmean(lucks)) < max(map(abs, lucks)) / 4


def test_the_opening_rolls_favour_no_seat():
    one, other = Judge().chances(fleets(1, 2, 4, 6, 6, 5)), Judge().chances(fleets(6, 6, 5, 1, 2, 4))
    assert one == pytest.approx(other[::-1])
    assert one[0] != pytest.approx(0.5)


def test_a_win_that_is_there_for_the_taking_is_certain():
    start = position(red={"ships": "A5@e4 B2@d5", "cubes_left": 1}, blue={"ships": "A3@h7"})
    assert Judge().chances(after(start, "reconfigure B", dice=[3])) == [1, 0]


def test_whatever_happens_in_random_play_is_among_an_orders_outcomes():
    for seed in range(12):
        random = Random(seed)
        for before, applied in random_play(random_position(random), random, 25):
            if applied.order.__struct_config__.tag not in ("refresh", "reorganize"):
                odds, outcomes = zip(*every_outcome(before, applied.order), strict=True)
                assert (sum(odds), applied.position in [each.position for each in outcomes]) == (pytest.approx(1), True)
