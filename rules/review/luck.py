"""A roll's luck is the chance of winning after it, less the mean over all its outcomes.

Whatever the evaluation's faults, fair dice then give a mean luck of exactly zero.
"""

from collections.abc import Sequence

from msgspec import json
from msgspec.structs import replace

from rules import decisions, orders
from rules.bots import network
from rules.bots.reflexes import expected_answer
from rules.cards import Card
from rules.dice_outcomes import deck_after, every_outcome
from rules.engine import legal_orders
from rules.names import COLORS
from rules.orders import Order
from rules.position import Position

Chances = list[float]
"""By seat."""


class Judge:
    """It remembers what it has judged, since many rolls come to the same position."""

    def __init__(self) -> None:
        self._judged: dict[bytes, Chances] = {}

    def chances(self, position: Position) -> Chances:
        key = json.encode(position)
        if key not in self._judged:
            self._judged[key] = self._judge(position)
        return self._judged[key]

    def luck(self, before: Position, order: Order, after: Position, draws: Sequence[Card]) -> Chances:
        """The luck of all that one order rolled and drew."""
        if len(draws) < 2:
            return less(self.chances(after), self._expected(before, order))
        # A whole market can fall in millions of ways, so each card is judged as it is turned up.
        lucks = []
        for count in range(len(draws)):
            dealt = tuple(draws[:count])
            deck = deck_after(before, order, dealt)
            markets = {card: self.chances(replace(after, market=(*dealt, card))) for card in deck}
            lucks.append(less(markets[draws[count]], _mean([(1 / len(deck), markets[card]) for card in deck])))
        return total(lucks)

    def _expected(self, position: Position, order: Order) -> Chances:
        return _mean([(odds, self.chances(each.position)) for odds, each in every_outcome(position, order)])

    def _judge(self, position: Position) -> Chances:
        """The network is not asked in the middle of a combat, nor about a win that is there for the taking."""
        decision = position.waiting
        match decision:
            case decisions.DangerousDecision() | decisions.RerollDecision(combat=decisions.Combat()):
                return self._expected(position, expected_answer(position, decision))
            case decisions.AdvanceDecision(color) | decisions.InfamyDecision(color):
                answers = [self._expected(position, order) for order in legal_orders(position)]
                return max(answers, key=lambda chances: chances[COLORS.index(color)])
            case decisions.ActionDecision(color) if _can_win(position):
                return [float(player.color == color) for player in position.players]
        judged = network.chances(position)[1]
        return [chance / sum(judged) for chance in judged]


def _can_win(position: Position) -> bool:
    player = position.player(position.turn)
    if player.cubes_left > 1 or player.retired:
        return False
    return any(isinstance(order, orders.Construct) for order in legal_orders(position))


def _mean(weighted: Sequence[tuple[float, Chances]]) -> Chances:
    return total([[odds * chance for chance in chances] for odds, chances in weighted])


def total(several: Sequence[Chances]) -> Chances:
    return [sum(seat) for seat in zip(*several, strict=True)]


def less(these: Chances, those: Chances) -> Chances:
    return [this - that for this, that in zip(these, those, strict=True)]
