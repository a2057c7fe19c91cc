"""What a plan may count on. A search loads the dice for a draw or a lost ship, and no order may rely on those."""

from collections.abc import Iterable
from typing import NamedTuple

from rules import orders
from rules.cards import Card
from rules.names import Color, Letter
from rules.orders import Order
from rules.position import Position


class Foresight(NamedTuple):
    cards: tuple[Card, ...]
    """Those in the market that the player has seen."""
    scrapped: frozenset[Letter]
    """The ships in the scrapyard whose numbers the plan knows."""

    @classmethod
    def at(cls, position: Position, color: Color) -> "Foresight":
        return cls(position.market, frozenset(ship.id for ship in position.player(color).ships if not ship.at))

    def allows(self, given: Iterable[Order]) -> bool:
        known = self
        for order in given:
            is_undrawn = isinstance(order, orders.Take) and order.card not in known.cards
            is_unrolled = isinstance(order, orders.Deploy) and order.ship not in known.scrapped
            if is_undrawn or is_unrolled:
                return False
            known = known.after([order])
        return True

    def after(self, given: Iterable[Order]) -> "Foresight":
        cards, scrapped = list(self.cards), set(self.scrapped)
        for order in given:
            match order:
                case orders.Take(card) if card in cards:
                    cards.remove(card)
                case orders.Resourceful(ship):
                    # This roll is planned for number by number, unlike that of a ship which is lost in combat.
                    scrapped.add(ship)
                case orders.Deploy(ship):
                    scrapped.discard(ship)
        return Foresight(tuple(cards), frozenset(scrapped))
