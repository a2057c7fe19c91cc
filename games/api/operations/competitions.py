from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, each, page_of
from games.api.schemas.competition_matches import MatchView, show_matches
from games.api.schemas.competitions import (
    CompetitionId,
    CompetitionIncidentView,
    CompetitionSummary,
    CompetitionView,
    organises,
    show_after_a_setting,
    show_competition,
    show_competition_now,
    show_incident,
    show_summaries,
)
from games.api.schemas.games import GameView, show_game_now
from games.competition_options import EntrantName
from games.models import Competition
from games.models.competitions import CompetitionStatus, MatchStatus
from games.services.competitions import challenges, entries

JoinCode = Annotated[str, Meta(max_length=40, description="From the organiser of a private competition.")]


class CompetitionsQuery(PageQuery, frozen=True, kw_only=True):
    public: Annotated[bool, Meta(description="Everyone's public competitions, in place of your own.")] = False
    takes_entries: Annotated[bool, Meta(description="Only those that can be joined.")] = False
    unfinished: Annotated[bool, Meta(description="Only those that are open or running.")] = False
    status: Annotated[CompetitionStatus, Meta(description="Only those with this status.")] | UnsetType = UNSET


class CompetitionQuery(Struct, frozen=True):
    join_code: JoinCode = ""


class MatchesQuery(PageQuery, frozen=True, kw_only=True):
    division: Annotated[int, Meta(ge=1, le=1000, description="Only this division's.")] | UnsetType = UNSET
    status: Annotated[MatchStatus, Meta(description="Only those with this status.")] | UnsetType = UNSET
    newest_first: Annotated[bool, Meta(description="For a ladder's latest challenges.")] = False


class NewEntrant(Struct, frozen=True, forbid_unknown_fields=True):
    """Nothing is needed to accept an invitation or to join a public competition."""

    join_code: JoinCode = ""


class EntrantChanges(Struct, frozen=True, forbid_unknown_fields=True):
    """Your own choices for one competition."""

    summaries: Annotated[bool, Meta(description="Mail its weekly summary, and its talk.")]


class NewChallenge(Struct, frozen=True, forbid_unknown_fields=True):
    """One of the competition's `may_challenge`."""

    player: EntrantName


@operation("GET", "competitions", scope="read", anonymous=True)
def list_competitions(call: Call, query: CompetitionsQuery) -> Page[CompetitionSummary]:
    """List competitions.

    Newest first: those that you organise, have entered or are invited to, or with `public` everyone's public ones.
    """
    found = Competition.objects.filter(public=True) if query.public else Competition.objects.involving(call.account)
    if query.unfinished:
        found = found.unfinished()
    if query.takes_entries:
        found = found.taking_entries()
    if query.status:
        found = found.filter(status=query.status)
    found = found.select_related("organiser")
    return page_of(call, query, found, "-created_at", lambda rows: show_summaries(rows, call.viewer))


@operation("GET", "competitions/{id}", scope="read", anonymous=True)
def get_competition(call: Call, id: CompetitionId, query: CompetitionQuery) -> CompetitionView:
    """Get a competition, with its standings.

    A private one is not found by anyone but its organiser, entrants and invitees, and holders of its join code while it
    can be joined. `GET /games?competition=ID` lists its games.
    """
    return show_competition(Competition.objects.get_visible(id, call.viewer, query.join_code), call)


@operation("GET", "competitions/{id}/matches", scope="read", anonymous=True)
def list_matches(call: Call, id: CompetitionId, query: MatchesQuery) -> Page[MatchView]:
    """List a competition's matches.

    Those to come, those being played and those decided: all that a fixture list, a cross-table or a bracket
    needs, with what holds each up.
    """
    competition = Competition.objects.get_visible(id, call.viewer)
    matches = competition.matches.all()
    if query.division:
        matches = matches.filter(division=query.division)
    if query.status:
        matches = matches.filter(status=query.status)
    order = "-id" if query.newest_first else "id"
    return page_of(call, query, matches, order, lambda rows: show_matches(competition, rows, call.viewer))


@operation("GET", "competitions/{id}/incidents", scope="read", anonymous=True)
def list_competition_incidents(call: Call, id: CompetitionId, query: PageQuery) -> Page[CompetitionIncidentView]:
    """List a competition's public log.

    Newest first: who came and went, forfeits, and everything that the organiser has decided. The organiser also sees
    who declined, with the scope `organise`.
    """
    competition = Competition.objects.get_visible(id, call.viewer)
    incidents = competition.incidents.select_related("player", "other", "address")
    if not organises(competition, call):
        incidents = incidents.public()
    return page_of(call, query, incidents, "-id", each(show_incident))


@operation(
    "POST",
    "competitions/{id}/entrants",
    scope="play",
    status=201,
    errors=("competition_not_open", "removed_from_competition", "seat_not_vacant", "blocked", "limit_reached"),
)
def join_competition(call: Call, id: CompetitionId, body: NewEntrant) -> CompetitionView:
    """Join a competition, or take over the place that you are offered.

    Joining is consent: its games then start with no further accepting. Joining twice changes nothing.
    """
    entries.join(competition_id=id, account=call.account, join_code=body.join_code)
    return show_competition_now(id, call)


@operation("PATCH", "competitions/{id}/entrants/me", scope="play", errors=("not_an_entrant",))
def change_my_entry(call: Call, id: CompetitionId, body: EntrantChanges) -> CompetitionView:
    """Turn a competition's weekly summary on or off.

    That covers the mail of its talk too, but not announcements. Its organiser can too. With over 64 entrants, the
    answer has only some rows of `standings`.
    """
    entries.choose_summaries(competition_id=id, account=call.account, wanted=body.summaries)
    return show_after_a_setting(id, call)


@operation(
    "DELETE",
    "competitions/{id}/entrants/me",
    scope="play",
    status=204,
    errors=("not_an_entrant", "competition_not_open"),
)
def leave_competition(call: Call, id: CompetitionId) -> None:
    """Decline an invitation, or leave a competition.

    Leaving a running league or knock-out resigns your games in it, and cannot be undone. A ladder's games go on.
    """
    entries.leave(competition_id=id, who=call.account)


@operation(
    "POST",
    "competitions/{id}/challenges",
    scope="play",
    status=201,
    errors=("competition_not_running", "not_an_entrant", "unknown_player", "cannot_challenge"),
)
def challenge(call: Call, id: CompetitionId, body: NewChallenge) -> GameView:
    """Challenge someone above you on a ladder.

    The game begins at once.
    """
    return show_game_now(
        challenges.challenge(competition_id=id, account=call.account, player=body.player), call.account
    )
