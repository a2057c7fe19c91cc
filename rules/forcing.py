"""Whether a player can reach a goal in this turn, whatever is rolled or drawn and however the others answer.

The search is exhaustive: it plays every legal order and every roll through the engine.
"""

from collections.abc import Iterator
from itertools import count
from math import inf
from typing import Protocol

import msgspec
from msgspec.structs import replace

from rules.dice_outcomes import Given, every_outcome
from rules.engine import Applied, legal_orders
from rules.events import TurnBegan
from rules.names import Color
from rules.odds import attacker_odds, combat_for
from rules.orders import Attack, Move, Order, Strike, Transport
from rules.position import Position

# The attacker's roll, the defender's, and the loser's new number. They win any fight at better than even odds.
_WINNING_DICE = (3, 4, 2)
_key = msgspec.msgpack.Encoder().encode


class Goal(Protocol):
    def is_met(self, result: Applied) -> bool: ...

    def is_out_of_reach(self, position: Position, *, trusting: bool) -> bool:
        """A quick test that spares the search, and says no when in doubt. It looks at no square."""

    def fewest_orders(self, position: Position, *, trusting: bool) -> float:
        """A quick count that is never too high."""


class TooMuchWork(Exception):
    """The search was given up."""


def every_result(position: Position, order: Order, luck: Given = ()) -> Iterator[Applied]:
    """All that an order can lead to, however unlikely."""
    return (result for _, result in every_outcome(position, order, luck))


def ends_the_turn(result: Applied) -> bool:
    return result.position.waiting is None or any(isinstance(event, TurnBegan) for event in result.events)


class Solver:
    """Counts the orders that `color` needs for the goal, with the worst luck and the best answers.

    An attack at `trusted_odds` or better, which must be above one half, is taken to be won.
    """

    def __init__(self, color: Color, goal: Goal, trusted_odds: float = inf, most_work: float = inf) -> None:
        self.color, self.goal, self.trusted_odds, self.most_work = color, goal, trusted_odds, most_work
        self.work = 0
        """The results that have been looked at."""
        self._at_least: dict[bytes, float] = {}
        self._at_most: dict[bytes, float] = {}

    def depth(self, position: Position) -> float:
        """The fewest orders that are sure to do, or infinity."""
        return next(needed for most in count(1) if (needed := self._cost(position, most)) <= most or needed == inf)

    def depth_after(self, result: Applied) -> float:
        if self.goal.is_met(result):
            return 0
        return inf if ends_the_turn(result) else self.depth(result.position)

    def results(self, position: Position, order: Order) -> Iterator[Applied]:
        """`order` is legal and canonical."""
        is_trusted = (
            isinstance(order, Attack | Strike)
            and attacker_odds(position, combat_for(position, order)) >= self.trusted_odds
        )
        return every_result(position, order, _WINNING_DICE if is_trusted else ())

    def hardest_result(self, position: Position, order: Order) -> Applied:
        """One that refutes the order, if any does. Of equals it is a middling one, whose dice look ordinary."""
        by_depth: dict[float, list[Applied]] = {}
        for result in self.results(position, order):
            if (depth := self.depth_after(result)) == inf:
                return result
            by_depth.setdefault(depth, []).append(result)
        hardest = by_depth[max(by_depth)]
        return hardest[len(hardest) // 2]

    def play_on(self, position: Position, order: Order) -> list[Applied]:
        """The order's hardest result, and then the others' best answers, for as long as they are asked."""
        line = [self.hardest_result(position, order)]
        while (asked := (now := line[-1].position).asking) and asked.player != self.color and not self._ends(line[-1]):
            answers = (self.hardest_result(now, answer) for answer in legal_orders(now))
            line.append(max(answers, key=self.depth_after))
        return line

    def solution(self, position: Position) -> list[Order]:
        """A shortest way to the goal, against the hardest results. There must be one."""
        left = self.depth(position) - 1
        order = next(each for each in legal_orders(position) if self._worst(position, each, left) <= left)
        last = self.play_on(position, order)[-1]
        return [order] if self._ends(last) else [order, *self.solution(last.position)]

    def _ends(self, result: Applied) -> bool:
        return self.goal.is_met(result) or ends_the_turn(result)

    def _cost(self, position: Position, most: float) -> float:
        """A number of orders that is sure to do, if `most` are enough. Otherwise one above `most` that is needed."""
        key = _key(position)
        if (known := self._at_most.get(key, inf)) <= most or (known := self._at_least.get(key, 0)) > most:
            return known
        cost = self._search(position, most)
        (self._at_most if cost <= most else self._at_least)[key] = cost
        return cost

    def _search(self, position: Position, most: float) -> float:
        if self._is_out_of_reach(position):
            return inf
        if position.asking and position.asking.player != self.color:
            return _highest((self._worst(position, answer, most) for answer in legal_orders(position)), most)
        if (fewest := self.goal.fewest_orders(position, trusting=self.trusted_odds <= 1)) > most:
            return fewest
        cheapest = inf
        for order in self._worth_trying(position):
            cheapest = min(cheapest, 1 + self._worst(position, order, most - 1))
            if cheapest <= most:
                break
        return cheapest

    def _is_out_of_reach(self, position: Position) -> bool:
        return self.goal.is_out_of_reach(position, trusting=self.trusted_odds <= 1)

    def _worth_trying(self, position: Position) -> list[Order]:
        """Most legal orders are moves, and none will do when its action cannot be spared."""
        legal = legal_orders(position)
        if position.actions and self._is_out_of_reach(replace(position, actions=position.actions - 1)):
            return [order for order in legal if not isinstance(order, Move | Transport) or order.using]
        return legal

    def _worst(self, position: Position, order: Order, most: float) -> float:
        return _highest((self._cost_after(result, most) for result in self.results(position, order)), most)

    def _cost_after(self, result: Applied, most: float) -> float:
        self.work += 1
        if self.work > self.most_work:
            raise TooMuchWork
        if self.goal.is_met(result):
            return 0
        return inf if ends_the_turn(result) else self._cost(result.position, most)


def _highest(costs: Iterator[float], most: float) -> float:
    """The highest cost, or the first one above `most`, after which no more are worked out."""
    highest = 0.0
    for cost in costs:
        highest = max(highest, cost)
        if highest > most:
            break
    return highest
