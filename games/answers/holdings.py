"""Answers about what there is: cards, ships, squares and the score."""

from games import words
from games.answers import manual
from games.answers.counters import with_the_card
from games.answers.manual import Told
from games.reader.meanings import Ship as Described
from games.reader.mentions import Mentions
from games.words.phrases import Names, called, counted, face, series
from rules.cards import ABILITIES, COPIES, EFFECTS, Card, breakthrough_at, deck_of
from rules.engine.cubes import free_slots
from rules.names import SHIP_NAMES, Color, Square
from rules.position import Player, Position, Ship
from rules.squares import BIT

_MOST_NAMED = 3
_KINDS = {
    "command": "It is a command, which you keep, and which works from the next turn on.",
    "gambit": "It is a gambit, which happens once, as you take it.",
}
_DOMINANCE = "Dominance rises with a kill, and falls with a lost ship, never below 1. At 6 it places a cube."
_HOW_TO_USE = {
    1: 'It can still move or attack, before or after. Write "strike A d4".',
    2: 'It lifts the passenger, makes its usual move, and drops it on a square around it. Write "A carries B to c3, '
    'drop at c4".',
    3: 'The two may be any distance apart, and both can still move. Write "swap A with B".',
    4: 'Write "modify A to 5".',
    5: "It does so in its usual move, which needs no other order.",
    6: 'Write "reconfigure A free".',
}


def about_cards(mentions: Mentions, position: Position | None, color: Color) -> Told | None:
    cards = mentions.cards[:_MOST_NAMED]
    if not cards:
        return None
    if len(cards) > 1:
        effects = " ".join(f"{card.title()}: {EFFECTS[card]}{_for_the_asker(card, position, color)}" for card in cards)
        return Told(series(card.title() for card in cards), effects)
    card = cards[0]
    rule = manual.card_rules()[card] + _for_the_asker(card, position, color)
    return Told(card.title(), f"{rule} {_KINDS[deck_of(card)]} The deck has {COPIES[card]} of this card.")


def _for_the_asker(card: Card, position: Position | None, color: Color) -> str:
    """Only of a card that they hold, or could take."""
    if position is None or position.winner or card not in (*position.market, *position.player(color).cards):
        return ""
    return f" {with_the_card(card, position.player(color))}".rstrip()


def about_abilities(mentions: Mentions, fleet: list[Ship]) -> Told | None:
    lettered = [ship.number for ship in fleet if any(each.letter == ship.id for each in mentions.ships)]
    numbered = [ship.number for ship in mentions.ships if ship.number]
    numbers = list(dict.fromkeys([*mentions.abilities, *(numbered or lettered)]))[:_MOST_NAMED]
    if not numbers:
        return None
    told = [f"A {number} is the {SHIP_NAMES[number]}. {ABILITIES[number]} {_HOW_TO_USE[number]}" for number in numbers]
    heading = f"The {series(SHIP_NAMES[number] for number in numbers)}"
    return Told(heading, f"{' '.join(told)} A ship can use its ability once a turn, at no extra action.")


def where(ship: Ship) -> str:
    return f"{ship.id} is {face(ship.number)} {f'on {ship.at}' if ship.at else 'in the scrapyard'}"


def fits(wanted: Described, ship: Ship) -> bool:
    is_described = bool(wanted.letter or wanted.number or wanted.at)
    return (
        is_described
        and wanted.letter in ("", ship.id)
        and wanted.number in (0, ship.number)
        and wanted.at in ("", ship.at)
    )


