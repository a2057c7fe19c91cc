"""A turn that plans for three rolls at most, so that it fits in one reply and in a few words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules import orders
from rules.bots.outcomes import outcomes
from rules.engine.cubes import ready_planets
from rules.instructions import Condition, Lost, Otherwise, Won
from rules.names import Color, Square
from rules.notation.writing import write_condition, write_order
from rules.odds import attacker_odds, attacker_stake, combat_for
from rules.orders import Order
from rules.position import Position


class Closing(NamedTuple):
    """What follows an attack that is not the turn's first roll."""

    if_won: tuple[Order, ...]
    if_lost: tuple[Order, ...]
    then: "Closing | None" = None
    """It follows whichever of those ends in one more attack."""


class Line(NamedTuple):
    """Orders that can be given one after another, whatever is rolled or drawn on the way."""

    start: Position
    orders: tuple[Order, ...]
    end: Position
    value: float = 0
    """The player's chance of winning the game, as the marshal judges it."""
    wins: float = 0
    """Their chance of winning it in this turn."""
    later: tuple[Order, ...] = ()
    """How the coach expects to go on, as far as another roll. The player is asked before any of it is played."""
    is_open: bool = False
    """The turn is not over at its end."""
    closing: Closing | None = None
    """It follows the last order, if that is an attack."""
    endings: tuple[tuple[float, "Line"], ...] = ()
    """Each way in which it can go, with its odds, if there are several. `end` is then that of only one."""

    @property
    def every_ending(self) -> tuple[tuple[float, "Line"], ...]:
        return self.endings or ((1, self),)

    @property
    def chance_of_another_reply(self) -> float:
        return sum(odds for odds, line in self.every_ending if line.is_open)


def averaged(lines: Sequence[tuple[float, Line]]) -> Line:
    """One line that stands for all of these, by their odds. It has the first one's orders."""
    whole = sum(odds for odds, _ in lines)
    endings = tuple((odds * share / whole, end) for odds, line in lines for share, end in line.every_ending)
    return lines[0][1]._replace(
        value=sum(odds * line.value for odds, line in endings),
        wins=sum(odds * line.wins for odds, line in endings),
        is_open=any(line.is_open for _, line in endings),
        endings=endings if endings[1:] else (),
    )


class Case(NamedTuple):
    """What to do after one result of the roll."""

    condition: Condition
    odds: float
    line: Line


class WholeTurn(NamedTuple):
    opening: Line
    """Up to and including the roll, if `cases` follow. It then ends at the position before the roll."""
    cases: tuple[Case, ...] = ()

    @property
    def endings(self) -> list[tuple[float, Line]]:
        ways = [(case.odds * share, line) for case in self.cases for share, line in case.line.every_ending]
        return ways or [(1, self.opening)]

    @property
    def ways(self) -> list[tuple[float, tuple[Order, ...]]]:
        """All the orders that are played on the way to each ending, and its odds."""
        before = self.opening.orders if self.cases else ()
        return [(odds, before + line.orders) for odds, line in self.endings]

    @property
    def closings(self) -> list[Closing]:
        """One for each attack after the first roll."""
        return closings_from(closing_of(self.cases))

    @property
    def chance_of_another_reply(self) -> float:
        return sum(odds for odds, line in self.endings if line.is_open)

    @property
    def value(self) -> float:
        return sum(odds * line.value for odds, line in self.endings)

    @property
    def wins(self) -> float:
        return sum(odds * line.wins for odds, line in self.endings)

    @property
    def wins_as_written(self) -> float:
        """The part of `wins` that takes no further reply."""
        return sum(odds for odds, line in self.endings if line.end.winner and line.wins)

    @property
    def loses(self) -> float:
        """The chance that a rival wins the game in this turn, by destroying a ship in its fights."""
        if not self.cases:
            return _risk_of(self.opening.end, self.opening.orders[-1])
        return sum(odds for odds, line in self.endings if line.end.winner and not line.wins)

    @property
    def cube_planets(self) -> set[Square]:
        """Those on which it may place a cube."""
        return {planet for _, way in self.ways for planet in cubes_placed(way)}

    @property
    def chance_of_a_cube(self) -> float:
        return sum(odds for odds, way in self.ways if cubes_placed(way))

    @property
    def script(self) -> str:
        groups = [(case.condition, case.line.orders) for case in self.cases]
        for closing in self.closings:
            # After another attack, `if lost` would speak of that one.
            if isinstance(groups[-1][0], Lost) and groups[1:]:
                groups[-1] = Otherwise(), groups[-1][1]
            groups += [(Won(), closing.if_won), (Lost(), closing.if_lost)]
        lines = [write_order(order) for order in self.opening.orders]
        lines += [f"{write_condition(when)} {'; '.join(map(write_order, then))}" for when, then in groups if then]
        return "\n".join(lines)

    def begins_with(self, given: Sequence[Order]) -> bool:
        """Whether following it could lead to these orders."""
        return any(way[: len(given)] == tuple(given) for _, way in self.ways)


def _risk_of(position: Position, order: Order) -> float:
    """For an answer in the middle of a fight, or an attack that stops for the defender's answer."""
    if position.asking and isinstance(order, orders.Use | orders.Decline):
        color = position.asking.player
        return sum(each.odds for each in outcomes(position, order, color) if each.position.winner not in (None, color))
    if not isinstance(order, orders.Attack | orders.Strike):
        return 0
    # A search may expect Dangerous to be used, but a defender who could win by fighting is likely to fight.
    if attacker_stake(position, order.target) != "game":
        return 0
    return float(1 - attacker_odds(position, combat_for(position, order)))


def closings_from(closing: Closing | None) -> list[Closing]:
    """This one, and those that follow it."""
    return [closing, *closings_from(closing.then)] if closing else []


def closing_of(cases: Sequence[Case]) -> Closing | None:
    """The cases of one roll share it."""
    return next((case.line.closing for case in cases if case.line.closing), None)


def cubes_placed(given: Sequence[Order]) -> list[Square]:
    return [order.planet for order in given if isinstance(order, orders.Construct | orders.Infamy)]


def quiet_aim(
    given: Sequence[Order], end: Position, color: Color
) -> Literal["card", "sum", "deploy", "research", "regroup"]:
    """The most that is achieved by orders that place no cube and roll nothing."""
    if any(isinstance(order, orders.Take | orders.Refresh) for order in given):
        return "card"
    if ready_planets(end, color):
        return "sum"
    if any(isinstance(order, orders.Deploy) for order in given):
        return "deploy"
    return "research" if orders.Research() in given else "regroup"
