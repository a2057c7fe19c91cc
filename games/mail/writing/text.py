"""A letter as plain text.

Replies quote our mail, and some programs mark no quote. So whatever could be read as an order or a command stands
behind a bar, which the reader of replies takes for a quotation mark.
"""

import re
import textwrap
from collections.abc import Iterable
from urllib.parse import unquote, urlsplit

from games.mail.addressing import token_in_subject
from games.mail.reading import OUR_MAIL_BEGINS, OUR_MAIL_ENDS, could_be_read
from games.mail.reading.quotes import letters
from games.mail.writing.links import without_dead_urls
from games.outgoing.parts import (
    AnyPart,
    Board,
    Button,
    Cards,
    Choices,
    Code,
    Graph,
    Heading,
    Lines,
    Link,
    Offers,
    Paragraph,
    Score,
)
from games.picture import board_text
from games.words import CardLine, who
from rules.names import COLORS

# Narrow enough to be quoted twice before a mail program breaks a line.
WIDTH = 64
BAR = "| "

_OUR_LAST_LINE = re.compile(r"[\W_]*".join(letters(OUR_MAIL_ENDS)), re.IGNORECASE)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def sanitize(text: str) -> str:
    """Make text one line, free of controls, dead URLs and our closing line, with which a quote could be ended early."""
    return " ".join(_OUR_LAST_LINE.sub("…", _CONTROLS.sub("", without_dead_urls(text))).split())


def as_text(headline: str, parts: Iterable[AnyPart]) -> str:
    blocks = [[OUR_MAIL_BEGINS], _prose(headline), *map(_lines_of, parts), [OUR_MAIL_ENDS]]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _lines_of(part: AnyPart) -> list[str]:
    match part:
        case Heading(text):
            return _prose(f"== {text} ==")
        case Paragraph(text):
            return _prose(text)
        case Lines(items):
            return [line for item in items for line in _barred(item)]
        case Choices(items):
            return [line for typed, note in items for line in _barred(typed) + _barred(note, "    ")]
        case Button(label, reply):
            return _prose(f'{label}: reply "{reply}".')
        case Cards(cards):
            return [line for card in cards for line in _card(card)]
        case Offers(offered):
            return [
                line
                for number, title, plan in offered
                for line in _barred(f"[{number}] {title}") + _barred(plan, "    ")
            ]
        case Score(seats):
            return _barred(
                f"Cubes left: {', '.join(f'{who(color, {color: name})} {left}' for color, name, left in seats)}"
            )
        case Board(position):
            lines = board_text(position).splitlines()
            return [each for line in lines for each in ([line] if line[:1] in "|" else _barred(line))]
        case Graph(course):
            lines_drawn = zip(COLORS, zip(*course, strict=True), strict=False)
            told = (f"{color}: {' '.join(f'{chance:.0%}' for chance in chances)}" for color, chances in lines_drawn)
            return [line for each in told for line in _barred(each)]
        case Code(text):
            return [f"{BAR}  {sanitize(text)}"]
        case Link(label, url):
            return [*_prose(f"{label}:"), *(_where_to_write(url) if url.startswith("mailto:") else [url])]
    raise ValueError(f"{part.kind} has no form as text")


def _where_to_write(mailto: str) -> list[str]:
    link = urlsplit(mailto)
    token = token_in_subject(unquote(link.query))
    return [unquote(link.path), *([f"with #{token} in the subject"] if token else [])]


def _prose(text: str) -> list[str]:
    lines = _wrapped(text, "", "")
    return _wrapped(text, BAR, BAR) if any(map(could_be_read, lines)) else lines


def _barred(text: str, indent: str = "") -> list[str]:
    return _wrapped(text, BAR + indent, BAR + (indent or "  "))


def _wrapped(text: str, first: str, rest: str) -> list[str]:
    return textwrap.wrap(sanitize(text), WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def _card(card: CardLine) -> list[str]:
    return _barred(f"{card.name} ({card.deck}): {card.effect}")
