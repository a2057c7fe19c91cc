"""The coach's choice of a turn, and the other turns that it offers beside it."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from rules import decisions, orders
from rules.bots import search_share
from rules.bots.collector import without_collector
from rules.bots.quick_search import log_odds
from rules.bots.reflexes import reflex
from rules.bots.winning import CERTAIN
from rules.coach.plainer import plainer
from rules.coach.planner import Planner
from rules.coach.search import CoachSearch
from rules.coach.sketches import burden_of, less_replies, sketches, with_the_best_try_first
from rules.coach.whole_turn import Line, WholeTurn, cubes_placed, quiet_aim
from rules.engine import legal_orders
from rules.names import Color
from rules.orders import Order
from rules.position import Position

MOST_OFFERED = 3
POSITIONS = 800
_POSITIONS_AFTER_THE_ROLL, _POSITIONS_FOR_ANOTHER_TURN = 220, 30
_MOST_SECOND_THOUGHTS = 3
# In log-odds. A turn that is this much worse than the first is offered only if there is no other.
_FAR_WORSE = 0.5
_MOST_IDEAS_TRIED = 4
_FORMALITIES = (decisions.AdvanceDecision, decisions.InfamyDecision)


@without_collector()
def whole_turns(position: Position) -> list[WholeTurn]:
    """Different ways to answer what is asked, the best first. For Clever, each number that can be chosen."""
    decision = position.waiting
    if decision is None:
        return []
    if best := reflex(position, decision):
        others = [order for order in legal_orders(position) if order != best]
        answers = [WholeTurn(Line(position, (order,), position)) for order in [best, *others][:MOST_OFFERED]]
        # A reflex weighs the ship, and not the game.
        return sorted(answers, key=lambda answer: answer.loses > 0)
    return Coach(position, decision.player).advice


class Coach:
    """One search of a position that no reflex answers. A look at it beforehand changes none of its advice."""

    def __init__(self, position: Position, color: Color) -> None:
        self.position, self.color = position, color
        self.share = search_share(position)
        self.search = CoachSearch(color)
        self.root = self.search.run(position, 1)

    def look(self, positions: int) -> float:
        """The player's chance with the best play, by a search of so many positions in all."""
        self.search.grow(self.root, int(positions * self.share) - self.search.positions)
        return self.root.value

    @cached_property
    def advice(self) -> list[WholeTurn]:
        """The first choice, and turns with other ideas. Beside a sure win there are none."""
        self.look(POSITIONS)
        if isinstance(self.position.asking, decisions.ChooseDecision | decisions.RerollDecision):
            return self._every_answer()
        hasty = Planner(self.search, int(_POSITIONS_FOR_ANOTHER_TURN * self.share))
        others = self._turns_by_idea(hasty)
        first = self._first_choice(others)
        offered = {self._idea_of(first): first}
        for turn in sorted(others, key=_promise, reverse=True):
            is_unwanted = len(offered) > 1 and _is_far_worse(turn.value, first.value)
            if first.wins > CERTAIN or len(offered) == MOST_OFFERED or is_unwanted:
                break
            if self._is_new(turn, offered):
                turn = plainer(hasty, turn)
                if self._is_new(turn, offered) and not _leaves_the_turn_unused(turn):
                    offered[self._idea_of(turn)] = turn
        # A turn may have lost something in being made plain and whole, so the order is settled last.
        return with_the_best_try_first(sorted(offered.values(), key=_merit, reverse=True))

    def _turns_by_idea(self, planner: Planner) -> list[WholeTurn]:
        """The best turn for each of the best few ideas."""
        tried, turns = set[Hashable](), dict[Hashable, WholeTurn]()
        for sketch in sketches(self.search, self.root):
            if len(turns) > 1 and _is_far_worse(sketch.value, max(turn.value for turn in turns.values())):
                break
            idea = self._idea(sketch.orders, sketch.last.results[0][1].position)
            if idea not in tried:
                tried.add(idea)
                turn = planner.work_out(self.position, sketch.orders)
                turns.setdefault(self._idea_of(turn), turn)
            if len(turns) == MOST_OFFERED or len(tried) == _MOST_IDEAS_TRIED or sketch.wins > CERTAIN:
                break
        return list(turns.values())

    def _first_choice(self, others: list[WholeTurn]) -> WholeTurn:
        """Working a turn out may show that it was overrated, so the choice is made again until it stands."""
        planner, tried = Planner(self.search, int(_POSITIONS_AFTER_THE_ROLL * self.share)), list(others)
        opening = self._best_opening()
        for _ in range(_MOST_SECOND_THOUGHTS):
            tried.append(planner.work_out(self.position, opening))
            if tried[-1].begins_with(opening := self._best_opening()):
                return plainer(planner, tried[-1])
        return plainer(planner, with_the_best_try_first(sorted(tried, key=_promise, reverse=True))[0])

    def _every_answer(self) -> list[WholeTurn]:
        best_for: dict[Order, WholeTurn] = {}
        for sketch in sketches(self.search, self.root):
            line = Line(self.position, sketch.orders[:1], self.position, sketch.value, sketch.wins)
            best_for.setdefault(sketch.orders[0], WholeTurn(line))
        return list(best_for.values())

    def _best_opening(self) -> tuple[Order, ...]:
        return sketches(self.search, self.root)[0].orders

    def _is_new(self, turn: WholeTurn, offered: dict[Hashable, WholeTurn]) -> bool:
        openings = [each.opening.orders for each in offered.values()]
        return self._idea_of(turn) not in offered and turn.opening.orders not in openings

    def _idea_of(self, turn: WholeTurn) -> Hashable:
        """A cube that a ship is rolled for belongs to the idea, and so does one that follows a combat either way."""
        rests = [set(case.line.orders) for case in turn.cases] or [set()]
        is_a_fight = isinstance(turn.opening.orders[-1], orders.Attack | orders.Strike)
        aimed_at = set.intersection(*rests) if is_a_fight else set.union(*rests)
        cubes = [order for order in aimed_at if cubes_placed([order])]
        return self._idea([*turn.opening.orders, *cubes], turn.opening.end)

    def _idea(self, line: Sequence[Order], end: Position) -> Hashable:
        """What a turn is for: its cubes, its target, its roll or the sum that it prepares, but not the way there."""
        if self.position.asking and not isinstance(self.position.asking, _FORMALITIES):
            return line[0]
        targets = [order.target for order in line if isinstance(order, orders.Attack | orders.Strike)]
        if aims := cubes_placed(line) + targets:
            return frozenset(aims)
        if any(isinstance(order, orders.Reconfigure | orders.Resourceful) for order in line):
            return "roll"
        return quiet_aim(line, end, self.color)


def _is_far_worse(chance: float, than: float) -> bool:
    return log_odds(chance) < log_odds(than) - _FAR_WORSE


def _promise(turn: WholeTurn) -> float:
    return turn.value + turn.wins


def _merit(turn: WholeTurn) -> float:
    burden = sum(odds * burden_of(given) for odds, given in turn.ways)
    return less_replies(turn.value, turn.chance_of_another_reply) - burden


def _leaves_the_turn_unused(turn: WholeTurn) -> bool:
    start = turn.opening.start
    return turn.opening.orders[0] == orders.End() and start.actions > 0
