"""Finishing a turn in the same reply, where the best play after its roll is another roll.

Conditions do not nest. So a ship's second roll is followed by the same orders whatever it shows, and every second
attack in a turn is followed by the same closing. That may end in a third attack, with a closing of its own.
"""

from rules import orders
from rules.bots.quick_search import log_odds
from rules.coach.fixed_lines import as_written
from rules.coach.foresight import Foresight
from rules.coach.planner import Planner
from rules.coach.sketches import SAME_CHANCE, is_gamble, merit_of
from rules.coach.whole_turn import Case, Closing, Line, closing_of
from rules.instructions import ShipIs
from rules.orders import Order
from rules.position import Position

# In log-odds. One more attack is planned only if a turn without it falls this far short of the best play.
_WORTH_ANOTHER_CLOSING = 0.2


def finished(planner: Planner, cases: list[Case], known: Foresight, most_closings: int) -> list[Case]:
    """The cases, each with its turn finished if that costs less than another reply, and no chance of winning now."""
    choices = [_ways_to_finish(planner, case.line, known, most_closings) for case in cases]
    closings = dict.fromkeys(line.closing for lines in choices for line in lines)
    ways = [_best_with(planner, closing, cases, choices) for closing in closings]
    return max(filter(None, ways), key=lambda way: sum(case.odds * merit_of(case.line) for case in way))


def _ways_to_finish(planner: Planner, line: Line, known: Foresight, most_closings: int) -> list[Line]:
    if not line.later:
        return [line]
    ways = [line, planner.without_a_roll(line.start, (), known)]
    given, roll = line.orders + line.later, line.later[-1]
    if not is_gamble(line.end, roll) or _may_cost_the_ship(line.end, roll):
        return ways
    if isinstance(roll, orders.Attack | orders.Strike):
        return ways + _with_a_closing(planner, line, known.after(given), most_closings)
    middling, after = (results := _results(planner, line))[len(results) // 2], known.after(given)
    rests = [planner.without_a_roll(middling, first, after).orders for first in ((), (orders.End(),))]
    return ways + [way for rest in dict.fromkeys(rests) if (way := as_written(planner, line.start, given + rest))]


def _with_a_closing(planner: Planner, line: Line, known: Foresight, most_closings: int) -> list[Line]:
    """Ways to finish a line whose `later` orders end in an attack."""
    given = line.orders + line.later
    rests = [planner.without_a_roll(result, (), known).orders for result in _results(planner, line)]
    ways = [as_written(planner, line.start, given, _closing(rests))]
    if most_closings > 1 and not (ways[0] and _is_enough(ways[0], line)):
        cases = planner.cases_after(planner.search.node_at(line.end), given[-1], known)
        cases = finished(planner, cases, known, most_closings - 1)
        closing = _closing([case.line.orders for case in cases])._replace(then=closing_of(cases))
        ways.append(as_written(planner, line.start, given, closing))
    return [way for way in ways if way]


def _results(planner: Planner, line: Line) -> list[Position]:
    search = planner.search
    return [result.position for _, result in search.results_of(search.node_at(line.end), line.later[-1])]


def _closing(rests: list[tuple[Order, ...]]) -> Closing:
    """An attack that is sure to win has one result."""
    return Closing(rests[0], rests[-1] if rests[1:] else ())


def _is_enough(way: Line, best: Line) -> bool:
    return not way.is_open and log_odds(way.value) > log_odds(best.value) - _WORTH_ANOTHER_CLOSING


def _may_cost_the_ship(position: Position, order: Order) -> bool:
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
    if line.closing:
        return line if line.closing == closing else as_written(planner, line.start, line.orders, closing)
    # An open turn would run on into the closing, unless play stops at a number that no condition names.
    is_unnamed = isinstance(case.condition, ShipIs) and not line.orders
    return line if is_unnamed or not line.is_open else None
