"""A plan as a tree: orders up to a roll, and then a branch for each result that a condition can name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules import decisions, orders
from rules.dice_outcomes import LoadedDice, throws
from rules.engine import apply, legal_orders
from rules.events import CombatEnded, Event, ShipRolled, ShipTurned
from rules.instructions import Condition, Lost, ShipIs, Undo, Won
from rules.names import Color, Letter
from rules.notation.reading import read_order
from rules.notation.scripts import Fault
from rules.notation.writing import write_condition
from rules.odds import attacker_odds, combat_for
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal
from rules.standing import plain_answer

When = tuple[str, ...]
"""The results that lead to a branch, such as `("won", "B is 3")`."""
Ending = Literal["open", "forks", "luck", "play_passed", "game_over"]


class Move(NamedTuple):
    """An order and what may come of it, with sample dice."""

    order: Order
    events: list[Event]
    position: Position
    is_lucky: bool
    """It rolled, drew or decided a combat."""
    asked: frozenset[Color]
    """Those whose answers in a combat were taken for granted."""

    @property
    def rolled(self) -> set[tuple[Color, Letter]]:
        """The ships that got a new number."""
        return {(event.player, event.ship) for event in self.events if isinstance(event, ShipRolled | ShipTurned)}


class PlanRefused(Exception):
    def __init__(self, order: str, refusal: Refusal) -> None:
        self.fault = Fault.of(order, refusal)


@dataclass
class Branch:
    start: Position
    """Where the whole plan begins."""
    color: Color
    trail: list[Move]
    """Every move from the start, up to the order that forks this branch."""
    when: When = ()
    condition: Condition | None = None
    chance: float | None = None
    orders: list[Order] = field(default_factory=list)
    forks: list["Branch"] = field(default_factory=list)
    unnamed: Move | None = None
    """A result of its last order that no condition names: Dangerous, a draw, or several ships' rolls."""

    @property
    def position(self) -> Position:
        return self.trail[-1].position if self.trail else self.start

    @property
    def ending(self) -> Ending:
        if self.forks or self.unnamed:
            return "forks" if self.forks else "luck"
        waiting = self.position.waiting
        return "game_over" if waiting is None else "open" if waiting.player == self.color else "play_passed"

    @property
    def unknown_ships(self) -> set[tuple[Color, Letter]]:
        """Those destroyed on the way here, whose new numbers are only samples."""
        return {ship for move in self.trail if _result_of(move) for ship in move.rolled}

    def legal(self) -> list[Order]:
        """What can be added, whatever numbers the destroyed ships get."""
        unknown = self.unknown_ships
        possible = legal_orders(self.position) if self.ending == "open" else []
        return [order for order in possible if (self.color, getattr(order, "ship", None)) not in unknown]

    def walk(self) -> Iterator["Branch"]:
        yield self
        for fork in self.forks:
            yield from fork.walk()


def grow(position: Position, written: Mapping[When, Sequence[str]]) -> Branch:
    """The tree of these orders, for whoever the position waits on. Raises `PlanRefused` for one that has no place."""
    root = Branch(position, position.waiting.player if position.waiting else position.turn, [])
    left = dict(written)
    for branch in root.walk():
        for text in left.pop(branch.when, ()):
            try:
                _add(branch, read_order(text))
            except Refusal as refusal:
                raise PlanRefused(text, refusal) from None
    for when, texts in left.items():
        if texts:
            raise PlanRefused(texts[0], Refusal("malformed_condition", f"the plan has no branch {', '.join(when)}"))
    return root


def _add(branch: Branch, order: Order | Undo) -> None:
    if branch.ending != "open" or isinstance(order, Undo):
        raise Refusal("wrong_decision", "this branch of the plan cannot go on with that")
    before = branch.position
    first = _play(before, order, ())
    branch.orders.append(first.order)
    if not first.is_lucky:
        branch.trail.append(first)
        return
    samples = [_play(before, first.order, throw.dice) for throw in throws(before, first.order)]
    results = {condition: move for move in samples if (condition := _condition_for(move))}
    if not all(map(_condition_for, samples)) or before.turn != branch.color:
        branch.unnamed = first
        return
    for condition in sorted(results, key=_place):
        when = (*branch.when, write_condition(condition).removeprefix("if ").removesuffix(":"))
        chance = _chance(before, first.order, condition, len(results))
        trail = [*branch.trail, results[condition]]
        branch.forks.append(Branch(branch.start, branch.color, trail, when, condition, chance))
    branch.unnamed = _with_dangerous(before, order)


def _play(position: Position, order: Order, dice: tuple[int, ...]) -> Move:
    chance = LoadedDice(dice)
    applied = apply(position, order, chance)
    after, events, asked = applied.position, [*applied.events], set[Color]()
    while (decision := after.asking) and _interrupts_a_combat(after, decision):
        asked.add(decision.player)
        answered = apply(after, plain_answer(after), chance)
        after, events = answered.position, events + answered.events
    is_lucky = chance.used or any(isinstance(event, CombatEnded) for event in events)
    return Move(applied.order, events, after, is_lucky, frozenset(asked))


def _interrupts_a_combat(position: Position, decision: decisions.Decision) -> bool:
    if isinstance(decision, decisions.ChooseDecision):
        return decision.player != position.turn
    return isinstance(decision, decisions.DangerousDecision | decisions.RerollDecision) and decision.combat is not None


def _with_dangerous(position: Position, order: Order) -> Move | None:
    chance = LoadedDice()
    begun = apply(position, order, chance)
    if not isinstance(begun.position.asking, decisions.DangerousDecision):
        return None
    used = apply(begun.position, orders.Use("dangerous"), chance)
    return Move(begun.order, begun.events + used.events, used.position, True, frozenset())


def _result_of(move: Move) -> Condition | None:
    ended = [event for event in move.events if isinstance(event, CombatEnded)]
    return (Won() if ended[-1].outcome == "won" else Lost()) if ended else None


def is_sampled(move: Move) -> bool:
    """Whether any ships that it rolled could show other numbers in the same branch."""
    return move.is_lucky and not isinstance(_condition_for(move), ShipIs)


def _condition_for(move: Move) -> Condition | None:
    rolled = [event for event in move.events if isinstance(event, ShipRolled)]
    if isinstance(move.order, orders.Reconfigure | orders.Use) and not _result_of(move) and len(rolled) == 1:
        return ShipIs(rolled[0].ship, (rolled[0].number,))
    return _result_of(move)


def _place(condition: Condition) -> int:
    return condition.numbers[0] if isinstance(condition, ShipIs) else isinstance(condition, Lost)


def _chance(before: Position, order: Order, condition: Condition, results: int) -> float | None:
    if isinstance(condition, ShipIs):
        return 1 / results
    if not isinstance(order, orders.Attack | orders.Strike):
        return None
    win = attacker_odds(before, combat_for(before, order))
    return float(win if isinstance(condition, Won) else 1 - win)
