from random import Random

import pytest

from rules import orders
from rules.bots.search import key_of
from rules.chance import RandomChance, ScriptedChance
from rules.coach import whole_turns
from rules.coach.sure_cubes import sure_cubes
from rules.coach.threats import win_next_turn
from rules.engine import apply, legal_orders
from tests.rules.support import position, random_position

MAP = "7* 7 7/7 8 7/7 7 7*"
MARKET = "precocious tyrannical clever relocation reorganization reorganization"
WITHOUT_DICE = (
    orders.Move,
    orders.Transport,
    orders.Deploy,
    orders.Nomadic,
    orders.Warp,
    orders.Modify,
    orders.Flexible,
)


def three_steps_from_winning(turn):
    red = {"ships": "A4@e6 B1@- C3@d8", "cards": "relentless resourceful cruel", "cubes": "h8 h5 b5 e8"}
    blue = {"ships": "A1@c8 B3@b7 C3@d6", "cards": "flexible strategic", "cubes": "b2 e2 h2 e5"}
    return position(map=MAP, market=MARKET, turn=turn, red=red | {"cubes_left": 1}, blue=blue | {"cubes_left": 1})


def test_a_sure_win_is_found_behind_three_preparations():
    [only] = whole_turns(three_steps_from_winning("red"))
    assert (only.cases, only.opening.end.winner) == ((), "red")


def test_a_rival_is_warned_of_such_a_win():
    win = win_next_turn(three_steps_from_winning("blue"), "red")
    assert (win.chance, win.planet) == (1, "e5")


def test_a_sure_cube_is_chosen_over_a_roll_for_it():
    red = {"ships": "A6@d2 B3@d5 C1@e4", "cards": "flexible", "cubes": "b2 e2 h2", "dominance": 3, "research": 3}
    blue = {"ships": "A4@f8 B1@e6 C3@h7", "cards": "relentless resourceful", "cubes": "h8 h5 b5", "research": 2}
    market = "cruel tyrannical strategic relocation reorganization reorganization"
    best = whole_turns(position(map=MAP, market=market, red=red | {"cubes_left": 2}, blue=blue | {"cubes_left": 2}))[0]
    assert orders.Construct("e5") in best.opening.orders


def test_a_win_that_needs_a_scrapped_ships_action_is_sure_whatever_that_ship_rolls():
    red = {"ships": "A4@d1 B4@f9 C1@a9", "cards": "resourceful", "cubes": "b2 e2 e8 h5", "cubes_left": 1}
    start = position(map=MAP, market=MARKET, red=red, blue={"ships": "A1@i9"})
    [line] = [line for line in sure_cubes(start) if line[-1] == orders.Construct("e5")]
    assert orders.Resourceful("C") in line
    assert whole_turns(start)[0].wins == pytest.approx(1)


def planets_by_every_order(start, most=1500):
    """None if there are too many positions to try."""
    waiting, seen, found = [start], set(), set()
    while waiting and len(seen) < most:
        now = waiting.pop()
        for order in legal_orders(now):
            if isinstance(order, orders.Construct):
                found.add(order.planet)
            elif isinstance(order, WITHOUT_DICE):
                after = apply(now, order, ScriptedChance()).position
                if after.actions >= 2 and (key := key_of(after, False)) not in seen:
                    seen.add(key)
                    waiting.append(after)
    return None if waiting else found


def test_every_way_is_legal_and_trying_every_order_finds_no_other_planet():
    random, compared = Random(1), 0
    for _ in range(40):
        start = random_position(random)
        lines = sure_cubes(start)
        for line in lines:
            now = start
            for order in line:
                now = apply(now, order, RandomChance(random)).position
            assert now.player(start.turn).cubes_left == start.player(start.turn).cubes_left - 1
        if every := planets_by_every_order(start):
            assert every <= {line[-1].planet for line in lines}
            compared += len(every)
    assert compared >= 5
