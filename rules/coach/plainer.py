"""Making a turn plain: every order that it can do without is dropped, and rolls share a plan where one suits."""

from collections.abc import Iterator
from itertools import combinations, permutations

from rules import orders
from rules.bots import network
from rules.bots.outcomes import Outcome, outcomes
from rules.bots.quick_search import log_odds
from rules.coach.planner import Planner
from rules.coach.sketches import PER_ORDER, SAME_CHANCE, length_of
from rules.coach.whole_turn import Case, Line, WholeTurn
from rules.dice_outcomes import LoadedDice
from rules.engine import apply
from rules.instructions import ShipIs
from rules.names import COLORS, Color
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal

# In log-odds. A search judges one plan differently from one visit to the next, by about this much.
_NOISE = 0.05
_MOST_PLANS = 3
# Two of these can undo each other.
_REVERSIBLE = (orders.Warp, orders.Modify, orders.Flexible)
_NEVER_DROPPED = (orders.Research, orders.End, orders.Take, orders.Advance, orders.Retreat, orders.Place)


def plainer(planner: Planner, turn: WholeTurn) -> WholeTurn:
    turn = _with_a_short_opening(planner, turn)
    before_the_roll = turn.opening.end
    cases = [case._replace(line=_short_line(planner, case.line, before_the_roll)) for case in turn.cases]
    if cases and isinstance(cases[0].condition, ShipIs):
        cases = _in_safe_order(_shared(planner, cases, before_the_roll))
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


def _short_line(planner: Planner, line: Line, before_the_roll: Position) -> Line:
    if line.later:
        return line
    for shorter in _shorter(line.orders):
        if _looks_as_good(line.start, planner.color, shorter, line.orders, []):
            other = planner.go_on(line.start, shorter, before_the_roll)
            if length_of(other.orders + other.later) < length_of(line.orders) and _is_as_good(other, line):
                return _short_line(planner, other, before_the_roll)
    return line


def _shorter(given: tuple[Order, ...]) -> Iterator[tuple[Order, ...]]:
    """Without one of the orders, or without two that may cancel. The last order is what the others lead up to."""
    places = [place for place, order in enumerate(given[:-1]) if not isinstance(order, _NEVER_DROPPED)]
    reversible = [place for place in places if isinstance(given[place], _REVERSIBLE)]
    for dropped in (*combinations(reversible, 2), *combinations(places, 1)):
        yield tuple(order for place, order in enumerate(given) if place not in dropped)


def _is_as_good(this: Line | WholeTurn, that: Line | WholeTurn) -> bool:
    return this.wins >= that.wins - SAME_CHANCE and log_odds(this.value) >= log_odds(that.value) - _NOISE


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


def _shared(planner: Planner, cases: list[Case], before_the_roll: Position) -> list[Case]:
    """One case for each set of numbers that can go on alike. Past a few plans, the player is asked after the roll."""
    asked_again = [case for case in cases if not case.line.orders]
    left, plans = [case for case in cases if case.line.orders], list[Case]()
    while left and len(plans) < _MOST_PLANS:
        groups = [_suited_by(planner, case.line.orders, left, before_the_roll) for case in _one_for_each_plan(left)]
        best = max(groups, key=lambda group: (len(group), sum(case.line.value for case in group)))
        plans.append(_as_one(best))
        left = [case for case in left if all(case.condition != each.condition for each in best)]
    return plans + asked_again + [_unplanned(case) for case in left]


def _one_for_each_plan(cases: list[Case]) -> list[Case]:
    return list({case.line.orders: case for case in cases}.values())


def _suited_by(planner: Planner, plan: tuple[Order, ...], cases: list[Case], before_the_roll: Position) -> list[Case]:
    suited = []
    for case in cases:
        line = case.line
        if line.orders == plan:
            suited.append(case)
        elif not line.later and _looks_as_good(line.start, planner.color, plan, line.orders, []):
            other = planner.go_on(line.start, plan, before_the_roll)
            if other.orders == plan and _is_as_good(other, line):
                suited.append(case._replace(line=other))
    return suited


def _as_one(cases: list[Case]) -> Case:
    """It keeps the positions of only the first number."""
    conditions = [case.condition for case in cases if isinstance(case.condition, ShipIs)]
    condition = ShipIs(conditions[0].ship, tuple(number for each in conditions for number in each.numbers))
    value = sum(case.line.value for case in cases) / len(cases)
    wins = sum(case.line.wins for case in cases) / len(cases)
    return Case(condition, sum(case.odds for case in cases), cases[0].line._replace(value=value, wins=wins))


def _unplanned(case: Case) -> Case:
    return case._replace(line=case.line._replace(orders=(), later=case.line.orders + case.line.later, is_open=True))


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
