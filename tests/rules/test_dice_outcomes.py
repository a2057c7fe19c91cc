from collections import defaultdict

import pytest

from rules.dice_outcomes import LoadedDice, every_outcome, throws
from rules.engine import apply, new_game
from rules.events import CombatEnded, ShipRolled
from rules.notation.reading import read_order
from tests.rules.support import position


def result_of(applied):
    """How the combat went, or else the number that was rolled."""
    combats = [event.outcome for event in applied.events if isinstance(event, CombatEnded)]
    return (combats or [event.number for event in applied.events if isinstance(event, ShipRolled)] or [None])[0]


@pytest.mark.parametrize(
    ("order", "red", "blue"),
    [
        ("attack A d5 from d4", "", ""),
        ("attack A d5 from d4", "rational", "stubborn"),
        ("attack A d5 from d4", "ferocious", "rational"),
        ("reconfigure A", "", ""),
        ("reconfigure A", "clever", ""),
        ("resourceful A", "resourceful", ""),
        ("research", "", ""),
    ],
)
def test_the_throws_give_each_result_with_the_odds_of_all_the_ways_to_it(order, red, blue):
    start = position(red={"ships": "A3@d4", "cards": red}, blue={"ships": "A4@d5", "cards": blue})
    order, expected = read_order(order), defaultdict(float)
    for odds, applied in every_outcome(start, order):
        expected[result_of(applied)] += odds
    thrown = {result_of(apply(start, order, LoadedDice(dice))): odds for odds, dice in throws(start, order)}
    assert thrown == pytest.approx(expected)


def test_loaded_dice_settle_a_tie_for_first_player():
    start, _ = new_game("8* 8/8 8*", 3, LoadedDice((1, 2, 6, 3, 3, 3)))
    for _ in start.players:
        start = apply(start, read_order("keep"), LoadedDice()).position
    assert start.asking.name == "home"
