"""Playing one player's message of orders. A roll is never taken back, so nobody can fish for dice."""

from typing import Literal

from msgspec import Struct

from rules.chance import NEEDS_CHANCE
from rules.engine import legal_orders
from rules.names import Color
from rules.notation.scripts import Fault, Script
from rules.plans import Plan
from rules.refusal import Refusal
from rules.table import Table

MOST_ORDERS = 200

Stop = Literal["refused", "unplanned", "play_passed", "game_over"]


class Outcome(Struct, frozen=True):
    played: list[str]
    """The player's own orders that stand, canonical. Automatic answers are among the table's steps."""
    not_played: list[str]
    skipped: list[str]
    stopped: Stop | None
    """Why the script was not followed to its end."""
    error: Fault | None


def play_script(table: Table, color: Color, script: Script) -> Outcome:
    """Play the script for `color`. What stands is left in `table.moments`."""
    earlier = len(table.moments)
    outcome = follow_script(table, color, script)
    if outcome.error is None:
        return outcome
    taken_back = [step.order for step in table.take_back_to_last_final(earlier) if step.order]
    standing = outcome.played[: len(outcome.played) - len(taken_back)]
    return Outcome(standing, taken_back + outcome.not_played, outcome.skipped, "refused", outcome.error)


def follow_script(table: Table, color: Color, script: Script) -> Outcome:
    """Play orders and automatic answers until the script ends, is refused, or is no longer the one to decide."""
    plan = Plan(script.lines, table.position)
    if script.fault or not script.lines:
        fault = script.fault or Fault.of(None, Refusal("no_orders", "there are no orders to play"))
        return Outcome([], [*plan.rest(), *script.unread], [], "refused", fault)
    played: list[str] = []
    while True:
        position = table.position
        automatic = table.answers.answer(position)
        if automatic and not _answers_for_themselves(table, color, plan):
            try:
                plan.see(table.play(automatic, automatic=True).events)
            except Refusal as refusal:
                # A preview has no dice, and a retired seat's answer may need some.
                if refusal.code not in NEEDS_CHANCE:
                    raise
                return Outcome(played, plan.rest(), plan.skipped, "play_passed", None)
            continue
        if table.waiting_on != color:
            stop: Stop = "play_passed" if table.waiting_on else "game_over"
            return Outcome(played, plan.rest(), plan.skipped, stop if plan.rest() else None, None)
        written = None
        try:
            if (written := plan.next(position, color)) is None:
                return Outcome(played, plan.rest(), plan.skipped, "unplanned" if plan.unplanned else None, None)
            step = table.play(written.order)
        except Refusal as refusal:
            left = [written.text, *plan.rest()] if written else plan.rest()
            return Outcome(played, left, plan.skipped, "refused", Fault.of(left[0], refusal))
        played.append(step.order or "")
        plan.see(step.events)


def _answers_for_themselves(table: Table, color: Color, plan: Plan) -> bool:
    """An answer written out in the script comes before its author's standing orders."""
    written = plan.peek()
    return table.waiting_on == color and written is not None and written.order in legal_orders(table.position)
