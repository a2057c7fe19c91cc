"""What was last played in each of many games, in two queries."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Annotated

from django.db.models import OuterRef, Q, Subquery
from msgspec import Meta, Struct

from games import words
from games.models import Game, Submission
from games.services.gameplay import story
from rules.events import PlayerReturned
from rules.names import Color
from rules.record import steps_that_stand

# Each roll ends a submission, so one turn is often several.
_MOST_SUBMISSIONS = 8


class LastMove(Struct, frozen=True):
    """What one player did last, since anyone else played."""

    player: Color
    at: datetime
    story: Annotated[list[str], Meta(description="In brief, in English. The wording may change.")]


def last_moves(games: Collection[Game]) -> dict[str, LastMove]:
    """By game, for those in which someone has played."""
    log = Submission.objects.filter(game=OuterRef("pk")).order_by("-number")
    starts = (
        Game.objects.filter(pk__in=[game.pk for game in games])
        .annotate(mover=Subquery(log.values("player")[:1]))
        .annotate(before=Subquery(log.exclude(player=OuterRef("mover")).values("number")[:1]))
        .annotate(oldest=Subquery(log.values("number")[_MOST_SUBMISSIONS : _MOST_SUBMISSIONS + 1]))
        .values_list("pk", "before", "oldest")
    )
    versions = {game.pk: game.version for game in games}
    wanted = (
        Q(game=game_id, number__gt=max(before, oldest or 0), number__lte=versions[game_id])
        for game_id, before, oldest in starts
        if before
    )
    moves = defaultdict(list)
    for entry in Submission.objects.filter(reduce(or_, wanted, Q(pk__in=[]))).order_by("number"):
        moves[entry.game_id].append(entry)
    return {game.pk: move for game in games if (move := _told(game, moves[game.pk]))}


def _seats_a_substitute(entry: Submission) -> bool:
    return any(isinstance(event, PlayerReturned) for step in entry.steps for event in step.events)


def _told(game: Game, entries: list[Submission]) -> LastMove | None:
    if not (entries and (player := entries[-1].player)):
        return None
    # What came before a substitute sat down was another player's doing.
    seatings = [place for place, entry in enumerate(entries) if _seats_a_substitute(entry)]
    entries = entries[max(seatings, default=0) :]
    steps = [step for entry in entries for step in entry.steps]
    events = [event for _, step in steps_that_stand(steps) for event in step.events]
    names = story.crediting_autopilot(game.names, entries[-1])
    return LastMove(player, entries[-1].created_at, words.recap(events, names) or words.tell(steps, names))
