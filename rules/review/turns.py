"""One turn reviewed. It is played again from its stored position, so the work grows only with the turn."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, cast

from msgspec import Struct
from msgspec.structs import replace

from rules.bots.collector import without_collector
from rules.bots.quick_search import QuickSearch
from rules.bots.reflexes import reflex
from rules.bots.win_bounds import ways_to_win
from rules.chance import ScriptedChance
from rules.coach import Coach, WholeTurn
from rules.engine import apply, set_retired
from rules.events import PlayerRetired, PlayerReturned
from rules.names import COLORS, Color
from rules.notation.reading import read_order
from rules.orders import Order
from rules.position import Position
from rules.record import steps_that_stand
from rules.refusal import Refusal
from rules.review.choices import cost_of
from rules.review.luck import Chances, Judge, less, total
from rules.table import Step

# A search's own error is about this large.
LEAST_COST = 0.02
_POSITIONS_NEAR_A_WIN = 300


class Played(NamedTuple):
    """An order that was not undone."""

    before: Position
    order: Order
    step: Step
    after: Position
    place: int
    """Which of the turn's steps it is."""


class Lapse(Struct, frozen=True):
    """What a player's choices in one turn cost them, and the costliest of those choices."""

    player: Color
    cost: float
    after: int
    """How many of the turn's orders came before that choice."""
    place: int
    """Which of the turn's steps began it."""
    position: Position
    played: list[Order]
    better: WholeTurn
    """The coach's first choice there."""


def replayed(position: Position, steps: Sequence[Step]) -> list[Played]:
    """The orders that stand. If a rule has changed since the game, only those that still play as they did."""
    played: list[Played] = []
    for place, step in steps_that_stand(steps):
        if step.order is None:
            change = cast(PlayerRetired | PlayerReturned, step.events[0])
            position = set_retired(position, change.player, isinstance(change, PlayerRetired))[0]
            continue
        try:
            applied = apply(position, cast(Order, read_order(step.order)), ScriptedChance(step.dice, step.draws))
        except Refusal:
            break
        if applied.events != step.events:
            break
        played.append(Played(position, applied.order, step, applied.position, place))
        position = applied.position
    return played


@without_collector()
def chances_and_luck(start: Position, played: Sequence[Played], *, is_set_up: bool) -> tuple[Chances, Chances]:
    """Everyone's chance as the turn began, and their luck in it. Before the opening rolls, all seats are alike."""
    judge, seats = Judge(), len(start.players)
    rolls = [each for each in played if each.step.dice or each.step.draws]
    lucks = [judge.luck(each.before, each.order, each.after, each.step.draws) for each in rolls]
    if is_set_up:
        alike = [1 / seats] * seats
        return alike, total([less(judge.chances(start), alike), *lucks])
    return _with_wins_in_reach(start, judge.chances(start)), total([[0.0] * seats, *lucks])


def _with_wins_in_reach(start: Position, judged: Chances) -> Chances:
    """The network can overlook a win that takes many orders, so a turn that is close to one is searched."""
    mover, seat = start.player(start.turn), COLORS.index(start.turn)
    if not ways_to_win(start) or judged[seat] == 1:
        return judged
    found = QuickSearch(mover.color).run(start, _POSITIONS_NEAR_A_WIN).value
    return [found if each == seat else chance * (1 - found) / (1 - judged[seat]) for each, chance in enumerate(judged)]


@without_collector()
def lapses(played: Sequence[Played]) -> list[Lapse]:
    found, coaches = [], dict[int, Coach]()
    for after, color, line in _choices(played):
        first, given = line[0], [each.order for each in line]
        coach = coaches[after] = Coach(first.before, color)
        cost = cost_of(coach, given, LEAST_COST)
        if cost >= LEAST_COST and not _was_advised(played[: after + len(line)], color, coaches):
            found.append(Lapse(color, cost, after, first.place, first.before, given, coach.advice[0]))
    found.sort(key=lambda lapse: (lapse.player, -lapse.cost))
    by_player = (list(own) for _, own in groupby(found, key=lambda lapse: lapse.player))
    return [replace(own[0], cost=min(1, sum(lapse.cost for lapse in own))) for own in by_player]


def _was_advised(played: Sequence[Played], color: Color, coaches: dict[int, Coach]) -> bool:
    """Whether the last orders were part of a hint, which may have come before a roll and planned for it.

    `coaches` has one for each choice so far, by how many orders came before it.
    """
    for after, coach in reversed(coaches.items()):
        given = [each.order for each in played[after:] if _chooser(each.before) == color]
        if coach.color == color and coach.advice[0].begins_with(given):
            return True
    return False


def _choices(played: Sequence[Played]) -> Iterator[tuple[int, Color, list[Played]]]:
    """Each run of one player's orders between which nothing new was learned, and how many orders came before it."""
    line: list[Played] = []
    for count, each in enumerate(played, 1):
        if color := _chooser(each.before):
            line.append(each)
            goes_on = count < len(played) and played[count].before == each.after and _chooser(each.after) == color
            if each.step.dice or each.step.draws or not goes_on:
                yield count - len(line), color, line
                line = []


def _chooser(position: Position) -> Color | None:
    """Whoever has a choice that a search can judge."""
    decision = position.waiting
    if decision is None or not position.market or position.player(decision.player).retired:
        return None
    return None if reflex(position, decision) else decision.player
