"""The answers that do not depend on a game. They are the manual's page of questions, so that each is written once."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_ENTRY = re.compile(r"^### (.+)\n<!-- topics: (.+) -->\n((?:.+\n)+)", re.MULTILINE)
_CARD = re.compile(r"^\| (\w+) \|(?: \d+ \|)? (.+) \|$", re.MULTILINE)
_LINK = re.compile(r"\[([^][]+)\]\([^()]+\)")


class Told(NamedTuple):
    """One answer."""

    heading: str
    text: str
    offers: tuple[str, ...] = ()
    """Orders that the question spoke of, and that could be played now, in the notation."""
    shows_board: bool = False

    def __str__(self) -> str:
        stop = "" if self.heading.endswith(("?", "!")) else "."
        return f"{self.heading}{stop} {self.text}"


@cache
def entries() -> dict[str, Told]:
    """By topic. A topic about one game has an entry too, for someone who has no game."""
    found: dict[str, Told] = {}
    for question, topics, markdown in _ENTRY.findall(_page("questions")):
        found |= dict.fromkeys(topics.split(), Told(question, _as_text(markdown)))
    return found


@cache
def card_rules() -> dict[str, str]:
    """Each card's whole rule, as the rulebook has it."""
    tables = _page("rules").partition("## Advance cards")[2]
    return {name.lower(): _as_text(rule.replace("**Ruling:**", "Ruling:")) for name, rule in _CARD.findall(tables)}


@cache
def card_uses() -> dict[str, str]:
    """What each card is good for."""
    table = _page("questions").partition("| Card | Good for |")[2]
    return {name.lower(): use for name, use in _CARD.findall(table)}


def _page(name: str) -> str:
    return (files("games") / f"web/manual/{name}.md").read_text(encoding="utf-8")


def _as_text(markdown: str) -> str:
    return " ".join(_LINK.sub(r"\1", markdown).replace("`", '"').split())
