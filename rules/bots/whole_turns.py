"""Whole turns for a coach to offer. Each plans for one roll at most, so that it fits in one reply and in a few words.

Like a bot, this sees a position and nothing else, and its work is bounded by a count of positions.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple, TypeVar

from rules import decisions, orders
from rules.bots import search_share
from rules.bots.evaluation import chances
from rules.bots.outcomes import Outcome, outcomes
from rules.bots.reflexes import reflex
from rules.bots.search import Node, Search
from rules.dice_outcomes import LoadedDice, faces_after
from rules.engine import apply, legal_orders
from rules.instructions import Condition, Lost, ShipIs, Won
from rules.names import COLORS, Color
from rules.notation.writing import write_condition, write_order
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal

MOST_OFFERED = 3
_MOST_WORKED_OUT = 6
_POSITIONS, _POSITIONS_TO_FINISH = 700, 90
# A search has no plan for these, and answers them by rule of thumb.
_UNPLANNED = (decisions.RerollDecision, decisions.DiscardDecision, decisions.ReorganizeDecision)
_T = TypeVar("_T")


class Line(NamedTuple):
    """Orders that can be given one after another, whatever is rolled or drawn on the way."""

    start: Position
    orders: tuple[Order, ...]
    end: Position
    value: float
    """The player's chance of winning the game, as the bots judge it."""


class Case(NamedTuple):
    """What to do after one result of the roll."""

    condition: Condition
    odds: float
    line: Line


class WholeTurn(NamedTuple):
    opening: Line
    """Up to and including the roll, if `cases` follow."""
    cases: tuple[Case, ...] = ()

    @property
    def endings(self) -> list[tuple[float, Line]]:
        return [(case.odds, case.line) for case in self.cases] or [(1, self.opening)]

    @property
    def value(self) -> float:
        return sum(odds * line.value for odds, line in self.endings)

    @property
    def script(self) -> str:
        lines = [write_order(order) for order in self.opening.orders]
        for condition, _, line in self.cases:
            lines += [f"{write_condition(condition)} {'; '.join(map(write_order, line.orders))}"] * bool(line.orders)
        return "\n".join(lines)


def whole_turns(position: Position) -> list[WholeTurn]:
    """Different ways to answer what is asked, the best first. For Clever, each number that can be chosen."""
    decision = position.waiting
    if decision is None:
        return []
    planner = _Planner(position, decision.player)
    if best := reflex(position, decision):
        others = [order for order in legal_orders(position) if order != best]
        return [WholeTurn(Line(position, (order,), position, 0)) for order in [best, *others][:MOST_OFFERED]]
    root = Search(decision.player, wary=True, replies=False).run(position, int(_POSITIONS * search_share(position)))
    if isinstance(decision, decisions.ChooseDecision | decisions.RerollDecision):
        ranked = sorted(root.branches, key=lambda branch: -branch.value)
        return [WholeTurn(Line(position, (branch.order,), position, branch.value)) for branch in ranked]
    ranked_openings = [line for _, line in sorted(_openings(root, (), set()), key=lambda found: -found[0])]
    openings = _first_of_each(ranked_openings, lambda line: _idea(line, position))[:_MOST_WORKED_OUT]
    turns = sorted(map(planner.work_out, openings), key=lambda turn: (-turn.value, len(turn.opening.orders)))
    # Openings that began differently may have come to the same thing.
    different = _first_of_each(turns, lambda turn: _idea(turn.opening.orders, position))
    return (different if len(different) > 1 else _first_of_each(turns, lambda turn: turn.script))[:MOST_OFFERED]


def whole_turn(position: Position, opening: tuple[Order, ...]) -> WholeTurn:
    """The turn that begins with these orders, of which only the last may roll or draw."""
    return _Planner(position, (position.asking.player if position.asking else position.turn)).work_out(opening)


def _openings(node: Node, before: tuple[Order, ...], seen: set[Node]) -> Iterator[tuple[float, tuple[Order, ...]]]:
    """Each searched line, with its value, as far as its results are certain."""
    for branch in sorted(node.branches, key=lambda branch: -branch.value):
        line, after = (*before, branch.order), branch.results[0][1]
        if not (branch.certain and after.branches):
            yield branch.value, line
        elif after not in seen:
            seen.add(after)
            yield from _openings(after, line, seen)


def _first_of_each(items: list[_T], kind: Callable[[_T], Hashable]) -> list[_T]:
    firsts: dict[Hashable, _T] = {}
    for item in items:
        firsts.setdefault(kind(item), item)
    return list(firsts.values())


def _idea(line: Sequence[Order], position: Position) -> Hashable:
    """What a turn is for: its cubes, its target and its gamble, but not the squares on the way."""
    if position.asking:
        return line[0]
    cubes = [order.planet for order in line if isinstance(order, orders.Construct)]
    targets = [order.target for order in line if isinstance(order, orders.Attack | orders.Strike)]
    rolled = [order.ship for order in line if isinstance(order, orders.Reconfigure)]
    return frozenset(cubes + targets + rolled) or orders.Research() in line


def _is_gamble(position: Position, order: Order, color: Color) -> bool:
    if isinstance(order, orders.Reconfigure | orders.Resourceful):
        return bool(faces_after(position, order))
    return isinstance(order, orders.Attack | orders.Strike)


