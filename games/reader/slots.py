"""The slots of orders that are read from the words themselves.

A finder is given a chart and a place in it. It gives each value that begins there, with the place where that ends.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import takewhile
from operator import ge, le
from typing import TYPE_CHECKING, Any, get_args

from games.reader.context import Scene
from games.reader.meanings import LAST_ACTION, Place, Ship, Side
from games.reader.word_lists import TELLING, listed, weight_of
from games.reader.words import ARROW, ENDS_A_SENTENCE, NEW_LINE, read_words
from rules.cards import COPIES
from rules.decisions import CardDecision
from rules.names import COLORS, FACES, LETTERS, SHIP_NAMES
from rules.squares import BIT

if TYPE_CHECKING:
    from games.reader.phrase_chart import Chart

Found = Iterable[tuple[int, Any]]
Finder = Callable[["Chart", int], Found]

_LONGEST_SERIES = 31
_LONGEST_GAP = 7
_HINT = re.compile(r"[a-z]{4,}|[a-x]?\d\d+|[a-x]\d")
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {said: number for number, word in enumerate(NUMBER_WORDS, 1) for said in (word, str(number))}
_FACES = {said: number for said, number in _NUMBERS.items() if number in FACES}
_CLASSES = {name: number for number, name in SHIP_NAMES.items()} | {"battle station": 1, "station": 1, "flag ship": 2}
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
# Those that are also a cry or a day, as "prima" and "segunda" are, count only with their article.
_FOREIGN_ORDINALS = {
    1: "primero|el primero|la primera|primeiro|o primeiro|a primeira|le premier|la première|il primo|la prima|die erste"
    "|der erste|pierwszy|pierwsza|перший|перша|первый|первая|birinci|第一个|첫번째",
    2: "segundo|el segundo|la segunda|o segundo|le deuxième|la deuxième|il secondo|la seconda|die zweite|der zweite"
    "|drugi|другий|второй|вторая|ikinci|第二个|두번째",
    3: "tercero|el tercero|la tercera|terceiro|o terceiro|a terceira|le troisième|la troisième|il terzo|la terza"
    "|die dritte|der dritte|trzeci|третій|третя|третий|третья|üçüncü|第三个|세번째",
}
_TOOLS = ("curious", "tactical", "flexible", "resourceful", "nomadic", "clever", "relentless", "scrappy", "cruel")
_SIDES = {
    "north": "north|northern|top|upper|up",
    "south": "south|southern|bottom|lower|down",
    "east": "east|eastern|right",
    "west": "west|western|left",
}
_PREPOSITIONS = {"north": "above|over|on top|north", "south": "below|under|underneath|beneath|south"}
_OPEN_RANGES = dict.fromkeys(("or more", "or higher"), ge) | dict.fromkeys(("or less", "or lower"), le)
_DEVICES = (
    "iphone|ipad|phone|mobile|android|ios|galaxy|samsung|samsung galaxy|samsung galaxy smartphone|smartphone|tablet"
    "|blackberry|pixel|mobile phone|android phone|android device|mobile device|outlook|mail for windows|proton mail"
)


class Table:
    """Finds the phrases that are listed."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.values = values
        self.longest = max((len(phrase.split()) for phrase in values), default=0)

    def __call__(self, chart: "Chart", at: int) -> Iterator[tuple[int, Any]]:
        for end in range(at + 1, min(at + self.longest, len(chart.words)) + 1):
            phrase = " ".join(chart.words[at:end])
            if phrase in self.values:
                yield end, self.values[phrase]


COMPASS = Table({side[0]: Place(side=side) for side in get_args(Side)})


def said_as(phrases: Mapping[Any, str]) -> Table:
    """For each value, its phrases with bars between them."""
    return Table({phrase: value for value, listed in phrases.items() for phrase in listed.split("|")})


def converted(slot: str, convert: Callable[[Any], Any]) -> Finder:
    return lambda chart, at: [(end, convert(value)) for end, value in chart.slot(slot, at)]


def series(slot: str, separators: str, fewest: int = 1) -> Finder:
    """Values of another slot in a row. An empty separator lets them stand side by side."""
    between = [separator.split() for separator in separators.split("|")]

    def find(chart: "Chart", at: int) -> Iterator[tuple[int, tuple[Any, ...]]]:
        rows: list[tuple[int, tuple[Any, ...]]] = [(end, (value,)) for end, value in chart.slot(slot, at)]
        for _ in range(_LONGEST_SERIES):
            if not rows:
                return
            yield from ((end, row) for end, row in rows if len(row) >= fewest)
            starts = [(end + len(each), row) for end, row in rows for each in between if chart.says(each, end)]
            rows = [(end, (*row, value)) for start, row in starts for end, value in chart.slot(slot, start)]
            del rows[_LONGEST_SERIES:]

    return find


def phrase_of(name: str) -> str:
    return " ".join(word.text for word in read_words(name).words)


