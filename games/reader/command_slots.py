"""The slots of commands that are read from the words themselves. A name or a note keeps the form it was typed in."""

import calendar
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any
from zoneinfo import available_timezones

from games.reader.forms import VOCABULARY
from games.reader.slots import Finder, Found, Table, converted, phrase_of, said_as, series
from games.reader.times import DAY, HOUR, MINUTE, Day
from games.reader.words import LETTER, NEW_LINE, SEMICOLON, WRAPPED
from rules.bots import LEVELS
from rules.maps import MAPS
from rules.names import COLORS

if TYPE_CHECKING:
    from games.reader.phrase_chart import Chart

USUAL_BOT = "captain"
MOST_WORDS_IN_A_NAME = 4

_OFF = "off|no|none|never|end|stop|cancel"
_UNITS = {"s": 1, "m": MINUTE, "h": HOUR, "d": DAY, "w": 7 * DAY}
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10, "twelve": 12}
_LENGTH = (
    rf"(?P<count>\d{{1,6}}(?:\.\d+)?|(?:{'|'.join(_COUNTS)})(?= )) ?"
    r"(?P<unit>s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
)
_NAME_WORD = rf"(?:(?:\w\w?|mrs|prof)\.(?= )|(?:{LETTER}|['’_-])+(?:\.\w+)*)"
_NAME = re.compile(rf"{_NAME_WORD}(?: {_NAME_WORD}){{0,{MOST_WORDS_IN_A_NAME - 1}}}", re.IGNORECASE)
_CODE = re.compile(r"\b[a-z0-9]{10}\b")
_COUNTED = (["cubes"], ["players"], ["bots"], ["bot"])
_CONTINENTS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Pacific/")
_REGIONS = {
    "Europe/London": "uk|england|scotland|wales|britain|british|bst",
    "Europe/Paris": "france|cet|cest|central european",
    "Europe/Berlin": "germany",
    "Europe/Madrid": "spain",
    "Europe/Rome": "italy",
    "Europe/Warsaw": "poland",
    "America/New_York": "eastern|est|edt|east coast",
    "America/Los_Angeles": "pacific|pst|pdt|california|west coast",
    "Asia/Kolkata": "india",
    "Asia/Shanghai": "china|beijing",
    "Asia/Tokyo": "japan|jst",
    "Pacific/Auckland": "new zealand",
}
_ROUGH_LENGTHS = {
    DAY: "another day|extra day|one more day",
    2 * DAY: "couple of days|couple days|couple more days|couple of extra days|weekend",
    4 * DAY: "few days|few more days|several days",
    7 * DAY: "all week|another week|extra week",
    14 * DAY: "fortnight|couple of weeks|couple weeks",
    30 * DAY: "a month|one month|1 month",
}
_QUOTES = '"“”«»„'
# These end a name, unless a player's own name goes on with them.
_NO_NAME = frozenset(VOCABULARY["no_name"].split())


def typed_as(pattern: str, convert: Callable[[re.Match[str]], Any]) -> Finder:
    """Finds the words that were typed in a pattern. `convert` gives None for those that are not valid."""
    compiled = re.compile(rf"(?:{pattern})(?!\w)", re.IGNORECASE)

    def find(chart: "Chart", at: int) -> Found:
        found = compiled.match(chart.text.source, chart.text.words[at].start)
        if found is None or (value := convert(found)) is None or found.end() not in chart.word_ending_at:
            return []
        return [(chart.word_ending_at[found.end()] + 1, value)]

    return find


def _seconds(found: re.Match[str]) -> int:
    count = found["count"].lower()
    return round(float(_COUNTS.get(count, count)) * _UNITS[found["unit"][0].lower()])


def _time_of_day(found: re.Match[str]) -> str | None:
    hour, minute, half = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
    if hour > (12 if half else 24) or minute > 59:
        return None
    hour = hour % 12 + 12 * (half == "p") if half else hour % 24
    return f"{hour:02}:{minute:02}"


