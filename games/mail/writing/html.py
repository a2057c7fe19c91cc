"""A letter as HTML, with its boards and graphs as inline pictures."""

import re
from functools import cache
from html import unescape
from itertools import zip_longest
from typing import NamedTuple
from urllib.parse import quote

from games.mail.writing.html_players import players_table
from games.mail.writing.letters import Page
from games.mail.writing.markup import Markup, joined, layout, tag
from games.mail.writing.styles import SHEET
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
from games.picture import board_in_words, board_png, close_up_png
from games.picture.graph import GRAPH_IN_WORDS, graph_png
from games.words import CardLine

_HEAD = f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="format-detection" content="telephone=no, date=no, address=no">
<style>
{SHEET}
</style>
</head>
"""
# Outlook on Windows knows no `max-width`.
_OUTLOOK_OPENS = Markup('<!--[if mso]><table width="560" align="center"><tr><td><![endif]-->')
_OUTLOOK_CLOSES = Markup("<!--[if mso]></td></tr></table><![endif]-->")
_TAG = re.compile("<[^>]*>")
_PICTURE_WIDTH, _CLOSE_UP_WIDTH = 528, 64
# A code this short is one to type. Longer ones are only for checking.
_LONGEST_CODE_TO_TYPE = 20


class HtmlForm(NamedTuple):
    markup: str
    pictures: dict[str, bytes]
    """By their Content-IDs."""

    @property
    def text(self) -> str:
        """What it says."""
        return unescape(_TAG.sub(" ", self.markup.removeprefix(_HEAD)))


def as_html(page: Page, mailto: str, id_suffix: str) -> HtmlForm:
    """`mailto` opens a reply, to which words can be added."""
    writer = _Writer(page, mailto, id_suffix)
    # Nothing comes before the headline, since a mail's first words are its preview in a list.
    frame = layout(
        "frame",
        [tag("td", "band", tag("h1", "headline", page.headline))],
        [tag("td", "sheet", *map(writer.write, page.parts))],
        [tag("td", "footer", _footer(page))],
    )
    body = tag("body", "page", _OUTLOOK_OPENS, frame, _OUTLOOK_CLOSES)
    return HtmlForm(f"{_HEAD}{body}\n</html>", writer.pictures)


def _footer(page: Page) -> Markup:
    items: list[str] = []
    for part in page.footer:
        if items:
            items.append("·")
        if isinstance(part, Link):
            items.append(tag("a", "aside", part.label, href=part.url))
        elif isinstance(part, Paragraph):
            items.append(part.text)
    return joined(tag("div", "", *items), tag("div", "", page.last_line))


class _Writer:
    """Writes the parts of one letter, and collects their pictures."""

    def __init__(self, page: Page, mailto: str, id_suffix: str) -> None:
        self._page, self._mailto, self._id_suffix = page, mailto, id_suffix
        self.pictures: dict[str, bytes] = {}

    def write(self, part: AnyPart) -> Markup:
        match part:
            case Heading(text, is_minor=True):
                return tag("h2", "label", text)
            case Heading(text):
                return tag("h2", "first_heading" if part is self._page.parts[0] else "heading", text)
            case Paragraph(text, tone):
                return tag("p", tone, text)
            case Lines(items, typed):
                return _lines(items, typed=typed)
            case Choices(items, ready):
                return self._choices(items) if ready and self._mailto else _examples(items)
            case Button(label, reply):
                return layout("spaced", [tag("td", "primary", self._reply("on_primary", reply, label), align="center")])
            case Offers(offered, boards):
                return joined(*(self._offer(offer, board) for offer, board in zip_longest(offered, boards)))
            case Cards(cards, is_minor):
                return joined(*(_card(card, "entry" if is_minor else "item") for card in cards))
            case Players():
                return players_table(part)
            case Board(position, recent):
                return self._picture("picture", board_png(position, recent), board_in_words(position), _PICTURE_WIDTH)
            case Graph(course):
                return self._picture("picture", graph_png(course), GRAPH_IN_WORDS, _PICTURE_WIDTH)
            case Code(text):
                return tag("p", "code" if len(text) <= _LONGEST_CODE_TO_TYPE else "digest", text)
            case Link(label, url, is_button=True):
                return tag("div", "", tag("a", "slim", label, href=url))
            case Link(label, url):
                return tag("p", "item", tag("a", "link", label, href=url))
        raise ValueError(f"{part.kind} has no form as HTML")

    def _reply(self, style: str, words: str, *children: str) -> Markup:
        """A link that opens a reply with these words. It holds no block, around which Outlook would break it."""
        body = quote(words.replace("\n", "\r\n"), safe="")
        return tag("a", style, *children, href=f"{self._mailto}&body={body}")

    def _picture(self, style: str, png: bytes, description: str, width: int, **more: str) -> Markup:
        content_id = f"picture{len(self.pictures)}.{self._id_suffix}"
        self.pictures[content_id] = png
        return tag("img", style, src=f"cid:{content_id}", alt=description, width=width, **more)

    def _choices(self, items: list[tuple[str, str]]) -> Markup:
        # A note that is less than a sentence, such as an attack's odds, fits inside its button.
        has_sentences = any(note.endswith((".", '."')) or typed.isdigit() for typed, note in items)
        if len(items) > 1 and not has_sentences:
            return self._row_of_buttons(items)
        return joined(*(self._choice(typed, note) for typed, note in items))

    def _row_of_buttons(self, items: list[tuple[str, str]]) -> Markup:
        """An "or" stands between them, so that a copy of the row cannot be read as a list of orders."""
        row: list[Markup] = []
        for typed, note in items:
            if row:
                row.append(tag("span", "quiet", "or"))
            row.append(self._reply("chip", typed, typed, note and tag("span", "odds", note)))
        return tag("p", "spaced", *row)

    def _choice(self, typed: str, note: str) -> Markup:
        if typed.isdigit():
            link = self._reply("reading_link", typed, tag("b", "number", typed), note)
            return layout("offer", [tag("td", "offer_cell", link)])
        button = self._reply("button", typed, typed)
        if not note:
            return tag("p", "spaced", button)
        return layout("", [tag("td", "choice", button), tag("td", "note", note)])

    def _offer(self, offer: tuple[int, str, str], board: Board | None) -> Markup:
        number, title, plan = offer
        shown = [tag("b", "number", str(number)), tag("b", "offer_title", title), tag("br", ""), plan]
        if board:
            png = close_up_png(board.position, board.recent)
            shown.insert(0, self._picture("close_up", png, "", _CLOSE_UP_WIDTH, align="right"))
        return layout("offer", [tag("td", "offer_cell", self._reply("offer_link", str(number), *shown))])


def _lines(items: list[str], *, typed: bool) -> Markup:
    if typed and items:
        return tag("div", "typed", *(tag("div", "", item) for item in items))
    return joined(*(tag("p", "item", item) for item in items))


def _examples(items: list[tuple[str, str]]) -> Markup:
    lines, lead = [], ""
    for typed, note in items:
        lines.append(tag("p", "item", lead, tag("code", "example", typed), note))
        lead = "" if note else "or"
    return joined(*lines)


def card_in_words(card: CardLine) -> tuple[str, str]:
    return card.name, f"(gambit) {card.effect}" if card.deck == "gambit" else card.effect


@cache
def _card(card: CardLine, style: str) -> Markup:
    name, effect = card_in_words(card)
    return tag("p", style, tag("b", "term", name), effect)
