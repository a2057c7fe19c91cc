"""Set positions on the tests' default map, where e5 needs 8, and e2 and e8 need 7 and have one slot."""

from random import Random

import msgspec
import pytest

from rules import orders
from rules.bots import LEVELS, plan
from rules.chance import RandomChance
from rules.engine import apply, legal_orders
from tests.rules.support import position

STRONG = ("admiral", "marshal")
DULL_MARKET = "nomadic energetic resourceful sabotage relocation reorganization"


def after_turn(level, start, seed=0):
    now, chance = start, RandomChance(Random(seed))
    while not now.winner and now.turn == start.turn:
        for order in plan(level, now):
            now = apply(now, order, chance).position
    return now


def wins_without_luck(start):
    """Tries every line of the turn that rolls no die."""
    seen, waiting = set(), [start]
    while waiting:
        now = waiting.pop()
        if now.winner:
            return True
        if now.turn == start.turn and (key := msgspec.json.encode(now)) not in seen:
            seen.add(key)
            lucky = orders.Reconfigure | orders.Attack | orders.Strike | orders.Refresh
            steady = [order for order in legal_orders(now) if not isinstance(order, lucky)]
            waiting += [apply(now, order, RandomChance(Random(1))).position for order in steady]
    return False


@pytest.mark.parametrize(
    "red",
    [
        pytest.param({"ships": "A5@e4 B3@c3 C1@a1"}, id="move"),
        pytest.param({"ships": "A4@e4 B3@c3"}, id="modify"),
        pytest.param({"ships": "A2@d3 B6@c3"}, id="transport"),
        pytest.param({"ships": "A3@a1 B1@e4 C5@a7"}, id="warp"),
        pytest.param({"ships": "A5@e4 B2@c4", "cards": "flexible"}, id="flexible"),
        pytest.param({"ships": "A6@c1 B2@f6", "cards": "curious"}, id="curious"),
        pytest.param({"ships": "A1@a1", "research": 3, "dominance": 4}, id="research for aggression"),
        pytest.param({"ships": "A1@h6", "dominance": 5}, id="infamy"),
        pytest.param({"ships": "A5@e4 B3@d5 C4@e1", "cubes_left": 2}, id="two cubes with momentum"),
        pytest.param({"ships": "A5@e4 B3@c3", "cubes_left": 2, "dominance": 4}, id="two cubes with aggression"),
    ],
)
@pytest.mark.parametrize("level", STRONG)
def test_a_strong_bot_takes_a_win_in_one_turn(level, red):
    start = position(red={"cubes_left": 1, **red}, blue={"ships": "A6@h7 B5@i8 C5@h9"})
    assert after_turn(level, start).winner == "red"


@pytest.mark.parametrize(
    ("red", "blue", "market"),
    [
        pytest.param({"ships": "A1@f7 B5@h1 C3@f3"}, {"ships": "A6@e6 B2@e4"}, DULL_MARKET, id="destroy a ship"),
        pytest.param({"ships": "A6@d8 B1@d9"}, {"ships": "A5@e7 B2@f8"}, DULL_MARKET, id="fill the last slot"),
        # Without Dangerous, the blocker would be struck and its square taken.
        pytest.param(
            {"ships": "A6@a4", "cards": "dangerous"},
            {"ships": "A6@e1 B1@e4", "cards": "stubborn"},
            DULL_MARKET,
            id="block",
        ),
        pytest.param(
            {"ships": "A6@a1", "research": 3},
            {"ships": "A1@i9", "research": 5, "dominance": 4},
            "flexible intelligent brilliant aggression expansion expansion",
            id="take the card that would win",
        ),
    ],
)
@pytest.mark.parametrize("level", STRONG)
def test_a_strong_bot_stops_a_win_in_one_turn(level, red, blue, market):
    case = {"red": red, "blue": {"cubes_left": 1, **blue}, "market": market}
    assert wins_without_luck(position(**case, turn="blue"))
    assert not wins_without_luck(after_turn(level, position(**case)))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_constructs_when_it_has_the_sum(level):
    start = position(red={"ships": "A5@e4 B3@d5"}, blue={"ships": "A6@h7"})
    assert "e5" in after_turn(level, start).player("red").cubes


@pytest.mark.parametrize("level", STRONG)
def test_a_strong_bot_attacks_where_the_odds_are_best(level):
    start = position(red={"ships": "A2@d4", "dominance": 5, "cubes_left": 1}, blue={"ships": "A2@d3 B5@d6"})
    attack = plan(level, start)[-1]
    assert (type(attack), attack.target) == (orders.Attack, "d6")


def picking(cards, market):
    start = position(red={"ships": "A6@a1", "research": 6, "cards": cards}, blue={"ships": "A6@i9"}, market=market)
    return apply(start, orders.End(), RandomChance(Random(0))).position


@pytest.mark.parametrize(("held", "wanted"), [("ravenous", "righteous"), ("brilliant", "tyrannical")])
def test_the_admiral_takes_the_card_that_goes_with_its_hand(held, wanted):
    market = "righteous tyrannical nomadic sabotage sabotage reorganization"
    assert plan("admiral", picking(held, market)) == [orders.Take(wanted)]


def test_the_autopilot_keeps_cards_that_the_captain_would_drop():
    asked = picking("nomadic energetic resourceful", "flexible intelligent stubborn sabotage sabotage reorganization")
    assert plan("captain", asked)[0].drop
    [order] = plan("captain", asked, autopilot=True)
    assert apply(asked, order, RandomChance(Random(0))).position.player("red").cards == asked.player("red").cards
