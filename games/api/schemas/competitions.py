"""A competition as one viewer sees it."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from games.api.framework.operation import Call
from games.competition_options import CompetitionRules, Format, Happening
from games.models import Account, Competition, CompetitionIncident, Entrant
from games.models.competitions import CompetitionStatus, EntrantStatus
from games.options import Agreements, Clock, GameMap, OnTimeout
from games.services.competitions import challenges, entries, messages, organising, sentences, tables
from games.services.competitions.formats import Standing
from games.services.competitions.formats.bracket import Bracket
from games.services.competitions.formats.competition_state import TieBreak

LONGEST_TABLE_AFTER_A_SETTING = 64

CompetitionId = Annotated[str, Meta(min_length=1, max_length=40, description="The competition's id.")]
EntrantsId = Annotated[str | None, Meta(description="A deleted account has a new one, which only the organiser sees.")]


class CompetitionSummary(CompetitionRules, frozen=True, kw_only=True):
    """A competition, without its standings."""

    id: str
    url: Annotated[str, Meta(description="Its web page.")]
    name: str
    season: int
    title: Annotated[str, Meta(description="Its name, with its season after the first.")]
    format: Format
    status: CompetitionStatus
    version: Annotated[int, Meta(description="Rises with each change.")]
    organiser: str
    you: Annotated[EntrantStatus | None, Meta(description="Your part in it as a player.")]
    you_organise: bool
    takes_entries: Annotated[bool, Meta(description="Until the start, or for as long as a ladder runs.")]
    public: bool
    map: GameMap
    clock: Clock
    on_timeout: OnTimeout
    rated: bool
    quick: bool
    agreements: Agreements
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None


class StandingView(Struct, frozen=True):
    """One row of the table."""

    entrant: Annotated[int, Meta(description="The place's id, which a substitute takes over.")]
    name: str
    player_id: EntrantsId
    status: EntrantStatus
    division: int
    place: Annotated[int, Meta(description="Within the division.")]
    seed: int | None
    played: Annotated[int, Meta(description="Results, walkovers included.")]
    won: int
    points: float
    playing: Annotated[int, Meta(description="Running games.")]
    tie_breaks: Annotated[tuple[float, ...], Meta(description="A league's, in the order of `rules`.")]
    moves: Annotated[Literal["up", "down"] | None, Meta(description="Where this place leads next season.")]
    round: Annotated[str | None, Meta(description="The furthest round of a knock-out that was reached.")]
    beaten: Annotated[bool, Meta(description="Out of the knock-out.")]
    ahead_on: Annotated[TieBreak | None, Meta(description="The tie-break that puts it above the next row.")]
    tie_break: Annotated[str | None, Meta(description="The same, in words.")]
    took_over_from: Annotated[str | None, Meta(description="For a substitute, whose results they have.")]
    vacation_until: Annotated[datetime | None, Meta(description="Null unless you may watch. It holds up a league.")]


class CompetitionInvitationView(Struct, frozen=True):
    """An unanswered invitation."""

    player: Annotated[str, Meta(description="The name or the address, as you gave it.")]
    undeliverable: Annotated[bool, Meta(description="Its mail server has refused the address.")]
    in_place_of: Annotated[str | None, Meta(description="For a substitute.")]


class CompetitionView(CompetitionSummary, frozen=True, kw_only=True):
    """A competition."""

    rules: Annotated[list[str], Meta(description="How it runs, its points and its tie-breaks, in sentences.")]
    standings: Annotated[list[StandingView], Meta(description="Best first. Before the start, as they joined.")]
    places: Annotated[int, Meta(description="The rows of the whole table, which `standings` has except after a PATCH.")]
    winner: str | None
    may_challenge: Annotated[list[str], Meta(description="Whom you can challenge now.")]
    may_watch: Annotated[bool, Meta(description="You can see its games.")]
    may_talk: Annotated[bool, Meta(description="You can read its messages, and add to them.")]
    may_renew: Annotated[bool, Meta(description="You can make its next season.")]
    offered_place: Annotated[str | None, Meta(description="Whose place you are invited to take as a substitute.")]
    summaries: Annotated[bool, Meta(description="You get its weekly summary, and its talk by mail.")]
    join_code: Annotated[str | None, Meta(description="Lets its holder join. Only the scope `organise` sees it.")]
    join_url: str | None
    invitations: Annotated[list[CompetitionInvitationView], Meta(description="Only `organise` sees any.")]
    last_season: str | None
    next_season: str | None


class CompetitionIncidentView(Struct, frozen=True):
    """One line of a competition's public log."""

    at: datetime
    what: Happening
    player: str | None
    game: str | None
    text: str


def show_summaries(competitions: list[Competition], viewer: Account | None) -> list[CompetitionSummary]:
    own = Entrant.objects.filter(competition__in=competitions, account=viewer) if viewer else Entrant.objects.none()
    # Someone who has withdrawn and is invited back has two rows, and the later says what they can do.
    parts = {entrant.competition_id: entrant.status for entrant in own.order_by("pk")}
    return [_show_summary(each, viewer, parts.get(each.pk)) for each in competitions]


