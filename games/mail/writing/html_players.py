"""The players at a glance, as HTML."""

from functools import cache

from games.mail.writing.markup import Markup, joined, tag
from games.outgoing.parts import Players
from games.words import Sheet
from games.words.state import ShipLine
from rules.names import Color

_LONGEST_TRACK = 6
# More marks than this would not fit on a phone.
_MOST_CUBES_DRAWN = 7


def players_table(players: Players) -> Markup:
    rows = [_headings()]
    for sheet in players.sheets:
        tracks = [
            _cubes(sheet.cubes_left, sheet.color, sheet.mark),
            _track(sheet.research, sheet.color),
            _track(sheet.dominance, sheet.color),
        ]
        name = tag("td", "name", tag("span", sheet.color, sheet.mark), sheet.label)
        fleet = _fleet(sheet, is_coached=sheet.color in players.coached)
        rows += [tag("tr", "", name, *tracks), tag("tr", "", tag("td", "fleet", fleet, colspan=4))]
    return tag("table", "players", *rows, width="100%", cellpadding=0, cellspacing=0)


@cache
def _headings() -> Markup:
    headings = (tag("th", "column", each, width="22%") for each in ("Cubes left", "Research", "Dominance"))
    return tag("tr", "", tag("td", ""), *headings)


@cache
def _cubes(left: int, color: Color, mark: str) -> Markup:
    return tag("td", "track", tag("b", "", str(left)), tag("span", color, mark * min(left, _MOST_CUBES_DRAWN)))


@cache
def _track(value: int, color: Color) -> Markup:
    """It is drawn in characters, which every program shows, and whose shapes tell the value with no colour."""
    filled, unfilled = tag("span", color, "●" * value), tag("span", "unfilled", "○" * (_LONGEST_TRACK - value))
    return tag("td", "track", tag("b", "", str(value)), Markup(filled + unfilled))


def _fleet(sheet: Sheet, *, is_coached: bool) -> Markup:
    ships, cards = fleet_in_words(sheet, is_coached=is_coached)
    return joined(ships, cards and tag("b", "term", cards))


def fleet_in_words(sheet: Sheet, *, is_coached: bool) -> tuple[str, str]:
    """The ships, since some programs leave the picture out of a reply's quote, and the cards."""
    ships = " · ".join(f"{ship.letter}: {ship.number} {_where(ship)}" for ship in sheet.ships)
    if sheet.retired:
        ships += " · retired"
    elif is_coached:
        ships += " · coached"
    return f"{ships} ·" if sheet.cards else ships, ", ".join(card.name for card in sheet.cards)


def _where(ship: ShipLine) -> str:
    """It is short, so that a fleet fits on one line."""
    return f"on {ship.square}" if ship.square else "scrapped"
