"""Answers about a named card: its rule, and what it would do for the asker as things stand."""

from msgspec.structs import replace

from games.answers import manual
from games.answers.counters import with_the_card
from games.answers.manual import Told
from games.reader.mentions import Mentions
from games.words.phrases import Names, called, series, whose
from rules.cards import COPIES, EFFECTS, Card, deck_of
from rules.engine.combat import combatant
from rules.engine.turns import has_the_most_ships, has_two_alike
from rules.names import Color
from rules.position import Player, Position

_MOST_NAMED = 3
_KINDS = {
    "command": "It is a command, which you keep, and which works from the next turn on.",
    "gambit": "It is a gambit, which happens once, as you take it.",
}


def about_cards(mentions: Mentions, position: Position | None, asker: Color, names: Names) -> Told | None:
    cards = mentions.cards[:_MOST_NAMED]
    if not cards:
        return None
    is_under_way = position is not None and position.winner is None
    here = {card: _here(card, position, asker, names) if position and is_under_way else "" for card in cards}
    if len(cards) > 1:
        effects = " ".join(f"{card.title()}: {EFFECTS[card]} {here[card]}".rstrip() for card in cards)
        return Told(series(card.title() for card in cards), effects)
    card = cards[0]
    told = [manual.card_rules()[card], here[card], _KINDS[deck_of(card)], f"The deck has {COPIES[card]} of this card."]
    return Told(card.title(), " ".join(filter(None, told)))


def _here(card: Card, position: Position, asker: Color, names: Names) -> str:
    """Only of a card that someone holds, or that the asker could take."""
    player = position.player(asker)
    holder = next((each for each in position.players if card in each.cards), player)
    if holder is player and card not in (*position.market, *player.cards):
        return ""
    owners = whose(holder.color, asker, names)
    match card:
        case "sabotage":
            rivals = position.players_from(asker)[1:]
            return f"As things stand, {series(_by_sabotage(each, names) for each in rivals)}."
        case "conformist" | "arrogant":
            fires = has_two_alike(holder) if card == "conformist" else has_the_most_ships(position, holder)
            return f"As {owners} ships stand, it would {'give' if fires else 'not give'} that action."
        case "strategic" if card in holder.cards:
            only_that = replace(holder, cards=(card,))
            helped = series(ship.id for ship in holder.ships if ship.at and combatant(only_that, ship, ship.at).bonus)
            return f"Where they stand, it helps {f'{owners} {helped}' if helped else f'none of {owners} ships'}."
    return with_the_card(card, position, asker) if holder is player else ""


def _by_sabotage(rival: Player, names: Names) -> str:
    return (
        f"{called(rival.color, names)} would lose {series((card.title() for card in rival.cards), 'or') or 'nothing'}"
    )