def _lengths(usual_unit: int) -> Finder:
    """A bare number counts in the usual unit."""

    def find(chart: "Chart", at: int) -> Found:
        return chart.slot("length", at) or [(end, count * usual_unit) for end, count in chart.slot("whole", at)]

    return find


def _clock(chart: "Chart", at: int) -> Found:
    """The longest row of up to three lengths. In "clock 3 days 4 cubes", the 4 is not one of them."""
    rows = series("clock_part", ",|and|")(chart, at)
    return [(end, row) for end, row in rows if len(row) <= 3]


def _end_of_line(chart: "Chart", at: int) -> int:
    return next((end for end in range(at, len(chart.words)) if chart.words[end] == NEW_LINE), len(chart.words))


def _rest(chart: "Chart", at: int) -> Found:
    """The rest of the line, with any quotes and brackets at its ends."""
    end, source = _end_of_line(chart, at), chart.text.source
    if end == at or chart.words[at] == ":":
        return []
    stop = chart.text.words[end].start if end < len(chart.words) else len(source)
    return [(end, " ".join(source[chart.text.words[at - 1].end : stop].split()))]


def _all_that_follows(chart: "Chart", at: int) -> Found:
    """The rest of the text, with its lines."""
    typed = chart.text.source[chart.text.words[at - 1].end :].replace(WRAPPED, " ").lstrip(": \n").rstrip()
    return [(len(chart.words), typed)] if typed else []


def _remark(chart: "Chart", at: int) -> Found:
    """ "Note that", "note taken" and "please note" are said to the reader, and "note off" has a form of its own."""
    said = " ".join(chart.words[at : _end_of_line(chart, at)]).rstrip(". ")
    is_to_the_reader = chart.words[at] in ("that", "taken") or chart.says(["please", "note"], at - 2)
    return [] if is_to_the_reader or said in _OFF.split("|") else _rest(chart, at)


def _heading(chart: "Chart", at: int) -> Found:
    """A title is in quotes, or else ends at the first comma, invitee or map."""
    source, start = chart.text.source, chart.text.words[at].start
    if source[start - 1] in _QUOTES:
        quoted = re.split(f"[{_QUOTES}\n]", source[start:], maxsplit=1)[0]
        inside = [place for place, word in enumerate(chart.text.words) if start <= word.start < start + len(quoted)]
        return [(inside[-1] + 1, quoted.strip())]
    end = at
    while end < len(chart.words) and not _ends_a_title(chart, end):
        end += 1
    is_a_lead = chart.words[at] in (":", "called", "named")
    return [(end, chart.text.typed(at, end).rstrip("."))] if end > at and not is_a_lead else []


def _ends_a_title(chart: "Chart", at: int) -> bool:
    word, typed = chart.words[at], chart.text.typed(at, at + 1)
    names_a_map = word == "on" and any(value in (*MAPS, "random") for _, value in chart.slot("map", at + 1))
    return word in (SEMICOLON, NEW_LINE, "with", "invite", "inviting") or typed == "," or "@" in word or names_a_map


def _names(chart: "Chart", at: int) -> Iterator[tuple[int, str]]:
    """Each run of words that has the shape of a name."""
    for end in range(at + 1, min(len(chart.words), at + 2 * MOST_WORDS_IN_A_NAME) + 1):
        typed = chart.text.typed(at, end)
        is_cut_short = re.match(r"[-_.]\w", chart.text.source[chart.text.words[end - 1].end :][:2])
        if _NAME.fullmatch(typed) and not is_cut_short and NEW_LINE not in chart.words[at:end]:
            yield end, typed


def _name(chart: "Chart", at: int) -> Found:
    """A name that someone chooses. Capitals tell "name Robin Hood" from "Name that tune"."""
    names = [
        (end, typed)
        for end, typed in _names(chart, at)
        if chart.words[at] not in _NO_NAME and not any(word.islower() for word in typed.split()[1:])
    ]
    return names[-1:] or _plain_names(chart, at)[:1]


def _new_name(chart: "Chart", at: int) -> Found:
    """After "as" nothing but a name is likely, so it needs no capitals."""
    return _plain_names(chart, at)[-1:] if chart.text.typed(at, at + 1).islower() else _name(chart, at)


