"""Reading a game's past from its stored steps. Nothing here replays it, so a rule fix leaves history readable."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import OuterRef, Prefetch, Q, QuerySet, Subquery

from games.models import Account, Game, Seat, Submission
from games.models.base import as_stored
from games.models.compiled import compiled
from rules.analysis import NewGameSetup
from rules.cards import Card
from rules.events import OrdersUndone
from rules.fair_dice import commitment
from rules.names import Color, Face
from rules.position import Player, Position
from rules.record import Record, RecordedPlayer, Result, fingerprint, orders_that_stand
from rules.table import MOST_UNDONE, Step

MOST_RECENT_STEPS = 2000
_ENTRIES_AT_ONCE = 50
_IN_PERSON = ("api", "mail")
_STEPS = Submission._meta.get_field("steps")


def board_of(game: Game) -> Position:
    """Something to draw: before the start, the empty map."""
    players = (Player(seat.color, (), game.options.map.cubes, 1, 1, (), []) for seat in game.seating)
    return game.position or Position(game.options.map.rows, "red", list(players), (), (), actions=0)


class RecentLog(NamedTuple):
    entries: list[Submission]
    is_whole: bool

    @property
    def steps(self) -> list[Step]:
        return [step for entry in self.entries for step in entry.steps]


def recent_log(game: Game, after: int) -> RecentLog:
    """The submissions after a version, or only the latest of them if they hold more than a mail or picture shows."""
    entries: list[Submission] = []
    steps = 0
    for entry in read_log(game, after + 1, newest_first=True):
        if steps >= MOST_RECENT_STEPS:
            return RecentLog(entries[::-1], is_whole=False)
        entries.append(entry)
        steps += len(entry.steps)
    return RecentLog(entries[::-1], is_whole=True)


def read_log(
    game: Game,
    first: int = 0,
    last: int | None = None,
    *,
    player: Color | None = None,
    in_person: bool = False,
    newest_first: bool = False,
) -> Iterator[Submission]:
    """Submissions up to the version that `game` was read at, a few at a time, so that no log is ever held whole."""
    last = game.version if last is None else min(last, game.version)
    while True:
        batch = deque(_batch(game.pk, first, last, player, in_person, newest_first))
        is_last = len(batch) < _ENTRIES_AT_ONCE
        while batch:
            entry = batch.popleft()
            entry.steps = _STEPS.to_python(entry.packed)
            yield entry
        if is_last:
            return
        first, last = (first, entry.number - 1) if newest_first else (entry.number + 1, last)


@compiled
def _batch(
    game_id: str, first: int, last: int, player: Color | None, in_person: bool, newest_first: bool
) -> QuerySet[Any]:
    log = Submission.objects.filter(game=game_id, number__range=(first, last))
    log = log.filter(player=player) if player else log
    log = log.filter(source__in=_IN_PERSON) if in_person else log
    # Steps are decoded an entry at a time. A whole batch of them would keep the garbage collector busy.
    log = log.defer("steps").annotate(packed=as_stored(_STEPS))
    return log.order_by("-number" if newest_first else "number")[:_ENTRIES_AT_ONCE]


def undos_left(game: Game, color: Color) -> int:
    """How many more orders the seat may take back in this turn."""
    turn, left = game.turns.get(number=game.turn), MOST_UNDONE
    for place, step in placed_steps(read_log(game, turn.submission, player=color)):
        if place > turn.place:
            left -= sum(event.count for event in step.events if isinstance(event, OrdersUndone))
        if left <= 0:
            break
    return left


def last_move_of(seat: Seat) -> int:
    """The version that the seat's player last made in person, or 0."""
    return max(_last_move(seat.game_id, seat.color), default=0)


@compiled
def _last_move(game_id: str, color: str) -> QuerySet[Submission, int]:
    own = Submission.objects.filter(game_id=game_id, player=color, source__in=_IN_PERSON)
    return own.order_by("-number").values_list("number", flat=True)[:1]


def has_played(game: Game, color: Color) -> bool:
    """Whether the seat's player has given an order in person since the set-up."""
    first = game.turns.filter(number=1).first()
    if first is None:
        return False
    steps = placed_steps(read_log(game, first.submission, player=color, in_person=True))
    return any(place > first.place and step.player == color and not step.automatic for place, step in steps)


def results_of(player: Account, viewer: Account | None) -> QuerySet[Seat]:
    """A player's seats in the finished games that the viewer may see.

    A seat of a rated game that they left to a substitute is among them, with their `leavers_loss`.
    """
    left = player.former_games.exclude(rating_change=None)
    loss = left.filter(game=OuterRef("game"), seat=OuterRef("number")).values("rating_change")
    seats = Seat.objects.annotate(leavers_loss=Subquery(loss))
    seats = seats.filter(Q(account=player) | Q(game__in=left.values("game"), leavers_loss__isnull=False))
    visible = Q(game__public=True) | Q(game__in=Game.objects.involving(viewer)) if viewer else Q(game__public=True)
    everyone = Prefetch("game__seats", Seat.objects.select_related("account"), to_attr="seating")
    return seats.filter(visible, game__status="finished").select_related("game").prefetch_related(everyone)


def record_of(game: Game) -> Record:
    position = game.require_position()
    dice: list[Face] = []
    draws: list[Card] = []

    def steps() -> Iterator[Step]:
        for entry in read_log(game):
            for step in entry.steps:
                dice.extend(step.dice)
                draws.extend(step.draws)
                yield step

    orders, seat_changes = orders_that_stand(steps())
    result = Result(game.winner, game.ending) if game.ending else None
    return Record(
        new_game=NewGameSetup(game.options.map.rows, game.options.map.cubes),
        orders=orders,
        dice=dice,
        draws=draws,
        seat_changes=seat_changes,
        players=_players(game),
        result=result,
        latest_position=position,
        fingerprint=fingerprint(orders),
        rules_version=game.rules_version,
        seed_hash=commitment(game.seed),
        seed=game.revealed_seed,
        new_seeds=game.new_seeds,
    )


def _players(game: Game) -> list[RecordedPlayer]:
    former = game.earlier_players()[::-1]
    return [
        RecordedPlayer(
            seat.color,
            seat.name or "",
            seat.entropy,
            seat.rank,
            tuple(each.name for each in former if each.seat == seat.number),
        )
        for seat in game.seating
    ]


def turn_in_full(game: Game, number: int) -> tuple[Position, list[tuple[int, Step]]]:
    """The position as a turn began, and the steps that followed in it, each with the version that it made."""
    turn, following = game.turns.get(number=number), game.turns.filter(number=number + 1).first()
    log = placed_steps(read_log(game, turn.submission, following.submission if following else None))
    return turn.position, [
        (place[0], step) for place, step in log if turn.place < place and not (following and place > following.place)
    ]


def placed_steps(entries: Iterator[Submission]) -> Iterator[tuple[tuple[int, int], Step]]:
    for entry in entries:
        for index, step in enumerate(entry.steps):
            yield (entry.number, index), step
