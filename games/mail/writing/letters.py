"""A mail's content, before it is laid out as text and HTML."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.models import Game
from games.outgoing.parts import AnyPart


class Ending(NamedTuple):
    """One way to lay out a coach's offers, with whatever gives way for them."""

    parts: list[AnyPart]
    choices: list[str]


@dataclass
class Letter:
    headline: str
    parts: list[AnyPart] = field(default_factory=list)
    game: Game | None = None
    """The game whose thread it joins, and that a reply acts on."""
    version: int | None = None
    """The version that it shows, if orders may be written against it."""
    choices: list[str] = field(default_factory=list)
    """The orders that a reply of 1, 2 and so on stands for."""
    subject: str = ""
    talk_through: int | None = None
    told: set[str] = field(default_factory=set)
    """Sentences of the game's history that it has told, and that its recap leaves out."""
    is_urgent: bool = False
    """It says what follows a missed deadline, even where that is mild."""
    needs_no_reply: bool = False
    """The game waits on its reader, but only for a turn to end by itself."""
    in_reply_to: str = ""
    """The Message-ID of the player's mail that it answers."""
    endings: list[Ending] = field(default_factory=list)
    """The fullest first. One of them follows the parts, once it is known how much room those leave."""
    after_the_ending: list[AnyPart] = field(default_factory=list)

    def add_last(self, *parts: AnyPart) -> None:
        """Below all else, even an ending that is still to be chosen."""
        (self.after_the_ending if self.endings else self.parts).extend(parts)


@dataclass
class Page:
    """A letter as it is laid out: its links are made, and its files are taken off."""

    headline: str
    parts: list[AnyPart]
    footer: list[AnyPart] = field(default_factory=list)
    last_line: str = ""
