"""Every order that can be played now. The rules check orders on their own; a property test holds the two equal."""

from itertools import combinations
from typing import cast

from rules import decisions, orders
from rules.cards import GAMBITS, HAND_LIMIT
from rules.engine.combat import reroll_cards
from rules.engine.cubes import cube_sites, relocations
from rules.engine.deployment import place_region
from rules.engine.legal_actions import legal_actions
from rules.engine.setup import free_homes
from rules.names import FACES, LETTERS, Square
from rules.orders import Order
from rules.position import Player, Position
from rules.squares import squares_of


def legal_orders(position: Position) -> list[Order]:
    if position.winner:
        return []
    if position.asking is None:
        return legal_actions(position)
    return answers(position, position.asking)


def answers(position: Position, decision: decisions.Decision) -> list[Order]:
    player = position.player(decision.player)
    match decision:
        case decisions.ActionDecision():
            return legal_actions(position)
        case decisions.CardDecision():
            return [*_takes(position, player), orders.Refresh()]
        case decisions.AdvanceDecision():
            return [orders.Advance(), orders.Retreat()]
        case decisions.PlaceDecision():
            spots: tuple[Square | None, ...] = squares_of(place_region(position, decision))
            spots += () if decision.home else (None,)
            return [orders.Place(ship, spot) for ship in decision.ships for spot in spots]
        case decisions.RerollDecision(combat=None):
            return [orders.Use("scrappy"), orders.Decline()]
        case decisions.RerollDecision():
            cards = reroll_cards(position, cast(decisions.Combat, decision.combat), player.color)
            return [*map(orders.Use, cards), orders.Decline()]
        case decisions.DangerousDecision():
            return [orders.Use("dangerous"), orders.Decline()]
        case decisions.ChooseDecision():
            return [orders.Choose(number) for number in FACES if number != decision.unlike]
        case decisions.InfamyDecision():
            return [orders.Infamy(planet.square) for planet in cube_sites(position, player)]
        case decisions.DiscardDecision():
            return [orders.Discard(card) for card in player.cards]
        case decisions.RelocateDecision():
            return [*relocations(position, player)]
        case decisions.ReorganizeDecision():
            fleet = sorted(ship.id for ship in player.ships)
            return [orders.Reorganize(some) for size in range(len(fleet) + 1) for some in combinations(fleet, size)]
        case decisions.FleetDecision():
            return [orders.Keep(), orders.Reroll()]
        case decisions.HomeDecision():
            return [orders.Home(planet) for planet in free_homes(position)]


def _takes(position: Position, player: Player) -> list[orders.Take]:
    takes = []
    for card in dict.fromkeys(position.market):
        if card not in GAMBITS and len(player.cards) == HAND_LIMIT:
            takes += [orders.Take(card, held) for held in player.cards]
        elif card != "expansion" or len(player.ships) < len(LETTERS):
            takes.append(orders.Take(card))
    return takes
