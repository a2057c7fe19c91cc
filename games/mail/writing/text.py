"""A letter as plain text."""

import re
import textwrap
from collections.abc import Iterator
from functools import cache
from threading import Lock
from urllib.parse import unquote, urlsplit

import msgspec
from cachetools import LRUCache, cached

from games.mail.addressing import token_in_subject
from games.mail.writing.letters import Page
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
    Players,
)
from games.picture import board_text
from games.words import CardLine, Sheet
from games.words.phrases import counted
from rules.position import Position

# Narrow enough to be quoted twice before a mail program breaks a line.
WIDTH = 64
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def sanitize(text: str) -> str:
    """Make text one line, free of controls and dead URLs."""
    return " ".join(_CONTROLS.sub("", without_dead_urls(text)).split())


def as_text(page: Page) -> str:
    parts = [*_with_choices_first(page.parts), *page.footer]
    blocks = [_wrapped(page.headline), *map(_lines_of, parts), _wrapped(page.last_line)]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _with_choices_first(parts: list[AnyPart]) -> Iterator[AnyPart]:
    """A board fills a screen of text, so it goes below the first choices that follow it under the same heading."""
    held: list[AnyPart] = []
    for part in parts:
        if isinstance(part, Board | Heading):
            yield from held
            held = []
        if isinstance(part, Board) or held:
            held.append(part)
        else:
            yield part
        if held and isinstance(part, Offers | Choices | Button):
            board, *below = held
            yield from (*below, board)
            held = []
    yield from held


def _lines_of(part: AnyPart) -> list[str]:
    match part:
        case Heading(text):
            return _wrapped(f"== {text} ==")
        case Paragraph(text):
            return _wrapped(text)
        case Lines(items, typed):
            indent = "    " if typed else ""
            return [line for item in items for line in _wrapped(item, indent, f"{indent}  ")]
        case Choices(items):
            return _choices(items)
        case Button(label, reply):
            return _wrapped(f'{label}: reply "{reply}".')
        case Offers(offered):
            return [line for number, title, plan in offered for line in _numbered(str(number), title, plan)]
        case Cards(cards):
            return [line for card in cards for line in _card(card)]
        case Players(sheets, coached):
            return _listed([_player(sheet, is_coached=sheet.color in coached) for sheet in sheets])
        case Board(position):
            return list(_board(position))
        case Graph():
            # A letter says in sentences what its graph shows.
            return []
        case Code(text):
            return [f"    {sanitize(text)}"]
        case Link(label, url):
            return [*_wrapped(f"{label}:"), *_where_it_leads(url)]
    raise ValueError(f"{part.kind} has no form as text")


def _choices(items: list[tuple[str, str]]) -> list[str]:
    """A note or an "or" stands between any two, so that a copy of the list cannot be read as a list of orders."""
    lines: list[str] = []
    lead = "  "
    for typed, note in items:
        if typed.isdigit():
            lines += _numbered(typed, note)
        else:
            lines += _wrapped(typed, lead, "    ") + _wrapped(note, "      ", "      ")
        lead = "  " if note else "  or "
    return lines


def _numbered(number: str, title: str, more: str = "") -> list[str]:
    return _wrapped(f"[{number}] {title}", "", "    ") + _wrapped(more, "    ", "    ")


@cache
def _card(card: CardLine) -> tuple[str, ...]:
    return tuple(_listed([f"{card.name} ({card.deck}): {card.effect}"]))


def _player(sheet: Sheet, *, is_coached: bool) -> str:
    name = sheet.label
    if sheet.retired:
        name += ", retired"
    elif is_coached:
        name += ", coached"
    facts = [f"{counted(sheet.cubes_left, 'cube')} left", f"research {sheet.research}", f"dominance {sheet.dominance}"]
    return f"{name}: {', '.join([*facts, *(card.name for card in sheet.cards)])}."


# A move's receipt and the next player's turn mail show the same board.
@cached(LRUCache(2), key=msgspec.json.encode, lock=Lock())
def _board(position: Position) -> tuple[str, ...]:
    return tuple(each for line in board_text(position).splitlines() for each in _line_of_a_board(line))


def _line_of_a_board(line: str) -> list[str]:
    is_of_the_grid = not line or line.startswith("|")
    return [line] if is_of_the_grid else _listed([line])


def _where_it_leads(url: str) -> list[str]:
    link = urlsplit(url)
    if link.scheme != "mailto":
        return [url]
    lines = [unquote(link.path)]
    if token := token_in_subject(unquote(link.query)):
        lines.append(f"with #{token} in the subject")
    return lines


def _listed(items: list[str]) -> list[str]:
    return [line for item in items for line in _wrapped(item, "", "  ")]


def _wrapped(text: str, first: str = "", rest: str = "") -> list[str]:
    text = sanitize(text)
    if text and len(first + text) <= WIDTH:
        return [first + text]
    return textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
