"""What a text is read against."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from games.matching.drafts import Draft
from games.matching.futures import Future
from rules import decisions
from rules.names import Color
from rules.notation.scripts import read_script
from rules.position import Position
from rules.submission import MOST_ORDERS
from rules.table import UndoPoint


@dataclass(frozen=True)
class Scene:
    """With no position, only the notation, picks, yes and no are understood."""

    position: Position | None = None
    color: Color = "red"
    undo_point: UndoPoint | None = None
    players: Mapping[Color, str] = field(default_factory=dict)
    choices: Sequence[str] = ()
    """The orders that 1, 2 and so on stand for."""
    asked: bool = False
    """The text answers a question of the server's, to which its yes or no belongs."""
    yes_means: str = ""
    """The orders that a yes stands for."""
    start: Future | None = None
    """What may be ordered, if it is not just what is legal in the position."""
    titles: Callable[[], Mapping[str, str]] = dict
    """Gives what each choice is called. That costs time, so it is asked only when the words may be a title."""

    @cached_property
    def now(self) -> Future | None:
        won = True if self.position and isinstance(self.position.asking, decisions.AdvanceDecision) else None
        return Future(self.position, self.color, self.undo_point, won) if self.position else None

    def draft(self) -> Draft:
        start = self.start or self.now
        return Draft(start, [start] if start else [])

    def picking(self, script: str, line: int = 0, *, exact: bool = False) -> Draft:
        draft = self.draft()
        draft.add_choice(read_script(script, MOST_ORDERS), line, exact=exact)
        return draft
