"""The best chance of winning in this turn, by every legal order at every step. It is the coach's yardstick.

It shares with the coach only the dice's outcomes and `ways_to_win`, which counts actions and dominance.
"""

from collections.abc import Hashable

from rules import orders
from rules.bots.outcomes import Outcome, meets_dangerous, outcomes
from rules.bots.search import key_of
from rules.bots.win_bounds import ways_to_win
from rules.dice_outcomes import faces_after
from rules.engine import legal_orders
from rules.forcing import TooMuchWork
from rules.orders import Order
from rules.position import Position

_SURE = 1 - 1e-9


class Exhaustive:
    def __init__(self, position: Position, most_plays: int) -> None:
        self.color, self.plays_left = position.turn, most_plays
        self._known: dict[Hashable, float] = {}

    def chance(self, position: Position) -> float:
        key = key_of(position, False)
        if key not in self._known:
            best = 0.0
            for order in self._orders(position):
                best = max(best, self._chance_by(position, order, best))
                if best > _SURE:
                    break
            self._known[key] = best
        return self._known[key]

    def _orders(self, position: Position) -> list[Order]:
        legal = legal_orders(position) if ways_to_win(position) else []
        if not ways_to_win(position, spent=1):
            legal = [order for order in legal if not isinstance(order, orders.Move | orders.Transport) or order.using]
        return sorted(legal, key=lambda order: not isinstance(order, orders.Construct | orders.Attack | orders.Strike))

    def _chance_by(self, position: Position, order: Order, to_beat: float) -> float:
        if isinstance(order, orders.Attack | orders.Strike) and meets_dangerous(position, order):
            return 0
        results = outcomes(position, order, self.color)
        self.plays_left -= len(results)
        if self.plays_left < 0:
            raise TooMuchWork
        if "scrappy" in position.player(self.color).cards and not position.asking and faces_after(position, order):
            chances = [self._after(result) for result in results]
            return sum(max(each, sum(chances) / len(chances)) for each in chances) / len(chances)
        chance = 1.0
        for result in reversed(results):
            chance -= result.odds * (1 - self._after(result))
            if chance <= to_beat:
                return 0
        return chance

    def _after(self, result: Outcome) -> float:
        if result.position.winner or result.turn_over:
            return float(result.position.winner == self.color)
        return self.chance(result.position)
