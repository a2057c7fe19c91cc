"""Finishing a turn in the same reply, where the best play after its roll is another roll.

Conditions do not nest. So a ship's second roll is followed by the same orders whatever it shows, and every second
attack in a turn is followed by the same closing.
"""

from rules import orders
from rules.coach.fixed_lines import as_written
from rules.coach.planner import Planner
from rules.coach.sketches import SAME_CHANCE, is_gamble, merit_of
from rules.coach.whole_turn import Case, Closing, Line
from rules.instructions import ShipIs
from rules.position import Position


def finished(planner: Planner, cases: list[Case], known: Position) -> list[Case]:
    """The cases, each with its turn finished if that costs less than another reply, and no chance of winning now."""
    choices = [_ways_to_finish(planner, case.line, known) for case in cases]
    closings = dict.fromkeys(line.closing for lines in choices for line in lines)
    ways = [_best_with(planner, closing, cases, choices) for closing in closings]
    return max(filter(None, ways), key=lambda way: sum(case.odds * merit_of(case.line) for case in way))


def _ways_to_finish(planner: Planner, line: Line, known: Position) -> list[Line]:
    if not line.later:
        return [line]
    ways: list[Line | None] = [line, planner.without_a_roll(line.start, (), known)]
    given, roll = line.orders + line.later, line.later[-1]
    if not is_gamble(line.end, roll) or _may_cost_the_ship(line.end, roll):
        return [way for way in ways if way]
    results = [result.position for _, result in planner.search.results_of(planner.search.node_at(line.end), roll)]
    if isinstance(roll, orders.Attack | orders.Strike):
        rests = [planner.without_a_roll(result, (), known).orders for result in results]
        ways.append(as_written(planner, line.start, given, Closing(rests[0], rests[-1] if rests[1:] else ())))
    else:
        middling = results[len(results) // 2]
        rests = [planner.without_a_roll(middling, first, known).orders for first in ((), (orders.End(),))]
        ways += [as_written(planner, line.start, given + rest) for rest in dict.fromkeys(rests)]
    return [way for way in ways if way and not (way.endings and way.is_open)]


def _may_cost_the_ship(position: Position, order: orders.Order) -> bool:
    """A lost ship is rolled, which would set off the conditions on its number."""
    enemy = isinstance(order, orders.Attack | orders.Strike) and position.ship_at(order.target)
    return bool(enemy and {"stubborn", "dangerous"}.intersection(enemy[0].cards))


def _best_with(planner: Planner, closing: Closing | None, cases: list[Case], choices: list[list[Line]]) -> list[Case]:
    """The best line for each case among those that can share a script with this closing. Empty if one has none."""
    chosen = []
    for case, lines in zip(cases, choices, strict=True):
        fitting = [fitted for line in lines if (fitted := _fitted(planner, case, line, closing))]
        fitting = [line for line in fitting if line.wins >= case.line.wins - SAME_CHANCE]
        if not fitting:
            return []
        chosen.append(case._replace(line=max(fitting, key=merit_of)))
    return chosen


def _fitted(planner: Planner, case: Case, line: Line, closing: Closing | None) -> Line | None:
    if closing is None:
        return None if line.closing else line
    fitted: Line | None = line
    if line.closing and line.closing != closing:
        fitted = as_written(planner, line.start, line.orders, closing)
    # An open turn would run on into the closing, unless play stops at a number that no condition names.
    is_unnamed = isinstance(case.condition, ShipIs) and not line.orders
    return fitted if fitted and (is_unnamed or not fitted.is_open) else None
