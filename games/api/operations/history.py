from typing import Annotated, Literal

from django.db.models import F
from msgspec import UNSET, Meta, UnsetType

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, each, page_of
from games.api.schemas.games import GameId
from games.api.schemas.log import IncidentView, SubmissionView, show_incident, show_submissions
from games.models import Game
from games.problems import Problem
from games.services.gameplay import history, turns
from games.services.gameplay.story import Teller
from games.services.gameplay.turns import PlayedTurn
from rules.record import Record

TurnNumber = Annotated[int, Meta(ge=0, lt=2**31, description="The turn's number; 0 is the set-up.")]
MadeVersion = Annotated[int, Meta(ge=1, lt=2**31, description="The version that it made.")]


class TurnsQuery(PageQuery, frozen=True, kw_only=True):
    after: Annotated[int, Meta(ge=0, lt=2**31, description="Only turns with a higher number.")] | UnsetType = UNSET
    sort: Annotated[Literal["oldest", "newest"], Meta(description="Which come first.")] = "oldest"


class SubmissionsQuery(PageQuery, frozen=True, kw_only=True):
    after: Annotated[int, Meta(ge=0, lt=2**31, description="Only what has happened since this version.")] = 0
    turn: Annotated[int, Meta(ge=0, lt=2**30, description="Only those made in this turn.")] | UnsetType = UNSET


class IncidentsQuery(PageQuery, frozen=True, kw_only=True):
    after: Annotated[int, Meta(ge=0, lt=2**53, description="Only those after the one with this id.")] = 0


@operation("GET", "games/{id}/turns", scope="read", anonymous=True)
def list_turns(call: Call, id: GameId, query: TurnsQuery) -> Page[PlayedTurn]:
    """List a game's turns.

    Each with its story, times and events, and the position after it. The latest may still be being played.
    """
    game = Game.objects.get_visible(id, call.viewer)
    listed = turns.turns_of(game)
    if query.after is not UNSET:
        listed = listed.filter(number__gt=query.after)
    if query.sort == "newest":
        return page_of(
            call, query, listed, "-number", lambda found: turns.played_turns(game, found[::-1])[::-1], turns.turn_size()
        )
    return page_of(call, query, listed, "number", lambda found: turns.played_turns(game, found), turns.turn_size())


# This comes before the path with a number, which would otherwise take "current" for one.
@operation("GET", "games/{id}/turns/current", scope="read", anonymous=True)
def get_current_turn(call: Call, id: GameId) -> PlayedTurn:
    """Get the turn that is being played.

    Of a finished game, the last one. The game may wait on another player than the turn's, so go by its `waiting`.
    """
    game = Game.objects.get_visible(id, call.viewer)
    return turns.played_turn(game, game.turn)


@operation("GET", "games/{id}/turns/{number}", scope="read", anonymous=True)
def get_turn(call: Call, id: GameId, number: TurnNumber) -> PlayedTurn:
    """Get one turn.

    Its story, times, orders and events, and the position after it.
    """
    return turns.played_turn(Game.objects.get_visible(id, call.viewer), number)


@operation("GET", "games/{id}/submissions", scope="read", anonymous=True)
def list_submissions(call: Call, id: GameId, query: SubmissionsQuery) -> Page[SubmissionView]:
    """List a game's log.

    Oldest first, one entry for each version. Entries are only ever added: an `undo` is one more.
    """
    game = Game.objects.get_visible(id, call.viewer)
    log = game.submissions.all() if query.turn is UNSET else turns.made_in_turn(game, query.turn)
    return page_of(
        call,
        query,
        log.filter(number__gt=query.after).defer("steps"),
        "number",
        lambda found: show_submissions(game, [entry.number for entry in found], call.viewer),
        F("size"),
    )


@operation("GET", "games/{id}/submissions/{version}", scope="read", anonymous=True)
def get_submission(call: Call, id: GameId, version: MadeVersion) -> SubmissionView:
    """Get one entry of the log.

    The submission that made this version, with the turn that it was made in.
    """
    for shown in show_submissions(Game.objects.get_visible(id, call.viewer), [version], call.viewer):
        return shown
    raise Problem("not_found", f"No submission made version {version} of this game.")


@operation("GET", "games/{id}/incidents", scope="read", anonymous=True)
def list_incidents(call: Call, id: GameId, query: IncidentsQuery) -> Page[IncidentView]:
    """List what happened besides the moves.

    Oldest first: timeouts, gifts of time, proposals, pauses, vacations, restores and the result. Merged with the log
    by `version`, they are the game's whole history.
    """
    game = Game.objects.get_visible(id, call.viewer)
    teller, incidents = Teller(game), game.incidents.filter(pk__gt=query.after, version__lte=game.version)
    return page_of(call, query, incidents, "id", each(lambda incident: show_incident(incident, teller)))


@operation("GET", "games/{id}/record", scope="read", anonymous=True, errors=("game_not_started",))
def get_record(call: Call, id: GameId) -> Record:
    """Get a game's record.

    The game so far as an analysis request, with its players and result. Once it is over, the record has the dice
    seed, and `quantum verify` checks it offline.
    """
    return history.record_of(Game.objects.get_visible(id, call.viewer))
