"""The answers that do not depend on a game. They are the manual's page of questions, so that each is written once."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_ENTRY = re.compile(r"^### (.+)\n<!-- topics: (.+) -->\n((?:.+\n)+)", re.MULTILINE)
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
    page = (files("games") / "web/manual/questions.md").read_text(encoding="utf-8")
    found: dict[str, Told] = {}
    for question, topics, markdown in _ENTRY.findall(page):
        text = " ".join(_LINK.sub(r"\1", markdown).replace("`", '"').split())
        found |= dict.fromkeys(topics.split(), Told(question, text))
    return found
