"""Answers about a named card: its rule, and what it would do for the asker as things stand."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.answers import manual
from games.answers.counters import with_the_card
from games.answers.manual import Told
from games.answers.shown import shown_in
from games.reader import Scene
from games.reader.mentions import Mentions
from games.words.phrases import Names, called, series, whose
from rules.cards import COPIES, EFFECTS, Card, deck_of
from rules.engine.combat import combatant
from rules.engine.turns import has_the_most_ships, has_two_alike
from rules.names import Color
from rules.position import Player, Position

_MOST_NAMED = 3
_KINDS = {
    "command": "It is a command, which works from the next turn on, for as long as you keep it.",
    "gambit": "It is a gambit, which happens once, as you take it.",
}


def about_cards(mentions: Mentions, scene: Scene) -> Told | None:
    cards = mentions.cards[:_MOST_NAMED]
    if not cards:
        return None
    position = scene.position if scene.position and scene.position.market and not scene.position.winner else None
    asks_its_worth = "worth" in mentions.angles
    told = [_the_coachs_pick(scene, cards)] if asks_its_worth else []
    for card in cards:
        told.append(f"{card.title()}: {EFFECTS[card]}" if cards[1:] else manual.card_rules()[card])
        if "combat total" in EFFECTS[card]:
            told.append("That helps, since the lower total wins a fight.")
        if asks_its_worth:
            told.append(f"It is good for {manual.card_uses()[card]}.")
        if position:
            told.append(_here(card, position, scene.color, scene.names))
    if len(cards) == 1:
        told.append(_KINDS[deck_of(cards[0])])
        told.insert(0 if "market" in mentions.angles else len(told), _whereabouts(cards[0], position, scene))
    return Told(series(card.title() for card in cards), " ".join(filter(None, told)))


def in_play(position: Position | None) -> set[Card]:
    return {*position.market, *(card for each in position.players for card in each.cards)} if position else set()


def about_choosing(scene: Scene) -> Told | None:
    market = list(dict.fromkeys(scene.position.market)) if scene.position else []
    uses = [f"{card.title()}: {manual.card_uses()[card]}." for card in market]
    told = " ".join(filter(None, [_the_coachs_pick(scene, market), *uses]))
    return Told("What each card is good for", told) if market else None


def _the_coachs_pick(scene: Scene, cards: Sequence[Card]) -> str:
    picks = (card for offer in shown_in(scene) for card in offer.cards if card in cards)
    return next((f"The coach rates {card.title()} best here, but any is allowed." for card in picks), "")


def _whereabouts(card: Card, position: Position | None, scene: Scene) -> str:
    copies = f"The deck has {COPIES[card]} of it{', so it can show again once taken' if COPIES[card] > 1 else ''}."
    if position is None:
        return copies
    if holder := next((each for each in position.players if card in each.cards), None):
        return f"It is {whose(holder.color, scene.color, scene.names)} card, taken with a pick, and the only copy."
    if card not in position.market:
        return f"{copies} None is in the market."
    has_a_pick = position.player(scene.color).picks
    price = "You have a pick for it" if has_a_pick else "You have no pick for it yet: a cube or 6 research earns one"
    return f"{copies} It is in the market now. {price}."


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
