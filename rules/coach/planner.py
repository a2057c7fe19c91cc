"""From a turn's first orders to the whole turn, with a line for each result of its roll."""

from rules import decisions, orders
from rules.bots.quick_search import QuickSearch
from rules.bots.search import Node
from rules.bots.winning import CERTAIN
from rules.coach.foresight import Foresight
from rules.coach.sketches import PER_SECOND_ROLL, is_gamble, sketches, wastes_actions
from rules.coach.whole_turn import Case, Line, WholeTurn, cubes_placed
from rules.dice_outcomes import LoadedDice
from rules.engine import apply
from rules.instructions import Condition, Lost, ShipIs, Won
from rules.orders import Order
from rules.position import Position

# Each step along a line searches this fraction of what a roll does.
_STEPS = 20
# A Momentum turn is searched at least this far, even for a turn that is worked out in haste.
_POSITIONS_FOR_MOMENTUM = 60
# In log-odds: more than any roll can gain.
_NO_ROLL = 100
# A search has no plan for these, and answers them by rule of thumb.
_UNPLANNED = (decisions.RerollDecision, decisions.DiscardDecision, decisions.ReorganizeDecision)


class Planner:
    """It grows the search's own tree, so what it learns bears on the next choice of a turn."""

    def __init__(self, search: QuickSearch, positions: int) -> None:
        self.search, self.color = search, search.color
        self.positions = positions
        """For all the results of one roll together."""

    def work_out(self, start: Position, given: tuple[Order, ...]) -> WholeTurn:
        known = Foresight.at(start, self.color)
        line, node = self._follow(self.search.node_at(start), given, known, per_roll=0)
        if not line.later:
            return WholeTurn(line)
        opening = line._replace(orders=line.orders + line.later, later=())
        roll = opening.orders[-1]
        branch = self.search.branch_for(node, roll)
        results = branch.results
        for odds, result in results:
            self.search.deepen(result, int(odds * self.positions))
        if self.question_after(node.position, roll):
            value = sum(odds * result.value for odds, result in results)
            return WholeTurn(opening._replace(value=value, wins=self.search.chance_by(node, branch)))
        return WholeTurn(opening, tuple(self.cases_after(node, roll, known.after(opening.orders))))

    def cases_after(self, node: Node, roll: Order, known: Foresight) -> list[Case]:
        return [
            Case(self._condition(roll, result.position), odds, self._go_on(result, known))
            for odds, result in self.search.results_of(node, roll)
        ]

    def _go_on(self, node: Node, known: Foresight) -> Line:
        """The rest of a turn that has had its roll. If another roll is best, no more than a cube is planned."""
        line, _ = self._follow(node, (), known, per_roll=PER_SECOND_ROLL)
        if not line.later:
            return line
        planned = max((count for count, order in enumerate(line.orders, 1) if cubes_placed([order])), default=0)
        return line._replace(orders=line.orders[:planned], later=line.orders[planned:] + line.later)

    def without_a_roll(self, start: Position, given: tuple[Order, ...], known: Foresight) -> Line:
        """The best way to finish the turn with no further roll."""
        line, _ = self._follow(self.search.node_at(start), given, known, per_roll=_NO_ROLL)
        return line

    def line_to(self, node: Node, start: Position, played: tuple[Order, ...]) -> Line:
        self.search.deepen(node, self.positions // _STEPS)
        wins, is_open = self.search.chance_this_turn(node), not (node.turn_over or node.position.winner)
        return Line(start, played, node.position, node.value, wins, is_open=is_open)

    def is_wasteful(self, node: Node, order: Order) -> bool:
        return wastes_actions(node.position, order) and self.search.chance_this_turn(node) < CERTAIN

    def question_after(self, position: Position, order: Order) -> decisions.Decision | None:
        """What someone is asked that no script can plan for. Standing orders see to a combat's re-rolls."""
        asking = apply(position, order, LoadedDice()).position.asking
        if asking is None or (isinstance(asking, decisions.RerollDecision) and asking.combat):
            return None
        if isinstance(order, orders.Attack | orders.Strike):
            return asking if isinstance(asking, decisions.DangerousDecision) else None
        return asking if asking.player != self.color or isinstance(asking, _UNPLANNED) else None

    def _follow(self, node: Node, given: tuple[Order, ...], known: Foresight, *, per_roll: float) -> tuple[Line, Node]:
        """Play these orders and then the best ones, up to a roll or to what is not `known`."""
        start, played, waiting, later = node.position, list[Order](), list(given), tuple[Order, ...]()
        question = None
        while not (node.turn_over or node.position.winner or question):
            waiting = waiting or self._best(node, known, per_roll)
            order = orders.Research() if self.is_wasteful(node, waiting[0]) else waiting.pop(0)
            if is_gamble(node.position, order) or not known.allows([order]):
                later = (order,) if per_roll or is_gamble(node.position, order) else ()
                break
            question, results = self.question_after(node.position, order), self.search.branch_for(node, order).results
            played.append(order)
            node, known = results[len(results) // 2][1], known.after([order])
            if order == orders.Take("momentum"):
                self.search.deepen(node, max(self.positions // 2, _POSITIONS_FOR_MOMENTUM))
            if _stops_the_plan(played):
                break
        line = self.line_to(node, start, tuple(played))
        is_asked = question is not None and question.player == self.color
        return line._replace(later=later, is_open=line.is_open or is_asked), node

    def _best(self, node: Node, known: Foresight, per_roll: float) -> list[Order]:
        if per_roll == _NO_ROLL and not (node.position.actions or node.position.asking):
            return [orders.End()]
        self.search.deepen(node, self.positions // _STEPS)
        best, *others = sketches(self.search, node, per_roll=per_roll)
        # A try at winning is worth the reply that it may cost.
        foreseen = (sketch for sketch in (best, *others) if sketch.wins or known.allows(sketch.orders))
        return list(next(foreseen, best).orders)

    def _condition(self, roll: Order, after: Position) -> Condition:
        if isinstance(roll, orders.Reconfigure | orders.Resourceful):
            return ShipIs(roll.ship, (after.player(self.color).ship(roll.ship).number,))
        return Won() if isinstance(after.asking, decisions.AdvanceDecision) else Lost()


def _stops_the_plan(played: list[Order]) -> bool:
    """Nothing is planned on a new market, nor a Momentum turn with a new ship whose number is yet to be rolled."""
    has_a_new_ship = played[-1] == orders.Take("momentum") and orders.Take("expansion") in played
    return has_a_new_ship or isinstance(played[-1], orders.Refresh)