def _in_safe_order(cases: tuple[Case, ...]) -> tuple[Case, ...]:
    """A condition is judged when it is reached, so no case may turn the ship to a later one's number.

    If no order will do, there are no cases, and the player is asked after the roll.
    """

    def sets_off(earlier: Case, later: Case) -> bool:
        if not isinstance(later.condition, ShipIs):
            return False
        ship = later.condition.ship
        turnings = (orders.Modify, orders.Flexible, orders.Choose)
        numbers = {
            order.number
            for order in earlier.line.orders
            if isinstance(order, turnings) and getattr(order, "ship", ship) == ship
        }
        return not numbers.isdisjoint(later.condition.numbers)

    return next(
        (each for each in permutations(cases) if not any(sets_off(*pair) for pair in combinations(each, 2))), ()
    )


class _SteadySearch(Search):
    """A search for the rest of a turn that gambles no more, and counts on no card or ship that is yet to be seen."""

    def __init__(self, color: Color, known: Position) -> None:
        super().__init__(color, wary=True, replies=False)
        self.known = known

    def orders_to_try(self, position: Position) -> list[Order]:
        return [order for order in super().orders_to_try(position) if self._is_steady(position, order)]

    def _is_steady(self, position: Position, order: Order) -> bool:
        if isinstance(order, orders.Take):
            return order.card in self.known.market
        if isinstance(order, orders.Deploy):
            return any(ship.id == order.ship and not ship.at for ship in self.known.player(self.color).ships)
        return not _is_gamble(position, order, self.color)


class _Planner:
    def __init__(self, position: Position, color: Color) -> None:
        self.position, self.color = position, color
        self.positions = int(_POSITIONS_TO_FINISH * search_share(position))

    def work_out(self, opening: tuple[Order, ...]) -> WholeTurn:
        before, last = self._follow(self.position, opening[:-1]).end, opening[-1]
        if not _is_gamble(before, last, self.color):
            return WholeTurn(self._follow(self.position, opening, finish_knowing=self.position))
        results = outcomes(before, last, self.color)
        line = Line(self.position, opening, before, sum(each.odds * self._value(each.position) for each in results))
        if self._needs_an_answer(before, last):
            return WholeTurn(line)
        lines = [self._follow(each.position, (), finish_knowing=before) for each in results]
        if isinstance(last, orders.Reconfigure | orders.Resourceful):
            return WholeTurn(line, _in_safe_order(self._by_number(last.ship, results, lines)))
        won = [isinstance(each.position.asking, decisions.AdvanceDecision) for each in results]
        cases = zip(won, results, lines, strict=True)
        return WholeTurn(line, tuple(Case(Won() if wins else Lost(), each.odds, rest) for wins, each, rest in cases))

    def _by_number(self, ship: str, results: list[Outcome], lines: list[Line]) -> tuple[Case, ...]:
        """One case for each set of numbers that go on alike. Those that place no cube share a line, if one suits."""
        cubes = self.position.player(self.color).cubes_left
        misses = [line for line in lines if line.end.player(self.color).cubes_left == cubes]
        shared = filter(None, (self._for_each(misses, plan) for plan in dict.fromkeys(line.orders for line in misses)))
        best = max(shared, key=lambda each: sum(line.value for line in each), default=misses)
        alike: dict[tuple[Order, ...], list[Line]] = {}
        for line in [line for line in lines if line not in misses] + best:
            alike.setdefault(line.orders, []).append(line)
        return tuple(
            Case(
                ShipIs(ship, tuple(line.start.player(self.color).ship(ship).number for line in same)),
                len(same) / len(results),
                same[0]._replace(value=sum(line.value for line in same) / len(same)),
            )
            for same in alike.values()
        )

    def _for_each(self, lines: list[Line], plan: tuple[Order, ...]) -> list[Line] | None:
        try:
            return [self._follow(line.start, plan) for line in lines]
        except Refusal:
            return None

    def _follow(self, start: Position, given: tuple[Order, ...], *, finish_knowing: Position | None = None) -> Line:
        """Play these orders, and then perhaps the best steady ones, counting only on what a known position shows."""
        position, played, goes_on, extra_turn_at = start, list[Order](), True, None
        search = _SteadySearch(self.color, finish_knowing or start)
        while len(played) < len(given) or (finish_knowing and goes_on and not position.winner):
            order = given[len(played)] if len(played) < len(given) else self._best(search, position)
            results = outcomes(position, order, self.color)
            result = results[len(results) // 2]
            goes_on = not (result.turn_over or self._needs_an_answer(position, order))
            position = result.position
            played.append(order)
            if order == orders.Take("momentum"):
                extra_turn_at = extra_turn_at or len(played)
                # No turn can be planned around a ship that is yet to be rolled.
                goes_on = goes_on and orders.Take("expansion") not in played
        # A Momentum turn is the player's to choose afresh, unless it simply wins.
        return Line(
            start, tuple(played if position.winner else played[:extra_turn_at]), position, self._value(position)
        )

    def _best(self, search: Search, position: Position) -> Order:
        root = search.run(position, search.positions + self.positions)
        return max(root.branches, key=lambda branch: branch.value).order

    def _needs_an_answer(self, position: Position, order: Order) -> bool:
        """Whether someone is asked what no script can plan for. Standing orders see to a combat's re-rolls."""
        # Two numbers, since a reconfigure rolls until the ship's has changed.
        asking = apply(position, order, LoadedDice()).position.asking
        if asking is None or (isinstance(asking, decisions.RerollDecision) and asking.combat):
            return False
        if isinstance(order, orders.Attack | orders.Strike):
            return isinstance(asking, decisions.DangerousDecision)
        return asking.player != self.color or isinstance(asking, _UNPLANNED)

    def _value(self, position: Position) -> float:
        return chances(position)[0][COLORS.index(self.color)]
