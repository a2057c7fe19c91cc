"""Answers that the server gives for a player, so that a game does not wait a day on a formality."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules import decisions, orders
from rules.cards import Command
from rules.engine import legal_orders
from rules.names import Color, Face
from rules.odds import attacker_odds, best_reroll
from rules.orders import Order
from rules.position import Position


class StandingOrders(Struct, frozen=True, forbid_unknown_fields=True):
    """How decisions are answered for you. Nobody else can see these."""

    rerolls: Annotated[
        Literal["when_losing", "ask"],
        Meta(description="`when_losing` re-rolls a losing combat with the best card, and declines when winning."),
    ] = "when_losing"
    dangerous: Annotated[
        Literal["ask", "never", "always"] | Annotated[int, Meta(ge=0, le=100)],
        Meta(description="A number uses Dangerous when the chance of losing the ship is above that percentage."),
    ] = "ask"
    clever: Annotated[
        Literal["ask"] | Face, Meta(description="The number that Clever gives a ship in another player's turn.")
    ] = "ask"
    sabotage: Annotated[
        Literal["ask"] | Annotated[tuple[Command, ...], Meta(max_length=31)],
        Meta(description="Cards to discard, first choice first. Holding none of them, you give up your oldest card."),
    ] = "ask"


ALWAYS_ASK = StandingOrders(rerolls="ask")


class Answers(Struct, frozen=True):
    """Every seat's standing orders, and whether set-up is quick."""

    standing: Mapping[Color, StandingOrders]
    quick: bool = False

    def answer(self, position: Position) -> Order | None:
        """The automatic answer to what the game is waiting for, if there is one."""
        decision = position.waiting
        # With every seat retired, ending their turns for them would never stop.
        if decision is None or all(player.retired for player in position.players):
            return None
        if position.player(decision.player).retired:
            return plain_answer(position)
        if self.quick and isinstance(decision, decisions.FleetDecision | decisions.HomeDecision):
            return legal_orders(position)[0]
        if decision.player != position.turn and len(legal := legal_orders(position)) == 1:
            return legal[0]
        return _standing_answer(position, decision, self.standing.get(decision.player, ALWAYS_ASK))


def plain_answer(position: Position) -> Order:
    """A legal order that does as little as possible."""
    if position.asking is None:
        return orders.End()
    legal = legal_orders(position)
    passive = (orders.Decline, orders.Retreat, orders.Refresh)
    return next((order for order in legal if isinstance(order, passive)), legal[0])


def _standing_answer(position: Position, decision: decisions.Decision, standing: StandingOrders) -> Order | None:
    match decision:
        case decisions.RerollDecision(combat=decisions.Combat() as combat) if standing.rerolls != "ask":
            card = best_reroll(position, combat, attacking=decision.player == combat.attacker.player)
            return orders.Use(card) if card else orders.Decline()
        case decisions.DangerousDecision(combat=combat) if standing.dangerous != "ask":
            if isinstance(standing.dangerous, int):
                wanted = attacker_odds(position, combat) > Fraction(standing.dangerous, 100)
            else:
                wanted = standing.dangerous == "always"
            return orders.Use("dangerous") if wanted else orders.Decline()
        case decisions.ChooseDecision() if standing.clever != "ask" and decision.player != position.turn:
            return orders.Choose(standing.clever)
        case decisions.DiscardDecision() if standing.sabotage != "ask":
            held = position.player(decision.player).cards
            return orders.Discard(next((card for card in standing.sabotage if card in held), held[0]))
    return None
