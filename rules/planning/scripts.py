"""A plan's tree in the notation.

Conditions do not nest, and each speaks of the latest roll, so a second roll in one branch can set off the line of
another. Lines are therefore tried in several orders, and a script is given only once every result has been followed
through it.
"""

from collections.abc import Iterator
from itertools import chain, islice, product

from rules.decisions import ActionDecision
from rules.instructions import Condition, Otherwise, ShipIs
from rules.notation.scripts import Line, Written
from rules.planning.branches import Branch, Move, is_sampled
from rules.plans import Plan
from rules.position import Position
from rules.refusal import Refusal

MOST_LAYOUTS = 48


def script_for(root: Branch) -> str | None:
    """Orders that play just what was planned, whatever the dice. None if no such orders were found."""
    trails = [branch.trail for branch in root.walk() if branch.ending not in ("forks", "luck")]
    trails += [[*branch.trail, branch.unnamed] for branch in root.walk() if branch.unnamed]
    opening = [Line((Written.of(order),)) for order in root.orders]
    for layout in islice(_layouts(root), MOST_LAYOUTS):
        if all(_plays_only(opening + layout, root, trail) for trail in trails):
            return "\n".join(line.text for line in opening + layout)
    return None


def _layouts(branch: Branch) -> Iterator[list[Line]]:
    """Ways to write what follows a branch's roll, the plainest first."""
    planned = [fork for fork in branch.forks if fork.orders]
    if not planned:
        yield []
    inner = {fork.when: list(islice(_layouts(fork), MOST_LAYOUTS)) for fork in planned}
    # A branch that goes on past a further roll has to come last.
    turns = [planned[first:] + planned[:first] for first in range(len(planned))]
    turns.sort(key=lambda forks: not inner[forks[-1].when][0])
    for with_otherwise, forks in product((False, True), turns):
        conditions: list[Condition | None] = [fork.condition for fork in forks]
        if with_otherwise:
            if len(forks) == 1 or any(inner[fork.when][0] for fork in forks[:-1]):
                continue
            conditions[-1] = Otherwise()
        heads = [
            Line(tuple(map(Written.of, fork.orders)), condition)
            for fork, condition in zip(forks, conditions, strict=True)
        ]
        for tails in product(*(inner[fork.when] for fork in forks)):
            yield list(chain.from_iterable([head, *tail] for head, tail in zip(heads, tails, strict=True)))


def _plays_only(lines: list[Line], root: Branch, trail: list[Move]) -> bool:
    plan, position = Plan(lines, root.start), root.start
    try:
        for move in trail:
            written = plan.next(position, root.color)
            if written is None or written.order != move.order:
                return False
            if is_sampled(move) and any(_speaks_of(line, move, root) for line in plan.lines):
                return False
            plan.see(move.events)
            position = move.position
        return _is_out_of_reach(position, root) or plan.next(position, root.color) is None
    except Refusal:
        return False


def _speaks_of(line: Line, move: Move, root: Branch) -> bool:
    return isinstance(line.condition, ShipIs) and (root.color, line.condition.ship) in move.rolled


def _is_out_of_reach(position: Position, root: Branch) -> bool:
    """Whether play stops here, since no automatic answer can bring it back to the planner."""
    waiting = position.waiting
    if not isinstance(waiting, ActionDecision):
        return waiting is None
    return waiting.player != root.color and not position.player(waiting.player).retired
