"""A game in progress: its position, the steps that led there, and how far back `undo` may go."""

from collections.abc import Iterable
from math import inf
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.cards import Card
from rules.chance import Chance, RecordedChance
from rules.engine import apply, new_game, set_retired
from rules.events import Event, OrdersUndone, PlayerRetired, PlayerReturned, TurnBegan
from rules.instructions import Undo
from rules.names import Color, Face
from rules.notation.reading import read_order
from rules.notation.writing import write_order
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal
from rules.standing import Answers

# In a game, by one player in one turn. Without `undo` every turn is short, so this bounds a turn's log.
MOST_UNDONE = 200


class Step(Struct, frozen=True):
    """One line of a game's log."""

    player: Annotated[Color | None, Meta(description="Null for the opening rolls.")]
    order: Annotated[str | None, Meta(description="Canonical. Null when no order caused the step.")]
    automatic: Annotated[bool, Meta(description="The server answered for the player.")]
    events: list[Event]
    dice: list[Face]
    draws: list[Card]


class SeatChange(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat stopped playing, or was taken up again, after so many orders. A retired seat cannot win."""

    after: Annotated[int, Meta(ge=0)]
    player: Color
    retired: bool


class UndoPoint(Struct, frozen=True):
    """Where `undo` goes back to, and over how many orders."""

    position: Position
    orders: int
    given: tuple[str, ...] = ()
    """Those orders, from which `undo last` plays all but one again. Earlier releases did not store them."""

    def after(self, order: str) -> "UndoPoint":
        return UndoPoint(self.position, self.orders + 1, (*self.given, order))


class Moment(Struct, frozen=True):
    """A step and what it left."""

    step: Step
    position: Position
    undo_point: UndoPoint | None
    final: bool
    """It rolled, drew, won, passed play or was answered for someone, so nothing takes it back."""


class Table:
    def __init__(
        self,
        position: Position,
        chance: Chance,
        answers: Answers,
        undo_point: UndoPoint | None = None,
        undos_left: float = inf,
    ) -> None:
        self._undos_left = undos_left
        self._start = position, undo_point
        self.chance = chance
        self.answers = answers
        self.moments: list[Moment] = []

    @classmethod
    def new(cls, rows: str, cubes: int, chance: Chance, answers: Answers) -> "Table":
        recorded = RecordedChance(chance)
        position, events = new_game(rows, cubes, recorded)
        table = cls(position, chance, answers)
        table.moments.append(Moment(Step(None, None, False, events, recorded.dice, []), position, None, final=True))
        return table

    @property
    def position(self) -> Position:
        return self.moments[-1].position if self.moments else self._start[0]

    @property
    def undo_point(self) -> UndoPoint | None:
        return self.moments[-1].undo_point if self.moments else self._start[1]

    @property
    def waiting_on(self) -> Color | None:
        decision = self.position.waiting
        return decision.player if decision else None

    def play(self, order: Order | Undo, *, automatic: bool = False) -> Step:
        """Play an order for whoever is waited on."""
        if isinstance(order, Undo):
            return self._undo(order)
        before, color = self.position, self.waiting_on
        recorded = RecordedChance(self.chance)
        applied = apply(before, order, recorded)
        written = write_order(applied.order)
        step = Step(color, written, automatic, applied.events, recorded.dice, recorded.draws)
        waiting = applied.position.waiting
        final = bool(automatic or step.dice or step.draws or waiting is None or waiting.player != color)
        undo_point = (self.undo_point or UndoPoint(before, 0)).after(written)
        # A player's out-of-turn pick can run straight into their own turn, and undo stays within a turn.
        undoable = not final and not any(isinstance(event, TurnBegan) for event in step.events)
        self.moments.append(Moment(step, applied.position, undo_point if undoable else None, final))
        return step

    def answer_automatically(self) -> None:
        while order := self.answers.answer(self.position):
            self.play(order, automatic=True)

    def retire(self, color: Color, cause: Literal["resigned", "forfeited"]) -> None:
        self._change_seat(PlayerRetired(color, cause))

    def bring_back(self, color: Color) -> None:
        self._change_seat(PlayerReturned(color))

    def change_seats(self, changes: Iterable[SeatChange]) -> None:
        """Repeat a record's seat changes."""
        for change in changes:
            if change.player not in (player.color for player in self.position.players):
                raise Refusal("invalid_request", f"`seat_changes` names {change.player}, who is not in this game")
            if change.retired:
                self.retire(change.player, "resigned")
            else:
                self.bring_back(change.player)

    def take_back_to_last_final(self, keep: int = 0) -> list[Step]:
        """Drop the steps after the last final one, though never the first `keep`, and give them."""
        kept = max([keep, *(index + 1 for index, moment in enumerate(self.moments) if moment.final)])
        dropped, self.moments = self.moments[kept:], self.moments[:kept]
        return [moment.step for moment in dropped]

    def _undo(self, order: Undo) -> Step:
        color, undo_point = self.waiting_on, self.undo_point
        if undo_point is None or color is None:
            raise Refusal(
                "nothing_to_undo", "you have given no order since the last roll, draw or decision of another player"
            )
        if self._undos_left <= 0:
            cause = f"you have taken back {MOST_UNDONE} orders in this turn, which is the most; play on from here"
            raise Refusal("too_many_orders", cause)
        count = 1 if order.last else undo_point.orders
        if count < undo_point.orders and len(undo_point.given) < undo_point.orders:
            raise Refusal("nothing_to_undo", 'these orders can only be taken back together; type "undo" for that')
        rewound = Table(undo_point.position, self.chance, self.answers)
        for kept in undo_point.given[: undo_point.orders - count]:
            rewound.play(read_order(kept))
        self._undos_left -= count
        step = Step(color, write_order(order), False, [OrdersUndone(color, count)], [], [])
        self.moments.append(Moment(step, rewound.position, rewound.undo_point, final=False))
        return step

    def _change_seat(self, event: PlayerRetired | PlayerReturned) -> None:
        position, events = set_retired(self.position, event.player, isinstance(event, PlayerRetired))
        self.moments.append(Moment(Step(event.player, None, False, [event, *events], [], []), position, None, True))
