"""Answers about a named card: its rule, and what it would do for the asker as things stand."""

from typing import NamedTuple

from games.answers import manual
from games.answers.fights import way_to_a_cube
from games.answers.manual import Told
from games.reader.mentions import Mentions
from games.words.phrases import Names, called, series, whose
from rules.cards import COPIES, EFFECTS, INFAMY, Card, breakthrough_at, deck_of
from rules.engine.combat import combatant
from rules.engine.turns import has_the_most_ships, has_two_alike
from rules.names import FACES, Color
from rules.position import Player, Position

_MOST_NAMED = 3
_KINDS = {
    "command": "It is a command, which you keep, and which works from the next turn on.",
    "gambit": "It is a gambit, which happens once, as you take it.",
}


class _Change(NamedTuple):
    when: str
    research: int = 0
    dominance: int = 0


_CHANGES: dict[Card, _Change] = {
    "aggression": _Change("Taking Aggression", dominance=2),
    "brilliant": _Change("Starting a turn with Brilliant", research=2),
    "cerebral": _Change("Using Cerebral", research=3, dominance=-1),
    "plundering": _Change("A kill with Plundering", research=3),
    "ravenous": _Change("A kill with Ravenous", dominance=2),
    "tyrannical": _Change("Using Tyrannical", research=-1, dominance=1),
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
            bonuses = {ship.id: combatant(holder, ship, ship.at).bonus for ship in holder.ships if ship.at}
            helped = series(letter for letter, bonus in bonuses.items() if bonus > 1)
            return f"Where they stand, it helps {f'{owners} {helped}' if helped else f'none of {owners} ships'}."
    return with_the_card(card, player) if holder is player else ""


def _by_sabotage(rival: Player, names: Names) -> str:
    return (
        f"{called(rival.color, names)} would lose {series((card.title() for card in rival.cards), 'or') or 'nothing'}"
    )


def with_the_card(card: Card, player: Player) -> str:
    """What it would make of their research and dominance. It is empty for a card that changes neither."""
    change = _CHANGES.get(card)
    if change is None:
        return ""
    research = min(player.research + change.research, max(FACES))
    dominance = min(player.dominance + change.dominance, INFAMY)
    if research < 1 or dominance < 1:
        return f"You cannot use {card.title()} while your {'research' if research < 1 else 'dominance'} is 1."
    counters = [("research", player.research, research), ("dominance", player.dominance, dominance)]
    changed = series(f"your {name} from {was} to {now}" for name, was, now in counters if now != was)
    if not changed:
        return ""
    told = f"{change.when} would take {changed}."
    if change.dominance > 0:
        return f"{told} {way_to_a_cube(dominance, [*player.cards, card])}"
    return f"{told} That earns a card." if research >= breakthrough_at(player.cards) else told
