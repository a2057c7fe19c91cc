"""A turn that plans for one roll at most, so that it fits in one reply and in a few words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules import orders
from rules.engine.cubes import ready_planets
from rules.instructions import Condition
from rules.names import Color, Square
from rules.notation.writing import write_condition, write_order
from rules.orders import Order
from rules.position import Position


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
        return [(case.odds, case.line) for case in self.cases] or [(1, self.opening)]

    @property
    def value(self) -> float:
        return sum(odds * line.value for odds, line in self.endings)

    @property
    def wins(self) -> float:
        return sum(odds * line.wins for odds, line in self.endings)

    @property
    def script(self) -> str:
        lines = [write_order(order) for order in self.opening.orders]
        for condition, _, line in self.cases:
            if line.orders:
                lines.append(f"{write_condition(condition)} {'; '.join(map(write_order, line.orders))}")
        return "\n".join(lines)

    def begins_with(self, given: Sequence[Order]) -> bool:
        """Whether following it could lead to these orders."""
        ways = [self.opening.orders, *(self.opening.orders + case.line.orders for case in self.cases)]
        return any(way[: len(given)] == tuple(given) for way in ways)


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
