from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.schemas.competitions import CompetitionId, CompetitionView, show_after_a_setting, show_competition_now
from games.api.schemas.games import GameId
from games.competition_options import EndDate, EntrantName, Invitees, NewCompetition, Reason
from games.options import Who
from games.problems import Problem
from games.services.competitions import entries, organising, rulings
from rules.names import MOST_PLAYERS

_INVITING = ("invalid_address", "unknown_player", "blocked", "limit_reached")
_OPEN = ("not_the_organiser", "competition_not_open")
_RUNNING = ("not_the_organiser", "competition_not_running")


class CompetitionChanges(Struct, frozen=True, forbid_unknown_fields=True):
    """Null takes the end date away."""

    ends_at: EndDate


class NewCompetitionInvitations(Struct, frozen=True, forbid_unknown_fields=True):
    """Those who are invited or entered already are passed over."""

    players: Invitees


class NewRemoval(Struct, frozen=True, forbid_unknown_fields=True):
    """An entrant's name, or an invitation's name or address."""

    player: Who
    reason: Reason = ""


class NewSubstitute(Struct, frozen=True, forbid_unknown_fields=True):
    """`substitute` is invited to take the place of `player`."""

    player: EntrantName
    substitute: Who


class NewGrantOfTime(Struct, frozen=True, forbid_unknown_fields=True):
    """With no `game`, it is for each game that the player has running in the competition."""

    player: EntrantName
    seconds: Annotated[int, Meta(ge=1, le=30 * 24 * 3600)]
    game: GameId | None = None
    reason: Reason = ""


class NewSettlement(Struct, frozen=True, forbid_unknown_fields=True):
    """`ranking` has the winner first. Players who are left out share the last rank, so an empty one is a tie."""

    game: GameId
    ranking: Annotated[tuple[EntrantName, ...], Meta(max_length=MOST_PLAYERS)]
    reason: Reason = ""


class NewVoiding(Struct, frozen=True, forbid_unknown_fields=True):
    """A game that is to count for nothing."""

    game: GameId
    replay: Annotated[bool | None, Meta(description="Play it again. By default, only in a knock-out.")] = None
    reason: Reason = ""


@operation(
    "POST",
    "competitions",
    scope="organise",
    status=201,
    errors=(*_INVITING, "unknown_map", "invalid_map", "invalid_clock", "cannot_be_rated"),
)
def create_competition(call: Call, body: NewCompetition) -> CompetitionView:
    """Make a league, a knock-out or a ladder.

    You organise it, and need not play. Invite people, or pass on its `join_url` or `join_code`, and then start it.
    """
    if body.play and not call.may("play"):
        raise Problem("missing_scope", "Entering it yourself needs the scope `play`.")
    return show_competition_now(organising.create(organiser=call.account, wanted=body), call)


@operation("PATCH", "competitions/{id}", scope="organise", errors=_OPEN)
def set_end_date(call: Call, id: CompetitionId, body: CompetitionChanges) -> CompetitionView:
    """Set or move a competition's end date.

    The entrants are told. With over 64 of them, the answer has only some rows of `standings`.
    """
    organising.set_end_date(competition_id=id, account=call.account, ends_at=body.ends_at)
    return show_after_a_setting(id, call)


@operation("POST", "competitions/{id}/invitations", scope="organise", status=201, errors=(*_OPEN, *_INVITING))
def invite_to_competition(call: Call, id: CompetitionId, body: NewCompetitionInvitations) -> CompetitionView:
    """Invite people to a competition.

    By name or address. If one of them is refused, nobody is invited.
    """
    organising.invite(competition_id=id, account=call.account, players=body.players)
    return show_competition_now(id, call)


@operation("POST", "competitions/{id}/start", scope="organise", status=201, errors=(*_OPEN, "too_few_entrants"))
def start_competition(call: Call, id: CompetitionId) -> CompetitionView:
    """Start a competition.

    It then runs by itself. Unanswered invitations lapse, except a ladder's. A large field's games take a moment to
    begin.
    """
    organising.start(competition_id=id, account=call.account)
    return show_competition_now(id, call)


