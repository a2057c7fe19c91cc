"""The lines that a search has tried, in the order in which a coach would recommend them."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from rules import orders
from rules.bots.candidates import swaps_twins
from rules.bots.outcomes import meets_dangerous
from rules.bots.quick_search import QuickSearch, log_odds
from rules.bots.search import Branch, Node
from rules.cards import Card, breakthrough_at
from rules.coach.whole_turn import Line, WholeTurn, closings_from
from rules.dice_outcomes import faces_after
from rules.orders import Order
from rules.position import Position

# In log-odds, of which 0.04 is one point in an even game.
PER_ORDER = 0.025
# A player by mail is asked again in the same turn only for a gain of both of these: a share of the game, and log-odds.
# Log-odds alone would ask most often in a game that is as good as won or lost, where a turn changes least.
_CHANCE_PER_REPLY, _PER_REPLY = 0.03, 0.3
# The defender must answer an attack on a Dangerous ship, and so the attacker is asked again.
_PER_DANGEROUS = 0.1
# What a card costs in replies. Most of these put a question to their holder in most turns, for the rest of the game.
# Reorganization puts two at once, and Resourceful adds a roll to most turns.
_PER_CARD: dict[Card, float] = {
    "clever": 0.7,
    "dangerous": 0.7,
    "scrappy": 0.7,
    "reorganization": 0.4,
    "resourceful": 0.3,
}
# A second roll is planned for less exactly than a first, and makes an offer longer.
PER_SECOND_ROLL = 0.03
# Chances of winning in this turn that are this close count as equal.
SAME_CHANCE = 0.005


class Sketch(NamedTuple):
    """A searched line, as far as its results are certain."""

    orders: tuple[Order, ...]
    before_the_last: Position
    last: Branch
    value: float
    wins: float


_Turn = TypeVar("_Turn", bound=Sketch | WholeTurn)


def sketches(search: QuickSearch, node: Node, *, per_roll: float = 0) -> list[Sketch]:
    """The best try at winning comes first, and then the best turns. Of two that are about as good, the shorter."""

    def merit(sketch: Sketch) -> float:
        last, worth = sketch.orders[-1], log_odds(sketch.value) - burden_of(sketch.orders)
        if is_gamble(sketch.before_the_last, last):
            worth -= per_roll
        if isinstance(last, orders.Attack | orders.Strike) and meets_dangerous(sketch.before_the_last, last):
            worth -= _PER_DANGEROUS
        return worth

    ranked = sorted(_walk(search, node, (), set()), key=merit, reverse=True)
    return with_the_best_try_first(ranked)


def with_the_best_try_first(ranked: list[_Turn]) -> list[_Turn]:
    """The first that has the best chance of winning in this turn goes to the front."""
    best_chance = max(each.wins for each in ranked)
    place = next(place for place, each in enumerate(ranked) if each.wins >= best_chance - SAME_CHANCE)
    return [ranked[place], *ranked[:place], *ranked[place + 1 :]]


def merit_of(line: Line) -> float:
    """In log-odds, less what its length and another reply are taken to cost."""
    merit = less_replies(line.value, line.chance_of_another_reply) - burden_of(line.orders + line.later)
    for closing in closings_from(line.closing):
        merit -= burden_of(closing.if_lost) + PER_SECOND_ROLL
    return merit


def less_replies(chance: float, replies: float) -> float:
    """A chance of winning the game in log-odds, less what so many further replies are taken to cost."""
    return log_odds(max(0, chance - _CHANCE_PER_REPLY * replies)) - _PER_REPLY * replies


def _walk(search: QuickSearch, node: Node, before: tuple[Order, ...], seen: set[Node]) -> Iterator[Sketch]:
    for branch in sorted(node.branches, key=lambda branch: -branch.value):
        if swaps_twins(node.position, branch.order):
            continue
        line, after = (*before, branch.order), branch.results[0][1]
        if branch.certain and after.branches:
            if after not in seen:
                seen.add(after)
                yield from _walk(search, after, line, seen)
            continue
        value, wins = sum([odds * result.value for odds, result in branch.results]), search.chance_by(node, branch)
        if wins or not wastes_actions(node.position, branch.order):
            yield Sketch(line, node.position, branch, value, wins)


def wastes_actions(position: Position, order: Order) -> bool:
    """Whether it ends the turn while an action could still go on research."""
    if not isinstance(order, orders.End) or not position.actions:
        return False
    player = position.player(position.turn)
    return player.research < breakthrough_at(player.cards)


def is_gamble(position: Position, order: Order) -> bool:
    if isinstance(order, orders.Reconfigure | orders.Resourceful):
        return bool(faces_after(position, order))
    return isinstance(order, orders.Attack | orders.Strike)


def burden_of(given: tuple[Order, ...]) -> float:
    """In log-odds, what these orders cost a player in following them, and in answering for the cards that they take."""
    for_cards = sum(_PER_CARD.get(order.card, 0) for order in given if isinstance(order, orders.Take))
    return PER_ORDER * length_of(given) + for_cards


def length_of(given: tuple[Order, ...]) -> int:
    """The orders that take some following. Research only uses up the actions that are left."""
    return sum(not isinstance(order, orders.Research | orders.End) for order in given)
