"""Exact orders that are probably not what their author wants."""

from contextlib import suppress
from typing import TypeGuard

from games.reader.context import Scene
from games.reader.drafts import first_draft
from games.reader.orders_so_far import Turn
from games.reader.step_budget import Budget, TooCostly
from rules import orders
from rules.notation.scripts import read_script
from rules.notation.writing import write_order
from rules.submission import MOST_ORDERS

PAID_ROLL = "That spends an action on a scout that can still roll itself for free."


def with_a_free_roll(script: str, scene: Scene) -> str:
    """The script with a scout's free roll, if it pays for a roll that would be free. Otherwise it is empty."""
    if "reconfigure" in script:
        with suppress(TooCostly):
            return _with_a_free_roll(script, first_draft(scene, Budget()).turn)
    return ""


def _with_a_free_roll(script: str, turn: Turn) -> str:
    lines = read_script(script, MOST_ORDERS).lines
    # Each roll multiplies the positions, so none is followed past the last one that is paid for.
    paying = [count for count, line in enumerate(lines, 1) if any(_is_paid(each.order) for each in line.orders)]
    for line in lines[: max(paying, default=0)]:
        turn = turn.with_lines([line])
        for entry in turn.entries[-len(line.orders) :]:
            if _is_paid(entry.order):
                free = orders.Reconfigure(entry.order.ship, free=True)
                if entry.before and all(possible.after(free) for possible in entry.before):
                    return _replacing(script, write_order(entry.order), write_order(free))
    return ""


def _is_paid(order: object) -> TypeGuard[orders.Reconfigure]:
    return isinstance(order, orders.Reconfigure) and not order.free


def _replacing(script: str, paid: str, free: str) -> str:
    before, _, after = script.replace(free, "\0").partition(paid)
    return f"{before}{free}{after}".replace("\0", free)
