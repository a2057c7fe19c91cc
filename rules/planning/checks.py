"""Finding the orders of a script that lie beyond a roll, and could not be played however the dice fell."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from rules.chance import NEEDS_CHANCE
from rules.dice_outcomes import LoadedDice
from rules.events import CombatEnded, ShipRolled
from rules.instructions import Undo
from rules.names import FACES, Color
from rules.notation.scripts import Fault, Script
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal
from rules.standing import Answers, StandingOrders, plain_answer
from rules.submission import Outcome, follow_script
from rules.table import Step, Table, UndoPoint

# The orders played in all trials together. It is enough for every way that three rolls can fall in a usual turn.
MOST_ORDERS_TRIED = 3000

Path = tuple[int, ...]
"""Some orders of the script, each by its identity, since two branches may have equal ones."""


class _Trial(NamedTuple):
    outcome: Outcome
    played: Path
    refused: Path
    """The same, and then the order that was refused."""


def never_playable(
    position: Position, color: Color, script: Script, standing: StandingOrders, undo_point: UndoPoint | None = None
) -> Fault | None:
    """The first order that is refused whenever the script comes to it. Too long a plan is not judged."""
    trials, tried = [], 0
    for trial in _trials(position, color, _with_distinct_orders(script), standing, undo_point):
        trials.append(trial)
        tried += len(trial.refused)
        if tried > MOST_ORDERS_TRIED:
            return None
    playable = {trial.played[:length] for trial in trials for length in range(len(trial.played) + 1)}
    unjudged = {trial.played for trial in trials if trial.outcome.error and trial.outcome.error.code in NEEDS_CHANCE}
    for outcome, _, refused in trials:
        may_be_playable = refused in playable or any(refused[: len(path)] == path for path in unjudged)
        if outcome.error and not may_be_playable:
            message = f'{outcome.error.message} It could never follow "{"; ".join(outcome.played)}".'
            return replace(outcome.error, message=message)
    return None


def _trials(
    position: Position, color: Color, script: Script, standing: StandingOrders, undo_point: UndoPoint | None
) -> Iterator[_Trial]:
    """The script, followed once for each way that its rolls can fall."""
    untried: list[list[int]] = [[]]
    while untried:
        faces = untried.pop()
        table = _SampledTable(position, color, _PlainAnswers({color: standing}), undo_point, faces)
        outcome = follow_script(table, color, script)
        played = tuple(table.played)
        yield _Trial(outcome, played, (*played, table.refused))
        # The rolls beyond those that were given fell on the first face, so the other faces are still to try.
        for roll in range(len(faces), table.rolls):
            so_far = faces + [FACES[0]] * (roll - len(faces))
            untried += [[*so_far, face] for face in FACES[1:]]


def _with_distinct_orders(script: Script) -> Script:
    lines = [
        replace(line, orders=tuple(replace(written, order=copy(written.order)) for written in line.orders))
        for line in script.lines
    ]
    return replace(script, lines=tuple(lines))


class _PlainAnswers(Answers, frozen=True):
    """One player's standing orders. The others' are secret, so they are taken to let that player's turn go on."""

    def answer(self, position: Position) -> Order | None:
        if position.turn in self.standing and position.asking and position.asking.player != position.turn:
            return plain_answer(position)
        return super().answer(position)


class _SampledTable(Table):
    """Each order that rolls gets the next of some faces. It stops where they cannot stand for all that luck may do."""

    def __init__(
        self, position: Position, color: Color, answers: Answers, undo_point: UndoPoint | None, faces: list[int]
    ) -> None:
        super().__init__(position, LoadedDice(spare=FACES[0]), answers, undo_point)
        self._color, self._faces, self._is_unknown = color, faces, False
        self.rolls = self.refused = 0
        self.played: list[int] = []

    def play(self, order: Order | Undo, *, automatic: bool = False) -> Step:
        self.chance = LoadedDice(spare=self._faces[self.rolls] if self.rolls < len(self._faces) else FACES[0])
        if automatic:
            return self._note_luck(super().play(order, automatic=True))
        self.refused = id(order)
        if self._is_unknown:
            raise Refusal("needs_draw", "what comes before it can fall in too many ways")
        step = super().play(order)
        self.played.append(id(order))
        self.refused = 0
        return self._note_luck(step)

    def _note_luck(self, step: Step) -> Step:
        own_ships = sum(isinstance(event, ShipRolled) and event.player == self._color for event in step.events)
        is_combat = any(isinstance(event, CombatEnded) for event in step.events)
        if step.draws or own_ships > 1 or (own_ships and is_combat):
            self._is_unknown = True
        if step.dice:
            self.rolls += 1
        return step
