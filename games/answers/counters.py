"""What a card would make of a player's research and dominance. The engine is tried, so no amount is restated here."""

from collections.abc import Collection
from random import Random

from games.words.phrases import counted, series
from rules import events, orders
from rules.cards import COMMANDS, Card, breakthrough_at, kills_to_a_cube
from rules.chance import RandomChance
from rules.decisions import CardDecision
from rules.engine import apply, start_turn
from rules.events import Event
from rules.names import Color
from rules.orders import Order
from rules.position import Position, Ship
from rules.refusal import Refusal
from rules.squares import squares_of

_OCCASIONS: dict[Card, str] = {
    "aggression": "Taking Aggression",
    "brilliant": "Starting a turn with Brilliant",
    "cerebral": "Using Cerebral",
    "plundering": "A kill with Plundering",
    "ravenous": "A kill with Ravenous",
    "tyrannical": "Using Tyrannical",
}


def with_the_card(card: Card, position: Position, color: Color) -> str:
    """It is empty for a card that changes neither counter."""
    if card not in _OCCASIONS:
        return ""
    try:
        happened = _tried(card, position, color)
    except Refusal as refusal:
        return f"{refusal.cause}."
    player = position.player(color)
    research = [each.now for each in happened if isinstance(each, events.ResearchChanged) and each.cause == card]
    dominance = [each.now for each in happened if isinstance(each, events.DominanceChanged) and each.player == color]
    changes = [
        *(f"your research from {player.research} to {now}" for now in research),
        *(f"your dominance from {player.dominance} to {now}" for now in dominance),
    ]
    told = [f"{_OCCASIONS[card]} would take {series(changes)}."] if changes else []
    if any(now > player.research and now >= breakthrough_at(player.cards) for now in research):
        told.append("That earns a card.")
    told += [way_to_a_cube(now, [*player.cards, card]) for now in dominance if now > player.dominance]
    return " ".join(told)


def way_to_a_cube(dominance: int, held: Collection[Card]) -> str:
    """What follows once dominance has risen to this."""
    kills = kills_to_a_cube(dominance, held)
    return f"Then {counted(kills, 'more kill')} would place a cube." if kills else "That places a cube."


def _tried(card: Card, position: Position, color: Color) -> list[Event]:
    """What happens on the card's occasion, which is staged on a copy of the position."""
    stage = position.copy()
    stage.turn, stage.asking, stage.agenda = color, None, ()
    stage.used_cards = stage.used_ability = stage.dormant = ()
    player = stage.player(color)
    player.cards += tuple(each for each in COMMANDS if each == card)
    match card:
        case "brilliant":
            return start_turn(stage)[1]
        case "aggression":
            player.picks, stage.market, stage.asking = 1, (card,), CardDecision(color)
            order: Order = orders.Take(card)
        case "cerebral":
            order = orders.Cerebral()
        case "tyrannical":
            order = orders.Tyrannical()
        case _:
            order = _a_sure_kill(stage)
    return apply(stage, order, RandomChance(Random(0))).events


def _a_sure_kill(stage: Position) -> Order:
    """It leaves on the map only a 1, and beside it a 6 with no cards, which loses on any roll."""
    planet = next(iter(stage.board.planets.values()))
    above, corner = squares_of(planet.orbit)[0], squares_of(planet.corners)[0]
    player, rival, *others = stage.players_from(stage.turn)
    player.ships, rival.ships, rival.cards = [Ship("A", 1, above)], [Ship("A", 6, corner)], ()
    for other in others:
        other.ships = []
    return orders.Strike("A", corner)
