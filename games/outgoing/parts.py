"""The parts of a letter, apart from their form as text or HTML. Every string is plain text."""

from typing import Literal

from msgspec import Struct

from games.words import CardLine, Sheet
from rules.events import Event
from rules.names import Color
from rules.position import Position


class Part(Struct, frozen=True, tag_field="part"):
    """An answer stores its parts, so a new field needs a default."""

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


class Heading(Part, frozen=True, tag=True):
    text: str
    is_minor: bool = False
    """It heads something to look up, and not news."""


class Paragraph(Part, frozen=True, tag=True):
    text: str
    tone: Literal["plain", "quiet", "strong", "notable", "warning", "talk"] = "plain"


class Lines(Part, frozen=True, tag=True):
    """A list of sentences, or with `typed` of what someone typed."""

    items: list[str]
    typed: bool = False


class Choices(Part, frozen=True, tag=True):
    """Things to type, each with a note. With `ready`, each can be sent as it stands."""

    items: list[tuple[str, str]]
    ready: bool = True


class Button(Part, frozen=True, tag=True):
    """One large button, which opens a reply that holds the words `reply`."""

    label: str
    reply: str


class Cards(Part, frozen=True, tag=True):
    cards: list[CardLine]
    is_minor: bool = False
    """They are there to be looked up, and are not what the letter is about."""


class Board(Part, frozen=True, tag=True):
    position: Position
    recent: list[Event] = []


class Offers(Part, frozen=True, tag=True):
    """A coach's whole turns: the number to reply with, a title, and the plan in words."""

    items: list[tuple[int, str, str]]
    boards: list[Board] = []
    """What each does, to be shown small beside it."""


class Players(Part, frozen=True, tag=True):
    """Everyone's cubes, research, dominance, ships and cards."""

    sheets: list[Sheet]
    coached: list[Color] = []


class Graph(Part, frozen=True, tag=True):
    """Each seat's chance of winning, turn by turn."""

    course: list[list[float]]


class Code(Part, frozen=True, tag=True):
    text: str


class Link(Part, frozen=True, tag=True):
    """A link to one of the server's pages. It is left out where players cannot open those."""

    label: str
    url: str
    otherwise: str = ""
    """A sentence to stand in its place then, which says how to get the same by mail."""
    is_button: bool = False


class WriteTo(Part, frozen=True, tag=True):
    """A reply address of its own for one game of several."""

    game: str
    version: int | None
    label: str = ""


class PlanningLink(Part, frozen=True, tag=True):
    """A link to a page that shows this position, and writes a reply from taps."""

    game: str
    version: int
    position: Position


class Attachment(Part, frozen=True, tag=True):
    """The rules, or the record of the letter's game, as files."""

    what: Literal["rules", "record"]


AnyPart = (
    Heading
    | Paragraph
    | Lines
    | Choices
    | Button
    | Offers
    | Cards
    | Players
    | Board
    | Graph
    | Code
    | Link
    | WriteTo
    | PlanningLink
    | Attachment
)
