"""Answers about what there is: ships, held cards, squares and the score."""

from collections import Counter

from games import words
from games.answers.manual import Told
from games.reader.meanings import Ship as Described
from games.reader.mentions import Mentions
from games.words.phrases import Names, called, counted, face, series, whose
from rules.board import Planet
from rules.cards import ABILITIES, EFFECTS, breakthrough_at
from rules.engine.cubes import cube_sites, free_slots, ships_in
from rules.names import SHIP_NAMES, Color, Square
from rules.position import Player, Position, Ship
from rules.squares import BIT, squares_of

_MOST_NAMED = 3
_DOMINANCE = "Dominance rises with a kill, and falls with a lost ship, never below 1. At 6 it places a cube."
_HOW_TO_USE = {
    1: 'It is fought like any attack, and the 1 can still move or attack, before or after. Write "strike A d4".',
    2: "It lifts the passenger, makes its usual move but no attack, and drops it on a square around it, corners too. "
    'The passenger can still move. Write "A carries B to c3, drop at c4".',
    3: 'Both must be on the map, at any distance, and both can still move. Write "swap A with B".',
    4: 'It keeps the new number. It has that range at once, and that ability next turn. Write "modify A to 5".',
    5: "Any step of its usual move may be diagonal, and counts as one square. No other ship can do that.",
    6: 'It keeps whatever comes, which is never a 6, and can still move. Write "reconfigure A free".',
}


def about_abilities(mentions: Mentions, fleet: list[Ship]) -> Told | None:
    lettered = [ship.number for ship in fleet if any(each.letter == ship.id for each in mentions.ships)]
    numbered = [ship.number for ship in mentions.ships if ship.number]
    numbers = list(dict.fromkeys([*mentions.abilities, *numbered] or lettered))[:_MOST_NAMED]
    if not numbers:
        return None
    told = [f"A {number} is the {SHIP_NAMES[number]}. {ABILITIES[number]} {_HOW_TO_USE[number]}" for number in numbers]
    heading = f"The {series(SHIP_NAMES[number] for number in numbers)}"
    return Told(heading, f"{' '.join(told)} A ship can use its ability once a turn, at no extra action.")


def not_yet(position: Position, asker: Color, names: Names, mentions: Mentions) -> str:
    """It is empty unless the asker wonders whether they have won, and nobody has."""
    if position.waiting is None or mentions.players != (asker,) or mentions.words.isdisjoint({"win", "won", "winner"}):
        return ""
    return f"Nobody has won yet, and it is {whose(position.waiting.player, asker, names)} turn."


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
        so_far = not_yet(self.position, self.color, self.names, self.mentions)
        return Told(heading, " ".join(filter(None, [so_far, *told])))

    def fleets(self) -> Told:
        told = [f"{self._name(each)}: {'; '.join(map(where, each.ships))}." for each in self._players()]
        if "strength" in self.mentions.angles:
            told.insert(
                0, "The highest number is the fastest and the weakest in a fight, and the lowest the strongest."
            )
        return Told("The ships", " ".join(told), shows_board=True)

    def tracks(self) -> Told:
        told = [
            f"{self._has(each)} research {each.research} and dominance {each.dominance}." for each in self._players()
        ]
        goal = breakthrough_at(self.position.player(self.color).cards)
        to_go = max(0, goal - self.position.player(self.color).research)
        card = f"An action adds 1 research, and {goal} earns a card, so you need {to_go or 'no'} more."
        return Told("Research and dominance", " ".join([*told, card, _DOMINANCE]))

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
        copies = Counter(card.title() for card in self.position.market)
        listed = series(
            name if count == 1 else f"{count} copies of {name} (listed once)" for name, count in copies.items()
        )
        on_offer = (
            f"It always has six cards: now {listed}. A pick, earned by a cube or by research, takes one or refreshes "
            "them all. A card that is taken is replaced at once."
        )
        return Told("The market", f"{on_offer} {effects}")

    def actions_left(self) -> Told | None:
        position = self.position
        if not position.market or position.winner:
            return None
        heading = f"{self._has(position.player(position.turn))} {counted(position.actions, 'action')} left"
        moved, able = series(position.moved) or "no ship", series(position.used_ability) or "none"
        told = f"Moved in this turn: {moved}. Used an ability: {able}."
        return Told(
            heading,
            f"{told} Constructing costs two, an attack or any other action one, and an ability none.",
        )

    def square(self) -> Told | None:
        squares = self.mentions.every_square[:_MOST_NAMED]
        if not squares:
            planets = "; ".join(map(self._in_brief, self.position.board.planets.values()))
            return Told("The planets", f"With their numbers and whose cubes they hold: {planets}.", shows_board=True)
        return Told(f"On {series(squares)}", " ".join(map(self._on, squares)), shows_board=True)

    def _in_brief(self, planet: Planet) -> str:
        owners = series(self._name(each) for each in self.position.players if planet.square in each.cubes)
        return f"{planet.square} ({planet.number}) {owners}".rstrip()

    def _on(self, square: Square) -> str:
        position = self.position
        if planet := position.board.planets.get(square):
            owners = series(
                whose(each.color, self.color, self.names) for each in position.players if square in each.cubes
            )
            free = counted(slots, "free slot") if (slots := free_slots(position, planet)) else "no room for more"
            size = f"{square} is a planet numbered {planet.number}: ships in its orbit must add up to that to build."
            is_open = planet in cube_sites(position, position.player(self.color))
            usable = ", which you may use" if is_open else ""
            held = f"It takes {counted(planet.slots, 'cube')} in all, and has {owners or 'no'} cube and {free}{usable}."
            return f"{size} {held} {self._in_orbit(planet)}"
        if not BIT[square] & position.board.open:
            return f"{square} is off the map."
        orbited = position.board.planet_orbited(square)
        orbit = f"the orbit of {orbited.square}" if orbited else "no orbit"
        if found := position.ship_at(square):
            owner, ship = found
            return f"{self._has(owner)} ship {ship.id} on {square}, {face(ship.number)}, in {orbit}."
        return f"{square} is empty, and in {orbit}."

    def _in_orbit(self, planet: Planet) -> str:
        told = []
        for player in self._players():
            if ships := ships_in(player, planet.orbit):
                listed = series(f"{ship.id} ({ship.number})" for ship in ships)
                total = sum(ship.number for ship in ships)
                told.append(f"{whose(player.color, self.color, self.names)} {listed}, making {total}")
        ships_there = f"There: {'; '.join(told)}." if told else "No ship is there."
        return f"Its orbit is {series(squares_of(planet.orbit))}. {ships_there}"
