"""Judging a try at an exercise. Nothing is stored: the same orders always give the same result."""

from dataclasses import dataclass, field
from math import inf
from typing import Literal

from games.lessons.exercise import Exercise
from games.lessons.goals import GOOD_ODDS, LEARNER
from games.reader import Scene
from games.words.order_phrases import in_words
from games.words.phrases import counted, percent, series
from rules import events
from rules.engine import Applied
from rules.events import Event
from rules.forcing import ends_the_turn, every_result
from rules.instructions import Undo
from rules.notation.scripts import Fault, Script
from rules.notation.writing import write_order
from rules.odds import attacker_odds, combat_for
from rules.orders import Attack, Order, Reconfigure, Resourceful, Strike
from rules.plans import Plan
from rules.position import Position
from rules.refusal import Refusal, capitalized
from rules.table import UndoPoint

Verdict = Literal["open", "solved", "wrong", "refused"]

_ROLLS = (events.CombatRolled, events.ShipRolled, events.CardDrawn)


@dataclass(frozen=True)
class _Move:
    order: Order
    position: Position
    events: list[Event]


@dataclass
class Attempt:
    """Each order is judged as it is given: it is wrong once the goal can no longer be reached for sure."""

    exercise: Exercise
    verdict: Verdict = "open"
    message: str = ""
    """How the task stands, why an order was wrong or refused, or the exercise's moral."""
    wrong_order: str | None = None
    refusal: Fault | None = None
    events: list[Event] = field(default_factory=list)
    """Of the latest orders."""

    def __post_init__(self) -> None:
        self._solver = self.exercise.solver()
        self._moves: list[_Move] = []
        self._blunder: _Move | None = None

    @property
    def played(self) -> list[str]:
        """The orders that stand. A wrong one does not."""
        return [write_order(move.order) for move in self._moves]

    @property
    def position(self) -> Position:
        """The position to show. It includes a wrong order, unless that was a gamble or ended the turn."""
        return self._blunder.position if self._blunder else self._standing

    @property
    def scene(self) -> Scene:
        """What further orders are read against."""
        undo_point = UndoPoint(self.exercise.position, len(self._moves), tuple(self.played)) if self._moves else None
        return Scene(self._standing, LEARNER, undo_point, settings=frozenset({"game", "lesson"}))

    def solution(self) -> str:
        """A shortest way on from the orders that stand, in words."""
        return f"{capitalized(in_words(self._solver.solution(self._standing), self._standing))}."

    def play(self, script: Script) -> None:
        """As in a game, a refused order takes back those before it, as far as the last roll. `undo` starts afresh."""
        if self.verdict != "open":
            return
        kept = earlier = len(self._moves)
        plan, fault = Plan(script.lines, self._standing), script.fault
        while self.verdict == "open" and not fault:
            written = None
            try:
                if (written := plan.next(self._standing, LEARNER)) is None:
                    break
                if isinstance(written.order, Undo):
                    self._moves = self._moves[:-1] if written.order.last else []
                    kept, earlier = min(kept, len(self._moves)), min(earlier, len(self._moves))
                    continue
                happened = self._judge(written.order)
            except Refusal as refusal:
                fault = Fault.of(written.text if written else plan.rest()[0], refusal)
                break
            plan.see(happened)
            kept = len(self._moves) if any(isinstance(event, _ROLLS) for event in happened) else kept
        if fault:
            self.verdict, self.message, self._moves = "refused", fault.message, self._moves[:kept]
            self.refusal = fault
        elif self.verdict == "open":
            self.message = self.exercise.goal.progress(self._standing)
        latest = [*self._moves[earlier:], *filter(None, [self._blunder])]
        self.events = [event for move in latest for event in move.events]

    @property
    def _standing(self) -> Position:
        return self._moves[-1].position if self._moves else self.exercise.position

    def _judge(self, given: Order) -> list[Event]:
        before = self._standing
        order = next(every_result(before, given)).order
        line = self._solver.play_on(before, order)
        last = line[-1]
        move = _Move(order, last.position, [event for result in line for event in result.events])
        depth = self._solver.depth_after(last)
        if depth < inf:
            self._moves.append(move)
            if depth == 0:
                self.verdict, self.message = "solved", self.exercise.moral
            return move.events
        self.verdict, self.wrong_order = "wrong", write_order(order)
        if gamble := self._gamble(before, move):
            self.message = gamble
        elif ends_the_turn(last):
            self.message = self.exercise.goal.too_soon(before)
        else:
            self.message, self._blunder = self.exercise.goal.shortfall(move.position), move
        return []

    def _gamble(self, before: Position, move: _Move) -> str:
        """Why an order fails by its dice, if it does. Those are not shown, since it is the choice that is judged."""
        order = move.order
        if isinstance(order, Attack | Strike):
            return self._bad_fight(before, order, move.events)
        if not isinstance(order, Reconfigure | Resourceful) or "clever" in before.player(LEARNER).cards:
            return ""
        results = list(self._solver.results(before, order))
        failing = sorted(_number(each, order.ship) for each in results if self._solver.depth_after(each) == inf)
        if len(failing) < len(results):
            return (
                f"That is a gamble: {order.ship} is rolled, and if it comes up {series(failing, 'or')} you cannot be "
                "sure to do it. There is a way that needs no luck."
            )
        left = counted(move.position.actions, "action")
        return f"That rolls {order.ship} at random. With {left} left, no number that it may show is sure to do it."

    def _bad_fight(self, before: Position, order: Attack | Strike, happened: list[Event]) -> str:
        outcome = next((event.outcome for event in happened if isinstance(event, events.CombatEnded)), None)
        combat = combat_for(before, order)
        rival = combat.defender.player
        if outcome == "won":
            return ""
        if outcome == "dangerous":
            return f"{rival.title()} can answer that with Dangerous, which scraps both ships and earns you nothing."
        fight = f"Your {combat.attacker.number} against {rival}'s {combat.defender.number} wins"
        odds = percent(attacker_odds(before, combat))
        if self.exercise.kind == "lesson":
            return (
                f"{fight} only {odds} of the time, since the lower total wins. "
                f"Good odds, of {percent(GOOD_ODDS)} or more, take a ship with a lower number than its target."
            )
        return f"{fight} {odds} of the time, and a loss leaves you no sure win. There is a way that needs no luck."


def _number(result: Applied, letter: str) -> int:
    return result.position.player(LEARNER).ship(letter).number