class Holdings:
    """A position as one player asks about it."""

    def __init__(self, position: Position, color: Color, names: Names, mentions: Mentions) -> None:
        self.position, self.color, self.names, self.mentions = position, color, names, mentions

    def _players(self) -> list[Player]:
        """Everyone, with those who were asked about first."""
        return sorted(self.position.players_from(self.color), key=lambda each: each.color not in self.mentions.players)

    def _name(self, player: Player) -> str:
        return "You" if player.color == self.color else called(player.color, self.names)

    def _has(self, player: Player) -> str:
        return f"{self._name(player)} {'have' if player.color == self.color else 'has'}"

    def _whose(self, player: Player) -> str:
        return "your" if player.color == self.color else f"{called(player.color, self.names)}'s"

    def score(self) -> Told:
        fewest = min(player.cubes_left for player in self.position.players)
        leaders = [player for player in self.position.players if player.cubes_left == fewest]
        if len(leaders) == 1:
            heading = f"{self._has(leaders[0])} {'won' if self.position.winner else 'the lead'}"
        elif len(leaders) < len(self.position.players):
            heading = f"{series(map(self._name, leaders))} share the lead"
        else:
            heading = "Nobody is ahead"
        told = [
            f"{self._has(each)} {counted(each.cubes_left, 'cube')} left to place, and {len(each.cubes)} placed"
            + (f", on {series(each.cubes)}." if each.cubes else ".")
            for each in self._players()
        ]
        return Told(heading, " ".join(told))

    def fleets(self) -> Told:
        told = [f"{self._name(each)}: {'; '.join(map(where, each.ships))}." for each in self._players()]
        return Told("The ships", " ".join(told), shows_board=True)

    def tracks(self) -> Told:
        told = [
            f"{self._has(each)} research {each.research} and dominance {each.dominance}." for each in self._players()
        ]
        goal = breakthrough_at(self.position.player(self.color).cards)
        return Told("Research and dominance", " ".join([*told, f"Research {goal} earns a card.", _DOMINANCE]))

    def held_cards(self) -> Told:
        players = self._players()
        told = [f"{self._has(each)} {series(card.title() for card in each.cards) or 'no card'}." for each in players]
        effects = [f"{card.title()}: {EFFECTS[card]}" for each in players for card in each.cards]
        return Told("The cards that are held", " ".join([*told, "Everyone can see them.", *effects]))

    def market(self) -> Told | None:
        cards = list(dict.fromkeys(words.market(self.position)))
        if not cards:
            return None
        effects = " ".join(f"{card.name}: {card.effect}" for card in cards)
        on_offer = f"On offer are {series(card.name for card in cards)}. A pick takes one, or refreshes them all."
        return Told("The market", f"{on_offer} {effects}")

    def actions_left(self) -> Told | None:
        position = self.position
        if not position.market or position.winner:
            return None
        heading = f"{self._has(position.player(position.turn))} {counted(position.actions, 'action')} left"
        moved, able = series(position.moved) or "no ship", series(position.used_ability) or "none"
        told = f"Moved in this turn: {moved}. Used an ability: {able}."
        return Told(heading, f"{told} A turn has three actions; constructing costs two, and any other one.")

    def square(self) -> Told | None:
        squares = [*self.mentions.squares, *(ship.at for ship in self.mentions.ships if ship.at)][:_MOST_NAMED]
        if not squares:
            planets = series(f"{each.square} ({each.number})" for each in self.position.board.planets.values())
            return Told("The planets", f"With their numbers, they are {planets}.", shows_board=True)
        return Told(f"On {series(squares)}", " ".join(map(self._on, squares)), shows_board=True)

    def _on(self, square: Square) -> str:
        position = self.position
        if planet := position.board.planets.get(square):
            owners = series(self._whose(each) for each in position.players if square in each.cubes)
            free = counted(slots, "free slot") if (slots := free_slots(position, planet)) else "no room for more"
            size = f"whose number is {planet.number}, with room for {counted(planet.slots, 'cube')} in all"
            return f"{square} is a planet {size}. It has {owners or 'no'} cube, and {free}."
        if found := position.ship_at(square):
            owner, ship = found
            return f"{self._has(owner)} ship {ship.id} on {square}, {face(ship.number)}."
        if not BIT[square] & position.board.open:
            return f"{square} is off the map."
        orbited = position.board.planet_orbited(square)
        return f"{square} is empty, and in {f'the orbit of {orbited.square}' if orbited else 'no orbit'}."
