"""The search of one turn, judged by the network, that puts off the orders that did badly wherever it tried them."""

from collections.abc import Hashable
from math import log, sqrt

from rules import orders
from rules.bots import network
from rules.bots.chart import chart_of
from rules.bots.outcomes import as_turn_begun
from rules.bots.search import Branch, Node, Search, back_up, key_of
from rules.bots.winning import CERTAIN, WinSearch, may_roll_again, with_a_second_roll
from rules.engine.cubes import cube_sites, has_the_sum
from rules.names import Color, Square
from rules.orders import Order
from rules.position import Position
from rules.squares import BIT

# Of the orders that were tried before, so many of the best are tried at once, and then one more at each visit.
_AT_FIRST = 2
_HOPE_AN_ACTION, _HOPE_OF_A_CUBE = 0.1, 1.0
_DOUBT = 0.05
_PLAYS_TO_WIN, _PLAYS_A_REPLY = 2000, 250
# Most searches for a win find none. One that has found a chance goes on for this many times as long, to better it.
_PERSISTENCE = 8
# An outcome that is only played takes this share of the time of one that is also judged.
_PLAYS_A_POSITION = 3
# Even a sure win may be overlooked, so lost positions still differ.
_SURE_REPLY = 0.98


def log_odds(chance: float) -> float:
    return log((chance + 1e-6) / (1 - chance + 1e-6))


