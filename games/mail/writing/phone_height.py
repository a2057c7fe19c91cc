"""About how tall some parts of a letter are on a phone, in pixels. The figures follow from `styles.py`."""

from collections.abc import Iterable
from textwrap import wrap
from typing import NamedTuple

from games.outgoing.parts import AnyPart, Board, Cards, Lines, Offers, Paragraph, Players

# A coached turn is to be under 1,300. The headline and the footer take 100, and an estimate may be 20 short.
ROOM = 1180
_WIDTH = 358
_A_BUTTON_OR_HEADING = 38
_A_PLAYER = 40
_PLAYERS_HEADINGS = 22
_CLOSE_UP = 78


class _Type(NamedTuple):
    letters_a_line: int
    line: int
    margins: int

    def height_of(self, text: str) -> int:
        return len(wrap(text, self.letters_a_line)) * self.line + self.margins


_PLAIN, _SMALL, _CALLOUT = _Type(55, 18, 5), _Type(60, 16, 4), _Type(52, 19, 16)
_CARD, _PLAN = _Type(64, 15, 1), _Type(46, 16, 34)


def height_of(parts: Iterable[AnyPart]) -> int:
    return sum(map(_height_of, parts))


def _height_of(part: AnyPart) -> int:
    match part:
        case Paragraph(text, "quiet" | "strong"):
            return _SMALL.height_of(text)
        case Paragraph(text):
            return _CALLOUT.height_of(text)
        case Lines(items):
            return sum(map(_PLAIN.height_of, items))
        case Board(position):
            return _WIDTH * position.board.height // position.board.width + 12
        case Offers(items):
            return sum(max(_CLOSE_UP, _PLAN.height_of(plan)) for _, _, plan in items)
        case Players(sheets):
            return _PLAYERS_HEADINGS + _A_PLAYER * len(sheets)
        case Cards(cards):
            return sum(_CARD.height_of(f"{card.name} {card.effect}") for card in cards)
    return _A_BUTTON_OR_HEADING
