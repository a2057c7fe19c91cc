"""A best-first search of one turn. It grows the lines that look best, and averages over the dice."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from hashlib import blake2b
from math import inf, log, sqrt
from operator import attrgetter

from msgspec import Struct, msgpack

from rules import decisions, orders
from rules.bots.candidates import candidates
from rules.bots.evaluation import chances
from rules.bots.outcomes import as_turn_begun, outcomes
from rules.cards import breakthrough_at
from rules.names import COLORS, Color
from rules.orders import Order
from rules.position import Player, Position

# How far behind the best line, in log-odds, an untried one may be and still get its turn, for each action left.
_CURIOSITY = 0.2
# In log-odds. Of two lines that end alike, the shorter is played.
_PER_ORDER = 1e-4
_WON = 0.99991
_REPLY_POSITIONS = 150
_encode = msgpack.Encoder().encode
_shared_set: Callable[[tuple[str, ...]], frozenset[str]] = lru_cache(maxsize=256)(frozenset)
_VALUE, _URGENCY = attrgetter("value"), attrgetter("urgency")
# These have few answers, and a position in the middle of one is hard to judge.
_SETTLED_AT_ONCE = (decisions.AdvanceDecision, decisions.ChooseDecision, decisions.InfamyDecision)


# A tree has no cycles, and the garbage collector would spend a quarter of a search walking it.
class Node(Struct, eq=False, gc=False):
    position: Position
    value: float
    """The searcher's chance of winning, as far as it is known."""
    if_ended: list[float]
    turn_over: bool
    done: bool
    visits: int = 0
    branches: list["Branch"] = []
    put_off: tuple[Order, ...] = ()
    """Orders that have no branch yet, the most promising first."""


class Branch(Struct, eq=False, gc=False):
    order: Order
    results: list[tuple[float, Node]]
    certain: bool
    value: float = 0
    visits: int = 0
    urgency: float = 0

    def update(self) -> None:
        value, done = 0.0, True
        for odds, node in self.results:
            value += odds * node.value
            done &= node.done
        self.value = value - _PER_ORDER * value * (1.00001 - value)
        if done:
            self.urgency = -inf
        else:
            curiosity = _CURIOSITY * (1 + min(3, self.results[0][1].position.actions))
            self.urgency = log((value + 1e-9) / (1 - value + 1e-9)) + curiosity / sqrt(1 + self.visits)