def _wished_name(chart: "Chart", at: int) -> Found:
    """In loose words, only a capital shows a name. The one that the writer has already is not wished for."""
    own = {name.casefold() for name in chart.scene.own_names[-1:]}
    return [(end, typed) for end, typed in _name(chart, at) if typed[0].isupper() and typed.casefold() not in own]


def _plain_names(chart: "Chart", at: int) -> list[tuple[int, str]]:
    if chart.words[at].isdigit() or chart.words[at] in _NO_NAME:
        return []
    return [(end, typed) for end, typed in _names(chart, at) if not _NO_NAME & set(typed.casefold().split())]


def _person(chart: "Chart", at: int) -> Found:
    """An address, or a name. Where both Tom and Tom Quick play, "Tom Quick" is the second, and no quick game."""
    if "@" in chart.words[at]:
        return chart.slot("address", at)
    if chart.slot("bots", at):
        return []
    known = [(end, typed) for end, typed in _names(chart, at) if typed in chart.players_named]
    plain = _plain_names(chart, at)
    # A mail program pastes an address after its owner's name.
    pasted = [found for end, _ in plain if _is_in_brackets(chart, end) for found in chart.slot("address", end)]
    longest_known = known[-1][0] if known else 0
    return pasted or [
        *known[-1:],
        *(each for each in plain if each[0] > longest_known and not _has_length(chart, each)),
    ]


def _has_length(chart: "Chart", name: tuple[int, str]) -> bool:
    """Whether its last word is the number in "Bob 2 days", or in "Bob 4 cubes"."""
    end, typed = name
    counts_something = bool(chart.slot("length", end - 1)) or chart.words[end : end + 1] in _COUNTED
    return len(typed.split()) > 1 and chart.words[end - 1][0].isdigit() and counts_something


def _is_in_brackets(chart: "Chart", at: int) -> bool:
    return at < len(chart.words) and chart.words[at].startswith("<")


def names_to_look_up(chart: "Chart") -> set[str]:
    return {typed for at in range(len(chart.words)) for _, typed in _names(chart, at)}


def _address(chart: "Chart", at: int) -> Found:
    if "@" not in chart.words[at] or "://" in chart.words[at]:
        return []
    return [(at + 1, chart.text.typed(at, at + 1).rpartition("<")[2].removesuffix(">"))]


def _others_addresses(chart: "Chart", at: int) -> Found:
    """Every address from here on but the writer's own, which may be in their signature."""
    found = [(end, each) for start in range(at, len(chart.words)) for end, each in chart.slot("address", start)]
    others = dict.fromkeys(each for _, each in found if each.casefold() != chart.scene.own_address)
    return [(at + 1, tuple(others))] if others and chart.slot("address", at) else []


def _known_player(chart: "Chart", at: int) -> Found:
    return [(end, typed) for end, typed in _names(chart, at) if typed in chart.players_named][-1:]


@cache
def _cities() -> Table:
    zones = sorted(zone for zone in available_timezones() if zone.startswith(_CONTINENTS))
    return Table({phrase_of(zone.rpartition("/")[2].replace("_", " ")): zone for zone in zones})


def _codes(chart: "Chart", at: int) -> Found:
    """An id, a join code, or those in a link."""
    word = chart.text.typed(at, at + 1).casefold()
    codes = tuple(_CODE.findall(word)[-10:])
    is_code = _CODE.fullmatch(word) and word not in ("invitation", "tournament")
    return [(at + 1, codes)] if is_code or "://" in word else []


def _map(chart: "Chart", at: int) -> Found:
    """Any name with a hyphen may be a misspelt map, which the service then names."""
    return list(_MAPS(chart, at))[-1:] or _HYPHENATED(chart, at)


def _bots() -> Table:
    counts = {"": 1, "a ": 1, "an ": 1, "the ": 1, "2 ": 2, "two ": 2, "3 ": 3, "three ": 3}
    said = {"bot": USUAL_BOT}
    for level in LEVELS:
        said |= dict.fromkeys((f"{level} bot", f"bot {level}", f"bot : {level}"), level)
    return Table(
        {
            f"{article}{name}{'s' if count > 1 else ''}": (level,) * count
            for article, count in counts.items()
            for name, level in said.items()
        }
    )