def _capital(chart: "Chart", at: int) -> Found:
    """A letter that cannot be the article, as in "a 5"."""
    return [] if chart.text.typed(at, at + 1) == "a" else chart.slot("letter", at)


def _compass(chart: "Chart", at: int) -> Found:
    """The "s" of "B's" is no side."""
    return COMPASS(chart, at) if len(chart.text.typed(at, at + 1)) == 1 else []


def _bare_r(chart: "Chart", at: int) -> Found:
    """It is short for research if its line goes on. At the end of one, it may be the writer's initial."""
    rest = takewhile(lambda word: word != NEW_LINE, chart.words[at + 1 :])
    return [(at + 1, True)] if chart.words[at] == "r" and any(map(str.isalnum, rest)) else []


def _faces(chart: "Chart", at: int) -> Found:
    rows = series("face_or_range", ",|or|, or|")(chart, at)
    return [(end, tuple(dict.fromkeys(face for faces in row for face in faces))) for end, row in rows]


def _face_or_range(chart: "Chart", at: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    start = at + (chart.words[at] in ("a", "an"))
    for end, low in chart.slot("face", start):
        if _has_a_plus(chart, end):
            yield end + 1, tuple(face for face in FACES if face >= low)
            continue
        yield end, (low,)
        for words, reaches in _OPEN_RANGES.items():
            if chart.says(words.split(), end):
                yield end + 2, tuple(face for face in FACES if reaches(face, low))
        if chart.says(["to"], end) or chart.says(["through"], end) or chart.says([ARROW], end):
            yield from (
                (last, tuple(range(low, high + 1))) for last, high in chart.slot("digit", end + 1) if high > low
            )


def _has_a_plus(chart: "Chart", end: int) -> bool:
    """As "3+" has. Elsewhere a plus is read as "and"."""
    return chart.text.source.startswith("+", chart.text.words[end - 1].end)


def _ships(chart: "Chart", at: int) -> Found:
    """Only bare letters may stand side by side, since "a frigate" and "B f3" are one ship each."""
    listed = series("ship_or_ships", ",|and|, and", fewest=2)
    rows = [(end, row) for end, row in listed(chart, at) if not _ends_in_a_wished_number(chart, end, row)]
    return [*rows, *series("letter_ship", ",|and|, and|", fewest=2)(chart, at)]


def _ends_in_a_wished_number(chart: "Chart", end: int, row: tuple[Ship, ...]) -> bool:
    """In "roll C, 4 please", the 4 is what its writer hopes for."""
    return bool(row[-2].letter) and chart.words[end - 2] == "," and chart.words[end - 1].isdigit()


def _gap(chart: "Chart", at: int) -> Found:
    """A few words that name nothing, give no order and turn nothing down. Only the scorer's forms have it."""
    places = range(at, min(len(chart.words), at + _LONGEST_GAP))
    return [(place + 1, True) for place in takewhile(lambda place: _fills_a_gap(chart.words[place]), places)]


def _fills_a_gap(word: str) -> bool:
    return word not in ENDS_A_SENTENCE and word not in listed("negations") and weight_of(word) < TELLING


def _player(chart: "Chart", at: int) -> Found:
    return chart.players(chart, at)


def players_in(names: Mapping[Any, str]) -> Table:
    """By colour, name or first name. People leave the apostrophe out of "Bob's"."""
    said: dict[str, str] = {color: color for color in COLORS}
    for color, name in names.items():
        whole = phrase_of(name)
        for phrase in (whole, whole.partition(" ")[0]):
            said.setdefault(phrase, color)
    return Table({f"{phrase}s": color for phrase, color in said.items()} | said)


def _own_name(chart: "Chart", at: int) -> Found:
    return chart.own_names(chart, at)


def own_names_in(names: Iterable[str]) -> Table:
    wholes = [phrase_of(name) for name in names]
    # A word of one letter would be a ship.
    parts = [part for whole in wholes for part in whole.split() if len(part) > 1]
    return Table(dict.fromkeys(filter(None, [*wholes, *parts]), True))


def _signature(chart: "Chart", at: int) -> Found:
    initials = {name[0] for name in chart.own_names.values} - {letter.lower() for letter in LETTERS} - {"r"}
    if at and chart.words[at] in initials and chart.text.typed(at, at + 1).isupper():
        return [(at + 1, True)]
    return chart.slot("own_name", at)


def _title(chart: "Chart", at: int) -> Found:
    return chart.titles(chart, at)


def titles_in(titles: Mapping[str, str], choices: Iterable[str]) -> Table:
    """A choice by its title, with its odds or without. A title that two choices share names neither."""
    numbers: dict[str, set[int]] = {}
    for number, script in enumerate(choices, 1):
        title = titles.get(script, "")
        for said in (title, re.sub(r" \(.*?\)", "", title)):
            numbers.setdefault(phrase_of(said).removesuffix(" ,"), set()).add(number)
    return Table({said: min(each) for said, each in numbers.items() if said and len(each) == 1})


def _free_choice(chart: "Chart", at: int) -> Found:
    """The one choice that has a free roll."""
    having_it = [number for number, script in enumerate(chart.scene.choices, 1) if "free" in script.split()]
    return [(at + 1, having_it[0])] if chart.words[at] == "free" and len(having_it) == 1 else []


def _listed_card(slot: str) -> Finder:
    """A card by its place in the mail's list."""

    def find(chart: "Chart", at: int) -> Found:
        cards = dict(enumerate(_cards_listed(chart.scene), 1))
        return [(end, cards[place]) for end, place in chart.slot(slot, at) if cards.get(place) in COPIES]

    return find


def _cards_listed(scene: Scene) -> list[str]:
    """At a pick, they are the numbered choices. When only `end` is left, the mail lists the market."""
    position = scene.position
    if position is None or scene.is_asked:
        return []
    if isinstance(position.asking, CardDecision):
        return [script.removeprefix("take ").split()[0] for script in scene.choices]
    return [] if position.asking or position.actions else list(dict.fromkeys(position.market))


def _clause_ends(chart: "Chart", at: int) -> bool:
    return at == len(chart.words) or chart.words[at] in (*ENDS_A_SENTENCE, ",", "thanks", "please")


def _endearment(chart: "Chart", at: int) -> Found:
    """It closes a clause, since "Love research" is a remark."""
    return [(end, True) for end, _ in chart.slot("fond_name", at) if at and _clause_ends(chart, end)]


def _hint(chart: "Chart", at: int) -> Found:
    return chart.hints(chart, at)


def _odds(chart: "Chart", at: int) -> Found:
    return chart.slot("hint", at) if chart.words[at].isdigit() else []


def hints_in(titles: Mapping[str, str], choices: Iterable[str]) -> Table:
    """A choice by a word of its title, or by a card, that no other choice has."""
    numbers: dict[str, set[int]] = {}
    for number, script in enumerate(choices, 1):
        in_title = [word for word in phrase_of(titles.get(script, "")).split() if _HINT.fullmatch(word)]
        for word in (*in_title, *(word for word in re.findall(r"\w+", script) if word in COPIES)):
            numbers.setdefault(word, set()).add(number)
    return Table({word: min(each) for word, each in numbers.items() if len(each) == 1})


ORDER_SLOTS: dict[str, Finder] = {
    "square": Table({square: square for square in BIT}),
    "square_place": converted("square", Place),
    "square_ship": converted("square", lambda square: Ship(at=square)),
    "squares": series("square_place", ",|and|, and|", fewest=2),
    "letter": Table({letter.lower(): letter for letter in LETTERS}),
    "capital": _capital,
    "bare_r": _bare_r,
    "class": Table(_CLASSES),
    "classes": Table({f"{name}s": number for name, number in (_CLASSES | _FACES).items() if name != "one"}),
    "digit": Table(_FACES),
    "count": Table(_NUMBERS),
    "planet_number": Table({said: number for said, number in _NUMBERS.items() if number >= 7}),
    "multiple": said_as({1: "once|x1|1x", 2: "twice|double|x2|2x", 3: "thrice|triple|x3|3x", 4: "x4|4x", 5: "x5|5x"}),
    "ordinal": Table(_ORDINALS | {"last": -1, "final": -1, "next": 0}),
    "nth_action": Table(_ORDINALS | dict.fromkeys(("last", "final"), LAST_ACTION)),
    "face_or_range": _face_or_range,
    "faces": _faces,
    "side": said_as(_SIDES),
    "preposition": said_as(_PREPOSITIONS | {"east": "right|to the right|east", "west": "left|to the left|west"}),
    "compass": _compass,
    "card_name": Table({card: card for card in COPIES}),
    "tool": Table({card: card for card in _TOOLS}),
    "ships": _ships,
    "letter_ship": converted("letter", lambda letter: Ship(letter=letter)),
    "ship_or_ships": lambda chart, at: [*chart.slot("ship", at), *chart.slot("fleet_part", at)],
    "named_ship": lambda chart, at: [(end, ship) for end, ship in chart.slot("ship", at) if not ship.is_it],
    "one_ship": converted("ship", lambda ship: (ship,)),
    "homes": series("planet", f",|or|or else|, or|, or else|, then|then|{ARROW}|", fewest=2),
    "ranked_homes": series("square_place", ARROW, fewest=2),
    "gap": _gap,
    "player": _player,
    "own_name": _own_name,
    "signature": _signature,
    "title": _title,
    "hint": _hint,
    "odds": _odds,
    "free_choice": _free_choice,
    "card_by_number": _listed_card("count"),
    "card_by_rank": _listed_card("ordinal"),
    "foreign_ordinal": said_as(_FOREIGN_ORDINALS),
    "korean_number": Table({f"{number}번": number for number in FACES}),
    "fond_name": said_as({True: "love|luv|my love|dear|my dear|dearie|mate|pet|hon|pal|buddy|darling|lad"}),
    "endearment": _endearment,
    "device": said_as({True: _DEVICES}),
}
