"""Fitting a coached letter to a phone. Sizes are in pixels, and follow from `styles.py`."""

from typing import NamedTuple

from games.mail.writing.html import card_in_words
from games.mail.writing.html_players import fleet_in_words
from games.mail.writing.letters import Ending, Letter
from games.outgoing.parts import (
    AnyPart,
    Board,
    Button,
    Cards,
    Choices,
    Heading,
    Lines,
    Offers,
    Paragraph,
    Players,
)
from games.picture.drawing import size_of
from games.words import Sheet

# A coached turn is to be under 1,300, and an estimate may be a line or two short.
ROOM = 1268
_WIDTH = 358
_FOOTER = 51
_BUTTON, _SLIM_BUTTON = 58, 40
_CLOSE_UP, _AROUND_AN_OFFER = 65, 14
_PLAYERS_HEADINGS = 22

# In ems, about as the sans-serif fonts of mail have them.
_LETTER_WIDTHS = {
    **dict.fromkeys("ijl'", 0.22),
    **dict.fromkeys(" ftI.,:;!/·", 0.28),
    **dict.fromkeys('r()-"', 0.34),
    **dict.fromkeys("cksvxyzJ", 0.5),
    **dict.fromkeys("ABCDEFGHKNOPQRSTUVXYZw", 0.7),
    **dict.fromkeys("mMW%@", 0.87),
}
_USUAL_LETTER, _SQUARE_LETTER = 0.56, 1.0
# Chinese, Japanese, Korean and emoji begin here.
_FIRST_SQUARE_LETTER = "\u2e80"
_BOLD = 1.08


class _Type(NamedTuple):
    size: float
    line: int
    margins: int
    width: int = _WIDTH

    def height_of(self, text: str) -> int:
        lines, left, space = 0, 0.0, _ems(" ")
        a_line = self.width / self.size
        for word in map(_ems, text.split()):
            if word > left:
                # A word that is longer than a line is broken.
                whole_lines, word = divmod(word, a_line)
                lines, left = lines + 1 + int(whole_lines), a_line
            left -= word + space
        return lines * self.line + self.margins


_HEADLINE = _Type(21 * _BOLD, 26, 20)
_HEADING, _LABEL = _Type(17 * _BOLD, 22, 30), _Type(11, 14, 12)
_TONES = {"plain": _Type(15, 21, 9), "strong": _Type(16 * _BOLD, 21, 0), "quiet": _Type(13, 16, 4)}
_CALLOUT, _ITEM, _CARD = _Type(14, 19, 16, 335), _Type(14, 18, 5), _Type(12.2, 15, 1)
_TITLE, _PLAN = _Type(14 * _BOLD, 20, 0, 272), _Type(13, 16, 0, 272)
_NAME, _FLEET = _Type(14 * _BOLD, 18, 4, 116), _Type(12.2, 15, 3)


def add_ending(letter: Letter) -> None:
    """Add the one of a letter's endings that suits the room that it has left, if it has any."""
    if letter.endings:
        room = ROOM - height_of_letter(letter.headline, letter.parts + letter.after_the_ending)
        ending = _first_fit(letter.endings, room)
        letter.parts += ending.parts + letter.after_the_ending
        letter.choices, letter.endings, letter.after_the_ending = ending.choices, [], []


def _first_fit(endings: list[Ending], room: int) -> Ending:
    """Or the last, if none fits."""
    return next((each for each in endings if _height_of_all(each.parts) <= room), endings[-1])


def height_of_letter(headline: str, parts: list[AnyPart]) -> int:
    return _HEADLINE.height_of(headline) + _height_of_all(parts) + _FOOTER


def _height_of_all(parts: list[AnyPart]) -> int:
    return sum(map(_height_of, parts))


def _height_of(part: AnyPart) -> int:
    match part:
        case Heading(text, is_minor):
            return (_LABEL if is_minor else _HEADING).height_of(text)
        case Paragraph(text, tone):
            return _TONES.get(tone, _CALLOUT).height_of(text)
        case Lines(items):
            return sum(map(_ITEM.height_of, items))
        case Board(position):
            width, height = size_of(position.board)
            return _WIDTH * height // width + 6
        case Offers(items, boards):
            least = _CLOSE_UP if boards else 0
            # The number's badge is as wide as two figures.
            words = (_TITLE.height_of(f"00 {title}") + _PLAN.height_of(plan) for _, title, plan in items)
            return sum(max(least, each) + _AROUND_AN_OFFER for each in words)
        case Players(sheets, coached):
            return _PLAYERS_HEADINGS + sum(_height_of_player(each, each.color in coached) for each in sheets)
        case Cards(cards):
            return sum(_CARD.height_of(" ".join(card_in_words(card))) for card in cards)
        case Choices(items, ready=False):
            # What is to be typed is in a wider font, and is not broken where words are.
            return sum(_ITEM.height_of(f"{'0' * (len(typed) + 3)} {note}") for typed, note in items)
        case Choices(items):
            return _BUTTON * len(items)
        case Button():
            return _BUTTON
    return _SLIM_BUTTON


def _height_of_player(sheet: Sheet, is_coached: bool) -> int:
    fleet = " ".join(fleet_in_words(sheet, is_coached=is_coached))
    return _NAME.height_of(f"{sheet.mark} {sheet.label}") + _FLEET.height_of(fleet)


def _ems(text: str) -> float:
    return sum(
        _LETTER_WIDTHS.get(letter, _USUAL_LETTER if letter < _FIRST_SQUARE_LETTER else _SQUARE_LETTER)
        for letter in text
    )