class QuickSearch(Search):
    """What one ship's order gains hardly depends on the others', so it is remembered from one position to the next."""

    def __init__(self, color: Color, *, wary: bool = True, replies: bool = False, keep_cards: bool = False) -> None:
        super().__init__(color, wary=wary, replies=replies, keep_cards=keep_cards)
        self.network = network.trained()
        self._gains: dict[Hashable, float] = {}
        self._wins = WinSearch(color)
        self._replies: dict[Hashable, float] = {}

    def node_at(self, position: Position, *, turn_over: bool = False) -> Node:
        return self._node(position, turn_over)

    def run(self, position: Position, positions: int) -> Node:
        root = self._nodes[key_of(position, False)] = super().run(position, positions)
        return root

    def deepen(self, node: Node, positions: int) -> None:
        """Search a node that play will come to, with a share of the search for a win."""
        before = self.positions
        if not (node.turn_over or node.position.winner):
            self._try_to_win(node, min(_PLAYS_TO_WIN, positions))
            if not node.branches:
                self._expand(node)
        elif not node.done:
            self._play_reply(node)
        self.grow(node, positions - (self.positions - before))

    def branch_for(self, node: Node, order: Order) -> Branch:
        """Any legal order's, whether or not the search would have tried it."""
        if not node.branches:
            self._expand(node)
        for branch in node.branches:
            if branch.order == order:
                return branch
        self._add(node, order, None)
        node.put_off = tuple(each for each in node.put_off if each != order)
        back_up(node)
        return node.branches[-1]

    def results_of(self, node: Node, order: Order) -> list[tuple[float, Node]]:
        """Any legal order's, with no other order tried beside it."""
        known = next((branch for branch in node.branches if branch.order == order), None)
        return (known or self._branch(node, order)).results

    def chance_this_turn(self, node: Node) -> float:
        """The best chance that is known of winning the game before the turn ends."""
        if node.position.winner or node.turn_over:
            return float(node.position.winner == self.color)
        return self._wins.known(node.position).chance

    def chance_by(self, node: Node, branch: Branch) -> float:
        """The same, for a turn that goes on with this branch."""
        if may_roll_again(node.position, branch.order):
            return with_a_second_roll([self.chance_this_turn(result) for _, result in branch.results])
        return sum([odds * self.chance_this_turn(result) for odds, result in branch.results])

    def _try_long_lines(self, root: Node) -> None:
        self._try_to_win(root, _PLAYS_TO_WIN)
        super()._try_long_lines(root)

    def _try_to_win(self, node: Node, plays: int) -> None:
        if self._wins.run(node.position, plays).chance:
            if self._wins.run(node.position, _PERSISTENCE * plays).chance > CERTAIN:
                self._wins.prefer_no_luck(node.position, plays)
            self._add_the_best_try(node)

    def _add_the_best_try(self, node: Node) -> None:
        """With its orders in the tree, the network weighs what a try leaves if it fails."""
        if node.turn_over or (order := self._wins.known(node.position).order) is None:
            return
        branch = self.branch_for(node, order)
        for _, result in branch.results:
            self._add_the_best_try(result)
        branch.update()
        back_up(node)

    def _chances(self, position: Position) -> tuple[list[float], list[float]]:
        ended, continued = self.network.chances(position)
        if not position.winner and (hope := self._hope(position)):
            chance = continued[self.seat]
            continued[self.seat] = chance * (1 + hope) / (1 + chance * hope)
        return ended, continued

    def _hope(self, position: Position) -> float:
        """What is added to the odds of an unfinished turn, so that it is searched before it is given up."""
        player, hope = position.players[self.seat], _HOPE_AN_ACTION * position.actions
        if player.picks and "momentum" in position.market:
            ready = any(has_the_sum(player, planet) for planet in cube_sites(position, player))
            return hope + _HOPE_OF_A_CUBE * ready
        return hope

    def _most_urgent(self, node: Node) -> Branch:
        """The longer one line has had the search to itself, the more the others are owed a visit."""
        owed = _DOUBT * sqrt(node.visits)
        return max(node.branches, key=lambda branch: branch.urgency + owed / (1 + branch.visits))

    def _play_reply(self, node: Node) -> None:
        """The network can overlook a win that takes several orders, so the rival's is searched for."""
        node.done = True
        if rival := self._rival_near_winning(node.position):
            node.value *= 1 - _SURE_REPLY * self._chance_in_reply(as_turn_begun(node.position, rival))

    def _chance_in_reply(self, theirs: Position) -> float:
        """Many turns leave the rival the same chance, since they differ only in what cannot hinder a win."""
        own = theirs.players[self.seat]
        own.research = own.dominance = 1
        own.ships = [ship for ship in own.ships if ship.at]
        if (key := key_of(theirs, False)) not in self._replies:
            search = WinSearch(theirs.turn)
            self._replies[key] = search.run(theirs, _PLAYS_A_REPLY).chance
            self.positions += search.plays // _PLAYS_A_POSITION
        return self._replies[key]

    def _expand(self, node: Node) -> None:
        kinds = {order: self._kind(node.position, order) for order in self.orders_to_try(node.position)}
        known = {order: self._gains[kind] for order, kind in kinds.items() if kind in self._gains}
        ranked = sorted(known, key=known.__getitem__, reverse=True)
        node.put_off = tuple(ranked[_AT_FIRST:])
        for order in [order for order in kinds if order not in known] + ranked[:_AT_FIRST]:
            self._add(node, order, kinds[order])
        back_up(node)

    def _grow(self, node: Node) -> None:
        for order in node.put_off[:1]:
            self._add(node, order, self._kind(node.position, order))
        node.put_off = node.put_off[1:]
        super()._grow(node)

    def _add(self, node: Node, order: Order, kind: Hashable) -> None:
        branch = self._branch(node, order)
        node.branches.append(branch)
        if kind:
            self._gains[kind] = self.gain(node, branch)

    def gain(self, node: Node, branch: Branch) -> float:
        """In log-odds, if the turn were to end after the order."""
        after = sum([odds * result.if_ended[self.seat] for odds, result in branch.results])
        return log_odds(after) - log_odds(node.if_ended[self.seat])

    def _kind(self, position: Position, order: Order) -> Hashable:
        """Equal for two orders that should gain about the same. None for one that is always worth trying."""
        player = position.players[self.seat]
        goal: Square | None
        match order:
            case orders.Move(ship, goal) | orders.Deploy(ship, goal) | orders.Transport(_, ship, _, goal):
                pass
            case orders.Attack(ship, target):
                found = position.ship_at(target)
                return order, player.ship(ship).number, player.dominance, found and found[1].number
            # With two actions left, a free roll or a warp may make a sum that can be used at once.
            case orders.Reconfigure(ship, free) if not free or position.actions < 2:
                goal = player.ship(ship).at
            case orders.Place():
                return order
            case orders.Warp(ship, other) if position.actions < 2:
                one, two = player.ship(ship), player.ship(other)
                return order, one.at, two.at, two.number, player.cubes_left
            case _:
                return None
        # The ships that it joins in orbit decide whether it makes a sum.
        planet = goal and position.board.planets.get(chart_of(position.map).tile[goal])
        orbit = planet.orbit if planet and goal and BIT[goal] & planet.orbit else 0
        company = sum([each.number for each in player.ships if each.at and BIT[each.at] & orbit])
        return order, player.ship(ship).number, company, player.cubes_left
