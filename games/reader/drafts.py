"""One way to read a text, as far as it has got."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from games.reader.clauses import Clause
from games.reader.commands import Command
from games.reader.context import Scene
from games.reader.descriptions import Known
from games.reader.orders_so_far import Turn, is_combat
from games.reader.possible_positions import Possible
from games.reader.set_up import SetUp
from games.reader.step_budget import Budget
from rules import decisions, orders
from rules.early_answers import questions_for
from rules.notation.scripts import Fault, read_script
from rules.submission import MOST_ORDERS

# What a draft costs. One that costs nothing is exact.
CHOSEN_AMONG_SEVERAL = 0.05
ASSUMED = 0.3
REFUSED = 1.4


class Unclear(NamedTuple):
    """A wish that several orders fit."""

    clause: Clause
    entry: int
    """Where in the turn the one that was tried stands."""
    role: str
    """What they differ in, if it is one thing."""
    fitting: int
    """How many orders fit."""
    squares: tuple[str, ...]
    """Those that they have in that role."""


@dataclass(frozen=True)
class Draft:
    scene: Scene
    start: Possible | None
    turn: Turn
    cost: float = 0
    command: Command | None = None
    command_at: range = range(0)
    signals: frozenset[str] = frozenset()
    """Those of "yes", "no", "preview" and the like that were met."""
    reasons: frozenset[tuple[str, ...]] = frozenset()
    """For each reason that was given, the orders that it speaks for."""
    picked: int = 0
    """How many of the first orders come from a numbered choice."""
    assumed: tuple[str, ...] = ()
    unclear: Unclear | None = None
    refusal: Fault | None = None
    unread: tuple[int, ...] = ()
    """The places of the words that were passed over."""
    mended: tuple[int, ...] = ()
    """Those of the words that were taken for misspellings."""
    used: tuple[range, ...] = ()
    """The places of the clauses that ask for something."""
    read_as: tuple[str, ...] = ()
    """What kind of clause each of those is."""

    scope: Literal["none", "sentence", "block", "ended", "notation"] = "none"
    """How far the open condition reaches."""
    has_anyway: bool = False
    """The sentence has said "either way"."""
    conditions_in_sentence: int = 0
    orders_in_sentence: int = 0
    nth_action: int = 0
    """The furthest that any order so far was said to be."""
    may_ask: bool = False
    is_changing: bool = False
    """The words before were "but", or "no, wait"."""
    is_going_back: bool = False
    """The word before was "after"."""

    def assuming(self, what: str, cost: float = ASSUMED) -> "Draft":
        return replace(self, cost=self.cost + cost, assumed=tuple(dict.fromkeys((*self.assumed, what))))

    def costing(self, cost: float) -> "Draft":
        return replace(self, cost=self.cost + cost) if cost else self

    def signalling(self, kind: str) -> "Draft":
        return replace(self, signals=self.signals | {kind})

    def picking(self, script: str) -> "Draft":
        """With the orders of a numbered choice, or those that a question holds."""
        turn = self.turn.with_lines(read_script(script, MOST_ORDERS).lines)
        return replace(self, turn=turn, picked=len(turn.entries), scope="notation" if turn.conditions else "none")

    @property
    def places_used(self) -> set[int]:
        return {at for clause in self.used for at in clause}

    @property
    def says_yes(self) -> bool:
        approves = "approval" in self.signals and self.scene.is_asked
        return ("yes" in self.signals or approves) and "no" not in self.signals

    @property
    def is_refused_for_no_cause(self) -> bool:
        return self.refusal is not None and self.refusal.code in ("nothing_fits", "wrong_decision")

    @property
    def answers(self) -> bool:
        is_a_yes_or_no = self.scene.is_asked and (self.says_yes or "no" in self.signals)
        return bool(self.turn.entries or self.command or self.refusal or is_a_yes_or_no)

    @property
    def meaning(self) -> object:
        """Two drafts that have this in common would do the same."""
        return self.turn.script, self.command, self.signals & {"preview", "pass_on"}

    @property
    def state(self) -> object:
        """Two drafts that have this in common read the rest of the text alike."""
        sentence = self.scope, self.has_anyway, self.conditions_in_sentence, bool(self.orders_in_sentence), self.may_ask
        next_order = self.is_changing, self.is_going_back
        met = self.signals, self.reasons
        return self.meaning, met, self.turn.conditions, sentence, next_order, self.refusal, self.picked

    @cached_property
    def known(self) -> Known | None:
        if self.start is None:
            return None
        given = self.turn.orders
        combats = [order for order in given if is_combat(order)]
        rolls = [order for order in given if isinstance(order, orders.Reconfigure | orders.Resourceful)]
        it = self._it()
        return Known(
            start=self.start.position,
            color=self.start.color,
            it=frozenset(it),
            actor=it[0] if it and given else "",
            last_target=getattr(combats[-1], "target", "") if combats else "",
            ordered=frozenset(getattr(order, "ship", "") for order in given),
            rolled=frozenset(order.ship for order in rolls if self._numbers_of(order.ship) > 1),
        )

    def _numbers_of(self, letter: str) -> int:
        fleets = (each.position.player(each.color).ships for each in self.turn.live)
        return len({ship.number for fleet in fleets for ship in fleet if ship.id == letter})

    def _it(self) -> list[str]:
        """The ships of the latest order that has any. At the head of a branch, it is the ship that rolled."""
        entries = self.turn.entries
        if self.turn.has_empty_branch:
            entries = entries[: len(entries) - len(self.turn.group)]
        for entry in reversed(entries):
            named = [getattr(entry.order, role, "") for role in ("ship", "other", "passenger")]
            if any(named):
                return list(filter(None, named))
            asking = entry.before[0].position.asking if entry.before else None
            if isinstance(asking, decisions.ChooseDecision):
                return [asking.ship]
        asking = self.start.position.asking if self.start else None
        return list(filter(None, [getattr(asking, "ship", "")]))


def first_draft(scene: Scene, budget: Budget) -> Draft:
    start = _start(scene, budget)
    return Draft(scene, start, Turn((start,) if start else ()))


def _start(scene: Scene, budget: Budget) -> Possible | None:
    position = scene.position
    if position is None:
        return None
    if questions_for(position, scene.color).ships:
        return SetUp(position, scene.color, budget, scene.undo_point)
    has_won = True if isinstance(position.asking, decisions.AdvanceDecision) else None
    return Possible(position, scene.color, budget, scene.undo_point, has_won)