class Search:
    """One player's search. `rules.bots.Style` says what `wary` and `replies` add."""

    def __init__(self, color: Color, *, wary: bool, replies: bool, keep_cards: bool = False) -> None:
        self.color, self.seat = color, COLORS.index(color)
        self.wary, self.replies, self.keep_cards = wary, replies, keep_cards
        self.positions = 0
        self._nodes: dict[Hashable, Node] = {}

    def run(self, position: Position, positions: int) -> Node:
        """Search until about so many positions have been judged."""
        root = self._judge(position, turn_over=False)
        self._expand(root)
        if positions:
            self._try_long_lines(root)
        if len(root.branches) > 1:
            self.grow(root, positions - self.positions)
        return root

    def grow(self, node: Node, positions: int) -> None:
        """Judge about so many more positions below a node."""
        limit = self.positions + positions
        while self.positions < limit and not node.done:
            node.visits += 1
            self._grow(node)

    def orders_to_try(self, position: Position) -> list[Order]:
        return candidates(position, position.player(self.color), keep_cards=self.keep_cards)

    def _try_long_lines(self, root: Node) -> None:
        if root.position.asking is None:
            self._try_breakthrough(root)

    def _try_breakthrough(self, node: Node) -> None:
        """Research pays nothing until the pick, so the best-first order would come to it late."""
        player = node.position.player(self.color)
        short = breakthrough_at(player.cards) - player.research
        if node.done or short > node.position.actions:
            return
        wanted = orders.Research() if short > 0 else orders.End()
        for branch in node.branches:
            if branch.order == wanted:
                child = branch.results[0][1]
                if not child.branches:
                    self._expand(child)
                if short > 0:
                    self._try_breakthrough(child)
                branch.update()
        back_up(node)

    def _grow(self, node: Node) -> None:
        if node.turn_over:
            self._play_reply(node)
        elif not node.branches:
            self._expand(node)
        else:
            branch = self._most_urgent(node)
            branch.visits += 1
            # A line that was finished by way of a transposition has nothing left to grow.
            if results := [result for result in branch.results if not result[1].done]:
                _, child = max(results, key=lambda result: result[0] / (1 + result[1].visits))
                child.visits += 1
                self._grow(child)
            branch.update()
            back_up(node)

    def _most_urgent(self, node: Node) -> Branch:
        return max(node.branches, key=_URGENCY)

    def _expand(self, node: Node) -> None:
        node.branches = [self._branch(node, order) for order in self.orders_to_try(node.position)]
        back_up(node)

    def _branch(self, node: Node, order: Order) -> Branch:
        position = node.position
        player = position.players[self.seat]
        if isinstance(order, orders.End) and not player.picks and player.research < breakthrough_at(player.cards):
            end = Node(position, node.if_ended[self.seat], node.if_ended, True, not self._fears_reply(position))
            branch = Branch(order, [(1, end)], certain=False)
        else:
            possible = outcomes(position, order, self.color)
            results = [(each.odds, self._node(each.position, each.turn_over)) for each in possible]
            branch = Branch(order, results, possible[0].certain)
        branch.update()
        return branch

    def _node(self, position: Position, turn_over: bool) -> Node:
        self.positions += 1
        key = key_of(position, turn_over)
        if (node := self._nodes.get(key)) is None:
            node = self._nodes[key] = self._judge(position, turn_over)
            if not node.done and not turn_over and isinstance(position.asking, _SETTLED_AT_ONCE):
                self._expand(node)
        return node

    def _judge(self, position: Position, turn_over: bool) -> Node:
        ended, continued = self._chances(position)
        done = bool(position.winner) or (turn_over and not self._fears_reply(position))
        return Node(position, continued[self.seat], ended, turn_over, done)

    def _chances(self, position: Position) -> tuple[list[float], list[float]]:
        return chances(position, only=None if self.wary else position.players[self.seat])

    def _fears_reply(self, position: Position) -> bool:
        return self.replies and position.turn == self.color and self._rival_near_winning(position) is not None

    def _rival_near_winning(self, position: Position) -> Color | None:
        for rival in position.players_from(self.color)[1:]:
            if not rival.retired and rival.cubes_left <= 1 + _could_place_two(position, rival):
                return rival.color
        return None

    def _play_reply(self, node: Node) -> None:
        node.done = True
        if rival := self._rival_near_winning(node.position):
            reply = Search(rival, wary=True, replies=False)
            theirs = reply.run(as_turn_begun(node.position, rival), _REPLY_POSITIONS).value
            self.positions += reply.positions
            node.value *= (1 - theirs) / (1 - node.if_ended[reply.seat])


def best_line(root: Node) -> list[Order]:
    """The best orders, for as long as their results are certain and have been searched."""
    line, node = [], root
    while node.branches:
        branch = max(node.branches, key=_VALUE)
        line.append(branch.order)
        if not branch.certain:
            break
        node = branch.results[0][1]
    return line


def _could_place_two(position: Position, player: Player) -> bool:
    return player.dominance >= 4 or "momentum" in position.market


def back_up(node: Node) -> None:
    node.value = max(map(_VALUE, node.branches))
    node.done = node.value > _WON or (not node.put_off and max(map(_URGENCY, node.branches)) == -inf)


def key_of(position: Position, turn_over: bool) -> Hashable:
    """Equal for two positions of one search that offer the same choices.

    It is kept small, since a search holds thousands, and Python does not give back the memory of its largest search.
    """
    return (
        blake2b(_encode(position.players), digest_size=16).digest(),
        position.actions,
        _shared_set(position.moved),
        _shared_set(position.used_ability),
        _shared_set(position.used_cards),
        position.attacked,
        position.asking,
        position.agenda,
        position.market,
        position.regular_turn,
        turn_over,
    )
