"""One order in the course of being played, and the small changes that many rules make."""

from msgspec import Struct

from rules import events as happened
from rules.agenda import Chore
from rules.cards import Command
from rules.chance import Chance
from rules.names import SHIP_NAMES, Square
from rules.position import Player, Position, Ship
from rules.refusal import Refusal
from rules.squares import BIT


class Play(Struct):
    position: Position
    """A copy, so a refusal can be raised at any point and change nothing."""
    player: Player
    """Who gave the order."""
    chance: Chance
    events: list[happened.Event]

    def then(self, *chores: Chore) -> None:
        """Do these next, ahead of whatever was already waiting."""
        self.position.agenda = chores + self.position.agenda

    def spend_actions(self, cost: int) -> None:
        left = self.position.actions
        if left < cost:
            costs = "1 action" if cost == 1 else f"{cost} actions"
            raise Refusal("not_enough_actions", f"it costs {costs}, and you have {left or 'none'} left")
        self.position.actions -= cost

    def gain_action(self, player: Player, cause: happened.ActionCause) -> None:
        self.position.actions += 1
        self.events.append(happened.ActionGained(player.color, cause))

    def spend_card(self, card: Command) -> None:
        """Use a once-a-turn card."""
        if card not in self.player.cards:
            raise Refusal("card_not_held", f"you do not hold {card.title()}")
        if card in self.position.used_cards:
            raise Refusal("card_used", f"you have already used {card.title()} this turn")
        self.position.used_cards += (card,)
        self.events.append(happened.CardUsed(self.player.color, card))

    def spend_ability(self, ship: Ship, number: int, ability: str) -> None:
        if ship.number != number:
            raise Refusal(
                "wrong_ship", f"only a {SHIP_NAMES[number]} ({number}) can {ability}, and {ship.id} is {ship.number}"
            )
        if not has_ability(self.position, self.player, ship):
            spent = ", and you have used Cunning too" if "cunning" in self.player.cards else ""
            raise Refusal("ability_used", f"{ship.id} has already used an ability this turn{spent}")
        if ship.id in self.position.used_ability:
            self.spend_card("cunning")
        else:
            self.position.used_ability += (ship.id,)

    def ship_on_map(self, name: str) -> tuple[Ship, Square]:
        ship = self.player.ship(name)
        if ship.at is None:
            raise Refusal("ship_not_on_map", f"{ship.id} is in your scrapyard; deploy it first")
        return ship, ship.at

    def require_empty(self, square: Square, hint: str = "") -> None:
        board = self.position.board
        if square in board.planets:
            raise Refusal("off_map", f"{square} is a planet, and ships stand on the squares around it{hint}")
        if not BIT.get(square, 0) & board.open:
            raise Refusal("off_map", f"{square} is not on the map{hint}")
        if found := self.position.ship_at(square):
            owner, ship = found
            whose = "your" if owner is self.player else f"{owner.color}'s"
            raise Refusal("square_taken", f"{whose} ship {ship.id} is on {square}{hint}")

    def move_ship(self, ship: Ship, origin: Square, to: Square, by: happened.MoveKind) -> None:
        ship.at = to
        self.events.append(happened.ShipMoved(self.player.color, ship.id, origin, to, by))

    def remove_ship(self, owner: Player, ship: Ship, cause: happened.ScrapCause) -> None:
        if ship.at:
            self.events.append(happened.ShipRemoved(owner.color, ship.id, ship.at, cause))
            ship.at = None

    def change_research(self, player: Player, change: int, cause: happened.ResearchCause) -> None:
        was, player.research = player.research, min(6, max(1, player.research + change))
        if player.research != was:
            self.events.append(happened.ResearchChanged(player.color, was, player.research, cause))

    def change_dominance(self, player: Player, change: int, cause: happened.DominanceCause) -> None:
        was, player.dominance = player.dominance, min(6, max(1, player.dominance + change))
        if player.dominance != was:
            self.events.append(happened.DominanceChanged(player.color, was, player.dominance, cause))


def has_unspent(position: Position, player: Player, card: Command) -> bool:
    return card in player.cards and card not in position.used_cards


def has_ability(position: Position, player: Player, ship: Ship) -> bool:
    return ship.id not in position.used_ability or has_unspent(position, player, "cunning")
