"""The ships, squares, cards and players that a question speaks of."""

import re
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Any

from games.reader import descriptions
from games.reader.angles import Angle, angles_in
from games.reader.meanings import Place, Ship, Side
from games.reader.phrase_chart import Chart
from rules.cards import Card
from rules.names import FACES, Color, Square

_LEAST_PERCENTAGE = 11
_ABILITIES = {
    "strike": 1,
    "transport": 2,
    "carry": 2,
    "carried": 2,
    "warp": 3,
    "warped": 3,
    "swap": 3,
    "swapped": 3,
    "modify": 4,
    "modified": 4,
    "maneuver": 5,
    "diagonally": 5,
}
# After a number, these show it to be no ship.
_COUNTED = frozenset(
    {"square", "squares", "space", "spaces", "step", "action", "actions", "cube", "cubes", "ships", "more", "of"}
    | {"things", "moves", "times"}
)
_FOR_A_ROLL = ("roll", "reroll", "reconfigur", "come", "coming", "land", "show", "get", "becom", "into")
_BEFORE_THE_ROLLED_SHIP = frozenset({"my", "with", "from", "in", "option", "choice"})
_MIDDLE = frozenset({"middle", "centre", "center"})
_SIDES: dict[str, Side] = {
    "top": "north",
    "upper": "north",
    "bottom": "south",
    "lower": "south",
    "left": "west",
    "right": "east",
}
_BEFORE_A_CHOICE = frozenset({"option", "choice", "suggestion", "plan"})
_BEFORE_A_SHIP = frozenset({"a", "my", "the", "his", "her", "their", "s", "good", "that"})
_THE_WRITER = frozenset({"i", "im", "ive", "my", "me", "mine"})
_THE_OTHERS = frozenset(
    {"he", "she", "they", "his", "her", "their", "him", "opponent", "opponents", "enemy", "bot", "other"}
)


@dataclass(frozen=True)
class Mentions:
    ships: tuple[Ship, ...] = ()
    """A square by itself is not among these, though a ship may stand on it."""
    squares: tuple[Square, ...] = ()
    cards: tuple[Card, ...] = ()
    abilities: tuple[int, ...] = ()
    """Each by the number of the ship that has it."""
    players: tuple[Color, ...] = ()
    """Those who are named, or else the writer or the others, as the pronouns say."""
    choices: tuple[int, ...] = ()
    """The numbers that may stand for the mail's numbered turns."""
    percentages: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()
    """The numbers that a roll is hoped to give."""
    zones: tuple[str, ...] = ()
    """The time zones of the cities and regions."""
    angles: frozenset[Angle] = frozenset()
    words: frozenset[str] = frozenset()

    @property
    def every_square(self) -> tuple[Square, ...]:
        """With those by which a ship is described."""
        return tuple(dict.fromkeys((*self.squares, *(ship.at for ship in self.ships if ship.at))))


def mentions_in(chart: Chart) -> Mentions:
    ships: list[Ship] = []
    squares: list[Square] = []
    at = 0
    while at < len(chart.words):
        end, ship = max(chart.slot("named_ship", at), key=lambda found: found[0], default=(at + 1, None))
        if ship and ship == Ship(at=ship.at) and ship.at:
            squares.append(ship.at)
        elif ship and _is_meant_as_a_ship(chart, at, end):
            ships.append(ship)
        at = end
    abilities = [_ABILITIES[word] for word in chart.words if word in _ABILITIES]
    return Mentions(
        ships=tuple(ships),
        squares=tuple(dict.fromkeys((*squares, *_described_planets(chart)))),
        cards=_cards(chart),
        abilities=tuple(abilities),
        players=_players(chart),
        choices=_choices(chart),
        percentages=_percentages(chart),
        faces=_faces(chart),
        zones=(*_values(chart, "city"), *_values(chart, "region")),
        angles=angles_in(chart.words),
        words=frozenset(chart.words),
    )


def _percentages(chart: Chart) -> tuple[int, ...]:
    """Nothing else in a turn mail is as large, so a large number needs no sign."""
    numbers = [(int(word), after) for word, after in pairwise([*chart.words, ""]) if re.fullmatch(r"[0-9]{1,3}", word)]
    return tuple(number for number, after in numbers if after in ("%", "percent") or number >= _LEAST_PERCENTAGE)


def _faces(chart: Chart) -> tuple[int, ...]:
    """They follow the last word for a roll, since in "roll my 2 and get a 5" the first number is the ship's."""
    words = chart.words
    start = max((at for at, word in enumerate(words) if word.startswith(_FOR_A_ROLL)), default=len(words))
    wished = takewhile(lambda word: word not in _BEFORE_THE_ROLLED_SHIP, words[start:])
    return tuple(sorted({face for word in wished for face in FACES if word == str(face)}))


def _described_planets(chart: Chart) -> list[Square]:
    """As "the middle planet" is, or "top middle", which is the middle one of its row."""
    position = chart.scene.position
    if position is None:
        return []
    pairs = [{*pair} for pair in pairwise(chart.words) if not _MIDDLE.isdisjoint(pair)]
    if sides := [side for word, side in _SIDES.items() if any(word in pair for pair in pairs)]:
        row = sorted(descriptions.planets(Place(side=sides[0], is_planet=True), position))
        return [row[len(row) // 2]] if len(row) % 2 else []
    places = [each for each in _values(chart, "planet") if (each.is_central or each.second_side) and not each.square]
    fitting = [descriptions.planets(each, position) for each in places]
    return [min(each) for each in fitting if len(each) == 1][:1]


def _cards(chart: Chart) -> tuple[Card, ...]:
    """Beside a card that is spelt out, "at the moment" is no misspelt Momentum."""
    cards, typed = _values(chart, "card_name"), chart.text.source.casefold()
    return tuple(card for card in cards if card in typed) or cards


def _choices(chart: Chart) -> tuple[int, ...]:
    """A bare number is taken for one, unless the word before it makes a ship of it."""
    words = ["", *chart.words]
    bare = [word for before, word in pairwise(words) if word.isdigit() and before not in _BEFORE_A_SHIP]
    numbered = (*_values(chart, "nth"), *_values(chart, "rank"))
    if numbered and "and" not in words and "or" not in words:
        return numbered
    return (*numbered, *(int(word) for word in bare if len(word) == 1))


def _is_meant_as_a_ship(chart: Chart, start: int, end: int) -> bool:
    typed = chart.text.typed(start, end)
    is_the_article = typed in ("a", "a ship") or (
        typed == "A" and start == 0 and chart.words[1:2] not in (["can"], ["cant"])
    )
    is_a_pronoun = typed.casefold() in ("one", "the one", "this one", "that one", "mine")
    is_a_count = typed in ("two", "three") or not _COUNTED.isdisjoint(chart.words[end - 1 : end + 1])
    is_a_choice = typed.isdigit() and start > 0 and chart.words[start - 1] in _BEFORE_A_CHOICE
    is_ruled_out = start == 1 and chart.words[0] == "not"
    return not (is_the_article or is_a_pronoun or is_a_count or is_a_choice or is_ruled_out)


def _values(chart: Chart, slot: str) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(value for at in range(len(chart.words)) for _, value in chart.slot(slot, at)))


def _players(chart: Chart) -> tuple[Color, ...]:
    scene = chart.scene
    if named := [color for color in _values(chart, "player") if color in scene.names]:
        return tuple(named)
    if _THE_OTHERS.intersection(chart.words) and not ("they" in chart.words and "my" in chart.words):
        return tuple(color for color in scene.names if color != scene.color)
    return (scene.color,) if _THE_WRITER.intersection(chart.words) else ()
