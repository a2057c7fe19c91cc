"""The positions that a player's orders may lead to, so that orders after a roll can be read too."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

from games.reader.step_budget import Budget
from rules import decisions, orders
from rules.agenda import NextPick
from rules.dice_outcomes import LoadedDice, throws
from rules.engine import legal_orders
from rules.events import CombatEnded, FleetRolled, ShipRolled
from rules.instructions import Undo
from rules.names import FACES, Color
from rules.notation.reading import read_order
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal
from rules.standing import Answers, plain_answer
from rules.table import Step, Table, UndoPoint

AnyOrder = Order | Undo

MOST_POSITIONS = 14
_COST_OF_LISTING = 8
_COST_OF_PLAYING = 2


def kind_of(order: AnyOrder) -> str:
    return str(order.__struct_config__.tag)


@dataclass(frozen=True, eq=False)
class Possible:
    """One position that may come about, as the writer of the orders sees it."""

    position: Position
    color: Color
    budget: Budget
    undo_point: UndoPoint | None = None
    won: bool | None = None
    """How the latest combat went."""
    _results: dict[AnyOrder, list["Possible"]] = field(default_factory=dict, init=False)

    @property
    def is_asked(self) -> bool:
        waiting = self.position.waiting
        return waiting is not None and waiting.player == self.color

    @property
    def is_past_actions(self) -> bool:
        """Whether the player will have no turn to end, once the open questions are answered."""
        position = self.position
        is_picking = NextPick() in position.agenda or isinstance(position.asking, decisions.CardDecision)
        return is_picking or position.turn != self.color or position.winner is not None

    @property
    def is_in_combat(self) -> bool:
        asking = self.position.asking
        return isinstance(asking, decisions.DangerousDecision | decisions.RerollDecision) and asking.combat is not None

    @cached_property
    def legal(self) -> dict[str, list[AnyOrder]]:
        """The player's legal orders, by kind."""
        self.budget.spend(_COST_OF_LISTING)
        kinds: dict[str, list[AnyOrder]] = defaultdict(list)
        for order in self._legal_orders() if self.is_asked else ():
            kinds[kind_of(order)].append(order)
        if self.is_asked and self.undo_point:
            kinds["undo"].append(Undo())
        return dict(kinds)

    def after(self, order: AnyOrder) -> list["Possible"]:
        """Nothing, if the order is illegal here."""
        if order not in self._results:
            outcomes = self._outcomes(order) if self.is_asked else ()
            self._results[order] = distinct(each for outcome in outcomes for each in outcome._with_answers())
        return self._results[order]

    def refusal_of(self, order: AnyOrder) -> Refusal | None:
        try:
            Table(self.position, LoadedDice(), Answers({}), self.undo_point).play(order)
        except Refusal as refusal:
            return refusal
        return None

    def _legal_orders(self) -> Iterable[AnyOrder]:
        return legal_orders(self.position)

    def _outcomes(self, order: AnyOrder) -> Iterator["Possible"]:
        try:
            step, outcome = self._play(order, LoadedDice())
        except Refusal:
            return
        if not step.dice:
            yield outcome
            return
        canonical = cast(Order, read_order(cast(str, step.order)))
        for throw in throws(self.position, canonical):
            for spare in FACES:
                step, outcome = self._play(order, LoadedDice(throw.dice, spare))
                yield outcome
                # The spare dice matter only if they number a ship of the player's, which later orders may name.
                if len(step.dice) <= len(throw.dice) or not self._rolls_own_ship(step):
                    break

    def _play(self, order: AnyOrder, dice: LoadedDice) -> tuple[Step, "Possible"]:
        self.budget.spend(_COST_OF_PLAYING)
        table = Table(self.position, dice, Answers({}), self.undo_point)
        step = table.play(order)
        results = [event.outcome == "won" for event in step.events if isinstance(event, CombatEnded)]
        won = results[-1] if results else self.won
        return step, replace(self, position=table.position, undo_point=table.undo_point, won=won)

    def _rolls_own_ship(self, step: Step) -> bool:
        return any(isinstance(event, ShipRolled | FleetRolled) and event.player == self.color for event in step.events)

    def _with_answers(self) -> Iterator["Possible"]:
        """This position, and those that follow from the answers that a player takes for granted."""
        yield self
        asking = self.position.asking
        if isinstance(asking, decisions.DangerousDecision | decisions.RerollDecision):
            for outcome in distinct(self._outcomes(orders.Decline())):
                yield from outcome._with_answers()
        elif isinstance(asking, decisions.AdvanceDecision):
            yield from self._outcomes(orders.Advance())
        elif asking and asking.player != self.color == self.position.turn:
            for outcome in distinct(self._outcomes(plain_answer(self.position))):
                yield from outcome._with_answers()


def distinct(possibles: Iterable[Possible]) -> list[Possible]:
    """One of each that looks different to the player."""
    seen: dict[object, Possible] = {}
    for possible in possibles:
        position = possible.position
        ships = tuple((ship.number, ship.at) for ship in position.player(possible.color).ships)
        asked = position.waiting and (position.waiting.name, position.waiting.player)
        seen.setdefault((ships, asked, position.actions, possible.won, _attacker_leads(position)), possible)
    return list(seen.values())


def _attacker_leads(position: Position) -> bool:
    """While a re-roll is asked about, only the dice tell a win to come from a loss."""
    combat = position.asking.combat if isinstance(position.asking, decisions.RerollDecision) else None
    return combat is not None and (combat.attacker.total or 0) <= (combat.defender.total or 0)