def _calendar_names(names: list[str], first: int) -> Table:
    """Each name, and the short forms of it."""
    return Table(
        {name[:size].lower(): number for number, name in enumerate(names, first) for size in range(3, len(name) + 1)}
    )


_MAPS = Table({phrase_of(name): name for name in (*MAPS, "random")})
_HYPHENATED = typed_as(r"(?!knock-out|\w+-player)[a-z]+(?:-\w+)+", lambda found: found[0])

COMMAND_SLOTS: dict[str, Finder] = {
    "word": typed_as("[a-z]+", lambda found: found[0]),
    "whole": typed_as(r"\d{1,6}", lambda found: int(found[0])),
    "digits": typed_as(r"\d[\d ]{0,30}\d", lambda found: found[0]),
    "length": typed_as(_LENGTH, _seconds),
    "days": converted("whole", lambda count: count * DAY),
    "lead": _lengths(HOUR),
    "leads": series("lead", ",|and|, and|"),
    "clock_part": _lengths(DAY),
    "clock": _clock,
    "time": typed_as(r"(\d\d?)(?:[:.h](\d\d))?(?: ?([ap])\.?m)?", _time_of_day),
    "date": typed_as(r"(\d{4})-(\d\d)-(\d\d)", lambda found: Day(int(found[3]), int(found[2]), int(found[1]))),
    "day_number": typed_as(r"(\d\d?)(?:st|nd|rd|th)?", lambda found: int(found[1])),
    "year": typed_as(r"\d{4}", lambda found: int(found[0])),
    "month": _calendar_names(list(calendar.month_name)[1:], 1),
    "weekday": _calendar_names(list(calendar.day_name), 0),
    "zone": typed_as(
        r"(?:utc|gmt) ?[+-][\d:]+|[a-z_]+(?:/[\w+-]+){0,2}(?: (?!please|thanks)[a-z]+)?", lambda found: found[0]
    ),
    "rest": _rest,
    "all_that_follows": _all_that_follows,
    "remark": _remark,
    "heading": _heading,
    "name": _name,
    "new_name": _new_name,
    "wished_name": _wished_name,
    "person": _person,
    "one_person": converted("person", lambda person: (person,)),
    "address": _address,
    "one_address": converted("address", lambda address: (address,)),
    "others_addresses": _others_addresses,
    "known_player": _known_player,
    "city": lambda chart, at: _cities()(chart, at),
    "region": said_as(_REGIONS),
    "rough_length": said_as(_ROUGH_LENGTHS),
    "offset": typed_as(r"(?:utc|gmt) ?[+-]\d\d?", lambda found: found[0]),
    "level": Table({level: level for level in LEVELS}),
    "code": typed_as(_CODE.pattern, lambda found: found[0].lower()),
    "codes": _codes,
    "map": _map,
    "bots": _bots(),
    "colour": Table({color: color for color in COLORS}),
    "cards": series("card_name", ",|and|, and|then|, then|"),
    "switch": said_as({True: "on", False: "off|no|stop"}),
    "default": said_as({True: "default|defaults|default :|defaults :"}),
    "setting": said_as({"ask": "ask", "never": "never", "always": "always", "when_losing": "when lose"}),
    "timeout": Table({each: each for each in ("autopilot", "forfeit", "claim")}),
    "pace": Table({each: (each,) for each in ("fast", "normal", "slow")}),
    "quick": said_as({True: "quick"}),
    "public": said_as({True: "public"}),
    "rated": said_as({True: "rated"}),
    "mail_choice": said_as(
        {"every_turn": "every turn", "digest": "digest|daily digest|daily", "none": "none|off", "on": "on"}
    ),
    "mail_scope": said_as({"this game": "this game|here", "all games": "all games|all"}),
    "mail_kind": Table({each: each for each in ("reminders", "invitations")}),
}