@operation("POST", "competitions/{id}/end", scope="organise", status=201, errors=_OPEN)
def end_competition(call: Call, id: CompetitionId) -> CompetitionView:
    """End a competition now.

    Running games are ranked as they stand, as at an end date. One that has not started is cancelled.
    """
    organising.end(competition_id=id, account=call.account)
    return show_competition_now(id, call)


@operation(
    "POST",
    "competitions/{id}/next-season",
    scope="organise",
    status=201,
    errors=("not_the_organiser", "competition_not_finished"),
)
def make_next_season(call: Call, id: CompetitionId) -> CompetitionView:
    """Make the next season.

    It has the same options and no end date, and everyone who stayed to the end is invited. Promotion and relegation
    apply when it starts. Asking again gives the same one. If the organiser's account is closed, any entrant can ask.
    """
    return show_competition_now(organising.next_season(competition_id=id, account=call.account), call)


@operation(
    "POST",
    "competitions/{id}/removals",
    scope="organise",
    status=201,
    errors=(*_OPEN, "unknown_player", "invalid_address"),
)
def remove_entrant(call: Call, id: CompetitionId, body: NewRemoval) -> CompetitionView:
    """Remove an entrant, or withdraw an invitation.

    Their results stand, their running games are resigned and unrated, and the rest are walkovers.
    """
    entries.remove(competition_id=id, account=call.account, player=body.player, reason=body.reason)
    return show_competition_now(id, call)


@operation(
    "POST",
    "competitions/{id}/substitutes",
    scope="organise",
    status=201,
    errors=(*_RUNNING, *_INVITING, "already_entered", "seat_not_vacant"),
)
def invite_substitute(call: Call, id: CompetitionId, body: NewSubstitute) -> CompetitionView:
    """Invite a substitute for an entrant.

    When they join, they take over the place, with its results and its running games, which are then unrated.
    """
    entries.offer_place(competition_id=id, account=call.account, player=body.player, substitute=body.substitute)
    return show_competition_now(id, call)


@operation(
    "POST",
    "competitions/{id}/time-gifts",
    scope="organise",
    status=201,
    errors=(*_RUNNING, "unknown_player", "game_not_playing", "no_time_left"),
)
def grant_time(call: Call, id: CompetitionId, body: NewGrantOfTime) -> CompetitionView:
    """Give an entrant time.

    It may take their bank above the cap. An organiser can give themselves 7 days in all.
    """
    rulings.give_time(
        competition_id=id,
        account=call.account,
        player=body.player,
        seconds=body.seconds,
        game_id=body.game or "",
        reason=body.reason,
    )
    return show_competition_now(id, call)


@operation(
    "POST",
    "competitions/{id}/settlements",
    scope="organise",
    status=201,
    errors=(*_RUNNING, "unknown_player", "not_a_player", "result_stands"),
)
def settle_game(call: Call, id: CompetitionId, body: NewSettlement) -> CompetitionView:
    """Settle a game.

    A running game ends with this result. A finished one keeps its own, and this one counts in the competition; if they
    differ, its changes of rating are taken back. A match's `rulings` say what is possible, until 14 days after the end.
    """
    rulings.settle(competition_id=id, account=call.account, game_id=body.game, ranking=body.ranking, reason=body.reason)
    return show_competition_now(id, call)


@operation("POST", "competitions/{id}/voidings", scope="organise", status=201, errors=(*_RUNNING, "result_stands"))
def void_game(call: Call, id: CompetitionId, body: NewVoiding) -> CompetitionView:
    """Declare a game void.

    It counts for nothing in the competition, and ends if it is running. Its changes of rating are taken back, and a
    replay is unrated.
    """
    rulings.void(competition_id=id, account=call.account, game_id=body.game, replay=body.replay, reason=body.reason)
    return show_competition_now(id, call)
