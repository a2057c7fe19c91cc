"""Reading a game's past from its stored steps. Nothing here replays it, so a rule fix leaves history readable."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from django.db.models import Prefetch, Q, QuerySet
from msgspec import Meta, Struct

from games.models import Account, Game, Seat, Submission, Turn
from rules.analysis import NewGameSetup
from rules.events import Event, TurnBegan
from rules.fair_dice import commitment
from rules.names import Color
from rules.position import Player, Position
from rules.record import Record, RecordedPlayer, Result, fingerprint, orders_that_stand
from rules.table import Step


class PlayedTurn(Struct, frozen=True):
    """One turn. Turn 0 is the set-up."""

    number: int
    player: Annotated[Color | None, Meta(description="Null for the set-up.")]
    finished: bool
    orders: Annotated[list[str], Meta(description="Everyone's orders in the turn, undone ones and `undo` included.")]
    events: list[Event]
    position: Annotated[Position, Meta(description="After the turn; in the latest one, as it stands.")]


def board_of(game: Game) -> Position:
    """Something to draw: before the start, the empty map."""
    players = (Player(seat.color, (), game.options.map.cubes, 1, 1, (), []) for seat in game.seating)
    return game.position or Position(game.options.map.rows, "red", list(players), (), (), actions=0)


def steps_between(game: Game, after: int, through: int | None = None) -> list[Step]:
    """The steps of the submissions after one version, up to another or to the version that `game` was read at."""
    submissions = game.submissions.filter(number__gt=after, number__lte=through or game.version).order_by("number")
    return [step for submission in submissions for step in submission.steps]


def last_move_of(seat: Seat) -> int:
    """The version that the seat's player last made in person, or 0."""
    own = Submission.objects.filter(game_id=seat.game_id, player=seat.color, source__in=("api", "mail"))
    return own.order_by("-number").values_list("number", flat=True).first() or 0


def results_of(player: Account, viewer: Account | None) -> QuerySet[Seat]:
    """A player's seats in the finished games that the viewer may see."""
    visible = Q(game__public=True) | Q(game__in=Game.objects.involving(viewer)) if viewer else Q(game__public=True)
    everyone = Prefetch("game__seats", Seat.objects.select_related("account"), to_attr="seating")
    return player.seats.filter(visible, game__status="finished").select_related("game").prefetch_related(everyone)


def record_of(game: Game) -> Record:
    position, steps = game.require_position(), steps_between(game, 0)
    orders, seat_changes = orders_that_stand(steps)
    result = Result(game.winner, game.ending) if game.ending else None
    return Record(
        new_game=NewGameSetup(game.options.map.rows, game.options.map.cubes),
        orders=orders,
        dice=[die for step in steps for die in step.dice],
        draws=[card for step in steps for card in step.draws],
        seat_changes=seat_changes,
        players=_players(game),
        result=result,
        latest_position=position,
        fingerprint=fingerprint(orders),
        rules_version=game.rules_version,
        seed_hash=commitment(game.seed),
        seed=game.revealed_seed,
    )


def _players(game: Game) -> list[RecordedPlayer]:
    former = list(game.former_players.select_related("account").order_by("until_version"))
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


def played_turns(game: Game, turns: Sequence[Turn]) -> list[PlayedTurn]:
    """Fill out some consecutive turns, in two queries."""
    if not turns:
        return []
    following = game.turns.filter(number=turns[-1].number + 1, number__lte=game.turn).first()
    through = following.submission if following else game.version
    log = list(game.submissions.filter(number__range=(turns[0].submission, through)).order_by("number"))
    return [_played(game, turn, after, log) for turn, after in zip(turns, [*turns[1:], following], strict=True)]


def _played(game: Game, turn: Turn, after: Turn | None, log: list[Submission]) -> PlayedTurn:
    steps = list(_steps_from(turn, after, log))
    events = [event for step in steps for event in step.events]
    # The step that begins a turn is also the last of the turn before.
    starts = [index for index, event in enumerate(events) if isinstance(event, TurnBegan)]
    return PlayedTurn(
        number=turn.number,
        player=turn.position.turn if turn.number else None,
        finished=after is not None or game.status == "finished",
        orders=[step.order for step in steps[1:] if step.order],
        events=events[starts[0] if turn.number else 0 : starts[-1] if after else None],
        position=after.position if after else game.require_position(),
    )


def _steps_from(turn: Turn, after: Turn | None, log: list[Submission]) -> Iterator[Step]:
    for submission in log:
        for index, step in enumerate(submission.steps):
            place = (submission.number, index)
            if (turn.submission, turn.step) <= place and (after is None or place <= (after.submission, after.step)):
                yield step
