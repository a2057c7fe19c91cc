"""What a line is worth when it is played just as it is written, whatever the dice."""

from collections.abc import Iterator

from rules import decisions, orders
from rules.bots.search import Node
from rules.coach.planner import Planner
from rules.coach.sketches import is_gamble
from rules.coach.whole_turn import Closing, Line, averaged
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal


class _DoesNotFit(Exception):
    pass


def as_written(
    planner: Planner, start: Position, given: tuple[Order, ...], closing: Closing | None = None
) -> Line | None:
    """None if, after some roll, an order would be refused, left over or wasteful."""
    try:
        endings = [
            (odds, line._replace(start=start))
            for odds, line in _endings(planner, planner.search.node_at(start), (), given, closing)
        ]
    except (Refusal, _DoesNotFit):
        return None
    return averaged(endings)._replace(orders=given, closing=closing)


def _endings(
    planner: Planner, node: Node, played: tuple[Order, ...], left: tuple[Order, ...], closing: Closing | None
) -> Iterator[tuple[float, Line]]:
    if not left:
        if closing and not (node.turn_over or node.position.winner):
            # Play would run on into lines that were written for another attack.
            raise _DoesNotFit
        yield 1, planner.line_to(node, node.position, played)
        return
    position, order = node.position, left[0]
    if node.turn_over or position.winner or planner.is_wasteful(node, order):
        raise _DoesNotFit
    question = planner.question_after(position, order)
    is_only_for_others = question and question.player != planner.color and isinstance(order, orders.Take)
    if question and (left[1:] or not is_only_for_others):
        raise _DoesNotFit
    results = planner.search.results_of(node, order)
    if not is_gamble(position, order):
        results = [(1, results[len(results) // 2][1])]
    for odds, result in results:
        rest, then = left[1:], closing
        if closing and isinstance(order, orders.Attack | orders.Strike):
            has_won = isinstance(result.position.asking, decisions.AdvanceDecision)
            rest, then = closing.if_won if has_won else closing.if_lost, closing.then
        for share, line in _endings(planner, result, (*played, order), rest, then):
            yield odds * share, line
