"""Making a turn plain: every order that it can do without is dropped, and rolls share a plan where one suits."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, permutations

from rules import orders
from rules.bots import network
from rules.bots.outcomes import Outcome, outcomes
from rules.bots.quick_search import log_odds
from rules.coach.fixed_lines import as_written
from rules.coach.foresight import Foresight
from rules.coach.later_rolls import finished
from rules.coach.planner import Planner
from rules.coach.sketches import PER_ORDER, SAME_CHANCE, length_of, merit_of
from rules.coach.whole_turn import Case, Closing, Line, WholeTurn, averaged
from rules.dice_outcomes import LoadedDice
from rules.engine import apply
from rules.instructions import ShipIs
from rules.names import COLORS, Color
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal

# In log-odds. A search judges one plan differently from one visit to the next, by about this much.
_NOISE = 0.05
_MOST_PLANS = 4
# In log-odds, what a plan must add to the whole turn to be worth its sentence.
_PER_PLAN = 0.025
# Two of these can undo each other.
_REVERSIBLE = (orders.Warp, orders.Modify, orders.Flexible)
_NEVER_DROPPED = (orders.Research, orders.End, orders.Take, orders.Advance, orders.Retreat, orders.Place)


def plainer(planner: Planner, turn: WholeTurn) -> WholeTurn:
    turn = _with_a_short_opening(planner, turn)
    if not turn.cases:
        return turn
    known = Foresight.at(turn.opening.start, planner.color).after(turn.opening.orders)
    is_a_ships_roll = isinstance(turn.cases[0].condition, ShipIs)
    # A plan for each number is long already, so only one attack may follow it.
    cases = finished(planner, list(turn.cases), known, most_closings=1 if is_a_ships_roll else 2)
    cases = [case._replace(line=_short_line(planner, case.line)) for case in cases]
    if is_a_ships_roll:
        cases = _in_safe_order(_shared(planner, cases))
    return turn._replace(cases=tuple(cases))


def _with_a_short_opening(planner: Planner, turn: WholeTurn) -> WholeTurn:
    start, opening = turn.opening.start, turn.opening.orders
    rests = [case.line.orders + case.line.later for case in turn.cases]
    for shorter in _shorter(opening):
        if _looks_as_good(start, planner.color, shorter, opening, rests):
            other = planner.work_out(start, shorter)
            if length_of(other.opening.orders) < length_of(opening) and _is_as_good(other, turn):
                return _with_a_short_opening(planner, other)
    return turn


def _short_line(planner: Planner, line: Line) -> Line:
    if line.later:
        return line
    for shorter in _shorter(line.orders):
        other = _in_place_of(planner, line, shorter, line.closing)
        # The action that is saved goes on research.
        other = other or _in_place_of(planner, line, _with_research(shorter), line.closing)
        if other and merit_of(other) >= merit_of(line) - _leeway_for_research(other, line):
            return _short_line(planner, other)
    return line


def _in_place_of(planner: Planner, line: Line, given: tuple[Order, ...], closing: Closing | None) -> Line | None:
    """These orders from the line's start, if they keep its chance of winning now and leave no more to be asked."""
    other = as_written(planner, line.start, given, closing)
    if other is None or other.wins < line.wins - SAME_CHANCE or other.wins < line.wins / 2:
        return None
    return other if other.chance_of_another_reply <= line.chance_of_another_reply + SAME_CHANCE else None


def _with_research(given: tuple[Order, ...]) -> tuple[Order, ...]:
    place = given.index(orders.End()) if orders.End() in given else len(given) - 1
    return (*given[:place], orders.Research(), *given[place:])


def _shorter(given: tuple[Order, ...]) -> Iterator[tuple[Order, ...]]:
    """Without one of the orders, or without two that may cancel. The last order is what the others lead up to."""
    places = [place for place, order in enumerate(given[:-1]) if not isinstance(order, _NEVER_DROPPED)]
    reversible = [place for place in places if isinstance(given[place], _REVERSIBLE)]
    for dropped in (*combinations(reversible, 2), *combinations(places, 1)):
        yield tuple(order for place, order in enumerate(given) if place not in dropped)


def _is_as_good(this: WholeTurn, that: WholeTurn) -> bool:
    leeway = _NOISE + _leeway_for_research(this.opening, that.opening)
    return this.wins >= that.wins - SAME_CHANCE and log_odds(this.value) >= log_odds(that.value) - leeway


