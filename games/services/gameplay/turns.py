"""A game's log, cut into turns."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Annotated, Any

from django.db.models import OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce
from msgspec import Meta, Struct
from msgspec.structs import replace

from games.models import Game, Incident, Submission, Turn
from games.problems import Problem
from games.services.gameplay import history, story
from games.services.gameplay.story import LoggedStep
from rules.events import Event, TurnBegan
from rules.names import Color
from rules.position import Position


class PlayedTurn(Struct, frozen=True):
    """One turn. Turn 0 is the set-up."""

    number: int
    player: Annotated[Color | None, Meta(description="Null for the set-up.")]
    finished: bool
    orders: Annotated[list[str], Meta(description="Everyone's orders in the turn, undone ones and `undo` included.")]
    events: list[Event]
    position: Annotated[Position, Meta(description="After the turn; in the latest one, as it stands.")]
    story: Annotated[
        list[str], Meta(description="In English, with its incidents and without undone orders. The wording may change.")
    ]
    began_at: datetime
    ended_at: Annotated[datetime | None, Meta(description="Null until it is finished.")]
    first_version: Annotated[int, Meta(description="The game's version as it began.")]
    last_version: Annotated[int, Meta(description="The game's version as it ended, or else now.")]


def turns_of(game: Game) -> QuerySet[Turn]:
    """Up to the one that `game` was read in."""
    return game.turns.filter(number__lte=game.turn)


def turn_size() -> Subquery:
    """For a query of turns: the size of the submissions that each has a part in."""
    following = Turn.objects.filter(game=OuterRef("game"), number=OuterRef(OuterRef("number")) + 1)
    log = Submission.objects.filter(
        game=OuterRef("game"),
        number__gte=OuterRef("submission"),
        number__lte=Coalesce(Subquery(following.values("submission")), OuterRef("game__version")),
    )
    return Subquery(log.values("game").annotate(total=Sum("size")).values("total"))


def log_with_turns(game: Game) -> QuerySet[Any]:
    """The game's submissions, each with the `turn` that it was made in. One that ends a turn belongs to that turn."""
    begun = Turn.objects.filter(game=game, submission__lt=OuterRef("number")).order_by("-number")
    return game.submissions.annotate(turn=Coalesce(Subquery(begun.values("number")[:1]), 0))


def made_in_turn(game: Game, number: int) -> QuerySet[Submission]:
    """The submissions whose `turn` is this one."""
    starts = dict(game.turns.filter(number__in=(number, number + 1)).values_list("number", "submission"))
    if number not in starts:
        return game.submissions.none()
    after = starts[number] if number else 0
    return game.submissions.filter(number__gt=after, number__lte=starts.get(number + 1, game.version))


def played_turn(game: Game, number: int) -> PlayedTurn:
    for turn in played_turns(game, list(turns_of(game).filter(number=number))):
        return turn
    raise Problem("not_found", f"This game has no turn {number}." if game.position else "This game has not started.")


def played_turns(game: Game, turns: Sequence[Turn]) -> list[PlayedTurn]:
    """Fill out some consecutive turns, given oldest first, in one pass over their part of the log."""
    if not turns:
        return []
    ends = [*turns[1:], turns_of(game).filter(number=turns[-1].number + 1).first()]
    last_version = ends[-1].submission if ends[-1] else game.version
    incidents = list(game.incidents.filter(version__range=(turns[0].submission, last_version)).order_by("pk"))
    teller = story.Teller(game)
    return [
        _played(game, turn, after, steps, incidents, teller)
        for turn, after, steps in zip(turns, ends, _steps_by_turn(game, turns[0], ends), strict=True)
    ]


def _steps_by_turn(game: Game, first: Turn, ends: Sequence[Turn | None]) -> Iterator[list[LoggedStep]]:
    """The step that begins a turn also ends the one before, so each of the two gets its part of it."""
    starts = {turn.place for turn in (first, *ends) if turn and turn.number}
    last = ends[-1]
    steps: list[LoggedStep] = []
    for entry in history.read_log(game, first.submission, last.submission if last else None):
        for index, step in enumerate(entry.steps):
            place = entry.number, index
            if place in starts:
                cut = next(at for at, event in enumerate(step.events) if isinstance(event, TurnBegan))
                if place != first.place:
                    yield [*steps, (entry, replace(step, events=step.events[:cut]))]
                steps = [(entry, replace(step, order=None, automatic=False, events=step.events[cut:]))]
            else:
                steps.append((entry, step))
    if last is None:
        yield steps


def _played(
    game: Game, turn: Turn, after: Turn | None, steps: list[LoggedStep], incidents: list[Incident], teller: story.Teller
) -> PlayedTurn:
    (first_entry, _), (last_entry, _) = steps[0], steps[-1]
    # An incident follows the submission whose version it has, so one of the last version is in the next turn.
    next_turn_from = after.submission if after else game.version + 1
    own_incidents = [each for each in incidents if turn.submission <= each.version < next_turn_from]
    return PlayedTurn(
        number=turn.number,
        player=turn.position.turn if turn.number else None,
        finished=after is not None or game.status == "finished",
        orders=[step.order for _, step in steps if step.order],
        events=[event for _, step in steps for event in step.events],
        position=after.position if after else game.require_position(),
        story=story.Story(story.in_passages(steps, own_incidents, teller), is_whole=True).lines,
        began_at=first_entry.created_at,
        ended_at=last_entry.created_at if after else game.finished_at,
        first_version=turn.submission,
        last_version=after.submission if after else game.version,
    )