def _show_summary(competition: Competition, viewer: Account | None, you: EntrantStatus | None) -> CompetitionSummary:
    options = competition.options
    return CompetitionSummary(
        id=competition.pk,
        url=competition.url,
        name=competition.name,
        season=competition.season,
        title=competition.title,
        format=competition.format,
        status=competition.status,
        version=competition.version,
        organiser=competition.organiser.name,
        you=you,
        you_organise=competition.is_organised_by(viewer),
        takes_entries=competition.takes_entries,
        public=competition.public,
        map=options.map,
        clock=options.clock,
        on_timeout=options.on_timeout,
        rated=options.rated,
        quick=options.quick,
        agreements=options.agreements,
        created_at=competition.created_at,
        started_at=competition.started_at,
        finished_at=competition.finished_at,
        **asdict(competition.rules),
    )


def show_competition(competition: Competition, call: Call, table: tables.Table | None = None) -> CompetitionView:
    viewer, table = call.viewer, table or tables.whole(competition)
    winner, following = tables.winner(competition), competition.next_season
    reachable = challenges.open_to_challenge(competition, tables.entry_of(competition, viewer))
    offer = entries.invitations_of(competition, viewer).exclude(place_of=None).last() if viewer else None
    has_code = organises(competition, call) and competition.takes_entries
    may_watch, bracket = competition.shows_games_to(viewer), Bracket.of(competition)
    return CompetitionView(
        **asdict(show_summaries([competition], viewer)[0]),
        rules=tables.rules_in_words(competition),
        standings=[_show_standing(competition, row, bracket, viewer, may_watch=may_watch) for row in table.rows],
        places=table.size,
        winner=winner.name if winner else None,
        may_challenge=[each.name for each in reachable],
        may_watch=may_watch,
        may_talk=messages.is_member(competition, viewer),
        may_renew=viewer is not None and organising.can_renew(competition, viewer),
        offered_place=offer.place_of.name if offer and offer.place_of else None,
        summaries=viewer is not None and viewer.pk not in competition.unsummarised,
        join_code=competition.join_code if has_code else None,
        join_url=competition.join_url if has_code else None,
        invitations=_show_invitations(competition) if organises(competition, call) else [],
        last_season=competition.previous_id,
        next_season=following.pk if following else None,
    )


def organises(competition: Competition, call: Call) -> bool:
    """Whether the caller may see the ways in, and the addresses that were invited."""
    return competition.is_organised_by(call.viewer) and call.may("organise")


def show_competition_now(competition_id: str, call: Call) -> CompetitionView:
    return show_competition(Competition.objects.get_visible(competition_id, call.account), call)


def show_after_a_setting(competition_id: str, call: Call) -> CompetitionView:
    """A setting changes no row, so a long table is not worked out whole for it."""
    competition = Competition.objects.get_visible(competition_id, call.account)
    entry = tables.entry_of(competition, call.account)
    return show_competition(competition, call, tables.for_reader(competition, entry, LONGEST_TABLE_AFTER_A_SETTING))


def _show_standing(
    competition: Competition, row: Standing, bracket: Bracket, viewer: Account | None, *, may_watch: bool
) -> StandingView:
    entrant = row.entrant
    return StandingView(
        entrant=entrant.pk,
        name=entrant.name,
        player_id=player_id(competition, entrant.account, viewer),
        status=entrant.status,
        division=entrant.division,
        place=row.place,
        seed=entrant.seed,
        played=row.played,
        won=row.won,
        points=row.points,
        playing=row.playing,
        tie_breaks=row.tie_breaks,
        moves=row.moves,
        round=bracket.round_name(row.round) if row.round else None,
        beaten=row.is_beaten,
        ahead_on=row.ahead_on,
        tie_break=sentences.tie_break(row.ahead_on) if row.ahead_on else None,
        took_over_from=row.took_over_from,
        vacation_until=entrant.away_until if may_watch and competition.status == "running" else None,
    )


def player_id(competition: Competition, account: Account | None, viewer: Account | None) -> str | None:
    return account.player_id if account and (not account.deleted_at or competition.is_organised_by(viewer)) else None


def _show_invitations(competition: Competition) -> list[CompetitionInvitationView]:
    invited = competition.entrants.filter(status="invited").select_related("account", "invited_address", "place_of")
    return [_show_invitation(each) for each in invited.order_by("pk")]


def _show_invitation(invited: Entrant) -> CompetitionInvitationView:
    address = invited.invited_address
    return CompetitionInvitationView(
        address.email if address else invited.name,
        undeliverable=bool(address and address.paused_at),
        in_place_of=invited.place_of.name if invited.place_of else None,
    )


def show_incident(incident: CompetitionIncident) -> CompetitionIncidentView:
    """An address is in a decline alone, which is listed only for the organiser."""
    player, text = incident.player.name if incident.player else None, sentences.incident(incident, shows_address=True)
    return CompetitionIncidentView(incident.at, incident.what, player, incident.game_id, text)