def _leeway_for_research(this: Line, that: Line) -> float:
    """The network's noise can make one more research look like a loss, and so a wasted action like a gain."""
    return _NOISE * (this.orders.count(orders.Research()) > that.orders.count(orders.Research()))


def _looks_as_good(
    start: Position, color: Color, these: tuple[Order, ...], those: tuple[Order, ...], rests: list[tuple[Order, ...]]
) -> bool:
    """With no search, so it is quick. Both go on alike after their roll, with one of `rests` for each result."""
    try:
        this = _glance(start, color, these, rests)
    except Refusal:
        return False
    return log_odds(this) >= log_odds(_glance(start, color, those, rests)) - PER_ORDER


def _glance(start: Position, color: Color, given: tuple[Order, ...], rests: list[tuple[Order, ...]]) -> float:
    results = [Outcome(1, start, certain=True, turn_over=False)]
    for order in given:
        if (middling := results[len(results) // 2]).turn_over:
            break
        if isinstance(order, orders.Attack | orders.Strike):
            # An illegal attack has no odds to look up, so the engine must refuse it first.
            apply(middling.position, order, LoadedDice())
        results = outcomes(middling.position, order, color)
    if len(rests) == len(results):
        return sum(
            each.odds * _glance(each.position, color, rest, []) for each, rest in zip(results, rests, strict=True)
        )
    return sum(each.odds * network.chances(each.position)[0][COLORS.index(color)] for each in results)


def _shared(planner: Planner, cases: list[Case]) -> list[Case]:
    """A few plans, each for all the numbers that it suits. For a number that none suits, the player is asked again."""
    plans = {(case.line.orders, case.line.closing): case.line for case in cases if case.line.orders}
    tried = [[_by_plan(planner, case.line, plan) for case in cases] for plan in plans.values()]
    asked_again = [_unplanned(case).line for case in cases]

    def lines_with(chosen: tuple[list[Line | None], ...]) -> list[Line]:
        return [max(filter(None, lines), key=merit_of) for lines in zip(*chosen, asked_again, strict=True)]

    def merit(chosen: tuple[list[Line | None], ...]) -> float:
        lines = lines_with(chosen)
        return sum(case.odds * merit_of(line) for case, line in zip(cases, lines, strict=True)) - _PER_PLAN * len(
            chosen
        )

    best = max((each for count in range(_MOST_PLANS + 1) for each in combinations(tried, count)), key=merit)
    by_plan = defaultdict(list)
    for case, line in zip(cases, lines_with(best), strict=True):
        by_plan[line.orders].append(case._replace(line=line))
    # The plans that end in an attack come last, next to their closing.
    return sorted(map(_as_one, by_plan.values()), key=lambda case: case.line.closing is not None)


def _by_plan(planner: Planner, line: Line, plan: Line) -> Line | None:
    """Another number's plan in place of this line."""
    if (line.orders, line.closing) == (plan.orders, plan.closing):
        return line
    return None if plan.is_open and not plan.closing else _in_place_of(planner, line, plan.orders, plan.closing)


def _as_one(cases: list[Case]) -> Case:
    conditions = [case.condition for case in cases if isinstance(case.condition, ShipIs)]
    condition = ShipIs(conditions[0].ship, tuple(number for each in conditions for number in each.numbers))
    return Case(condition, sum(case.odds for case in cases), averaged([(case.odds, case.line) for case in cases]))


def _unplanned(case: Case) -> Case:
    line = case.line
    asked = Line(line.start, (), line.start, line.value, line.wins, line.orders + line.later, is_open=True)
    return case._replace(line=asked if line.orders else line)


def _in_safe_order(cases: list[Case]) -> list[Case]:
    """A condition is judged when it is reached, so no case may turn the ship to a later one's number.

    If no order will do, the player is asked after the roll.
    """
    for each in permutations(cases):
        if not any(_sets_off(*pair) for pair in combinations(each, 2)):
            return list(each)
    return [_unplanned(case) for case in cases]


def _sets_off(earlier: Case, later: Case) -> bool:
    if not (later.line.orders and isinstance(later.condition, ShipIs)):
        return False
    ship = later.condition.ship
    turnings = (orders.Modify, orders.Flexible, orders.Choose)
    numbers = {
        order.number
        for order in earlier.line.orders
        if isinstance(order, turnings) and getattr(order, "ship", ship) == ship
    }
    return not numbers.isdisjoint(later.condition.numbers)
