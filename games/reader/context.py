"""What a text is read against."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from msgspec import Struct

from rules.names import FACES, Color
from rules.position import Position
from rules.table import UndoPoint

Setting = Literal["game", "invitation", "competition", "lesson", "question", "held orders", "joining"]


class Gap(Struct, frozen=True):
    """A reply that lacked one thing, cut where that belongs. An answer is read as if it had stood there."""

    before: str
    lead: str
    """The words that bring the answer in, such as "to"."""
    after: str
    orders: int = 1
    """How many the reply gave, the unclear one included."""
    squares: tuple[str, ...] = ()
    """Those that would fill it, if it wants a square."""


def _nobody(names: Collection[str]) -> Collection[str]:
    return ()


@dataclass(frozen=True)
class Scene:
    """With no position, only orders that name everything outright are understood."""

    position: Position | None = None
    color: Color = "red"
    undo_point: UndoPoint | None = None
    names: Mapping[Color, str] = field(default_factory=dict)
    own_names: Sequence[str] = ()
    """What else the writer may sign as."""
    settings: frozenset[Setting] = frozenset({"game"})
    """What the answered mail is about. Some words are a command in only one setting."""
    choices: Sequence[str] = ()
    """The orders that 1, 2 and so on stand for."""
    titles: Callable[[], Mapping[str, str]] = dict
    """Gives what each choice is called, as they were listed. That costs time, so it is asked only when it is needed."""
    is_asked: bool = False
    """The text answers a question of the server's, to which its yes or no belongs."""
    is_an_offer: bool = False
    """That question is about something which the writer never ordered, so other orders simply pass it by."""
    yes_means: str = ""
    """The orders that a yes stands for."""
    gap: Gap | None = None
    held_orders: int = 0
    """How many orders of the writer's own the question holds, `end` aside. New orders would take their place."""
    held_talk: str = ""
    """The table talk that waits with them."""
    may_join: bool = False
    """A yes would only begin or join a game."""
    passes_chat: bool = False
    """The writer has asked that their small talk always be passed on."""
    own_address: str = ""
    players_among: Callable[[Collection[str]], Collection[str]] = _nobody
    """Gives those of some names that players on the server have."""

    @property
    def all_settings(self) -> frozenset[Setting]:
        holds: dict[Setting, bool] = {
            "question": self.is_asked,
            "held orders": bool(self.yes_means),
            "joining": self.may_join,
        }
        return self.settings.union(setting for setting in holds if holds[setting])

    @property
    def others(self) -> dict[Color, str]:
        """The names of the other players."""
        return {color: name for color, name in self.names.items() if color != self.color}

    def with_no_question(self) -> "Scene":
        return replace(self.past_an_offer(), choices=(), gap=None, held_orders=0, held_talk="")

    def past_an_offer(self) -> "Scene":
        return replace(self, is_asked=False, is_an_offer=False, yes_means="")

    def choices_as_listed(self) -> Sequence[str]:
        """For Clever, each choice's number is the ship's, and the coach lists its favourite first."""
        if list(self.choices) != [f"choose {face}" for face in FACES]:
            return self.choices
        return list(self.titles())
