from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Literal, TypeVar

from django.db.models import Exists, OuterRef, Q, Value
from django.db.models.functions import Coalesce
from msgspec import UNSET, Meta, UnsetType

from games.api.framework.arguments import Time
from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, each, page_of
from games.api.schemas.games import GameId, GameView, show_game
from games.api.schemas.summaries import GameSummary, show_summaries
from games.models import Account, Competition, Game, Message
from games.models.games import GameQuerySet, Status
from games.problems import Problem
from games.services.accounts import display_names

Shown = TypeVar("Shown")

_ORDERS = {"newest": "-created_at", "deadline": "deadline_or_never", "updated": "-updated_at"}
_NEVER = datetime(9000, 1, 1, tzinfo=UTC)


class GamesQuery(PageQuery, frozen=True, kw_only=True):
    waiting_on: Annotated[Literal["me"], Meta(description="Only games that wait on you.")] | UnsetType = UNSET
    invited: Annotated[bool, Meta(description="Only games with an invitation for you to answer.")] = False
    public: Annotated[bool, Meta(description="Everyone's public games, in place of your own.")] = False
    others: Annotated[bool, Meta(description="With `public`: leave out your own.")] = False
    open_seat: Annotated[bool, Meta(description="Only games with a seat that is neither taken nor reserved.")] = False
    competition: Annotated[
        str, Meta(max_length=40, description="All the games of the competition with this id, in place of your own.")
    ] = ""
    status: Annotated[list[Status], Meta(max_length=10, description="Only games with one of these statuses.")] = []
    ids: Annotated[
        list[GameId], Meta(max_length=200, description="Those of these games that you may see, in place of your own.")
    ] = []
    player: Annotated[str, Meta(max_length=200, description="Only games in which this name or id has a seat.")] = ""
    changed_since: (
        Annotated[Time, Meta(description="Only games with a later `updated_at`, or later talk for you.")] | UnsetType
    ) = UNSET
    sort: Annotated[
        Literal["newest", "deadline", "updated"],
        Meta(description="`deadline` puts the soonest first, and games with none last. `updated` the latest first."),
    ] = "newest"


@operation("GET", "games", scope="read", for_one_game=True, errors=("not_found", "unknown_player"), tag="games")
def list_games(call: Call, query: GamesQuery) -> Page[GameView]:
    """List games.

    Those that you made, play in or are invited to, or with `public` everyone's public games.
    """
    return _page(call, query, each(lambda game: show_game(game, call.account, may_play=call.may("play"))))


@operation(
    "GET", "game-summaries", scope="read", for_one_game=True, errors=("not_found", "unknown_player"), tag="games"
)
def list_game_summaries(call: Call, query: GamesQuery) -> Page[GameSummary]:
    """List games in brief.

    The same games as `GET /games`, without their positions, and with the last move and a count of unread talk.
    """
    return _page(call, query, lambda games: show_summaries(games, call.account))


def _page(call: Call, query: GamesQuery, show: Callable[[list[Game]], list[Shown]]) -> Page[Shown]:
    games = _narrowed(_visible(call.account, query), call.account, query)
    if call.only_game:
        games = games.filter(pk=call.only_game)
    games = games.annotate(deadline_or_never=Coalesce("deadline", Value(_NEVER))).with_seats()
    return page_of(call, query, games.prefetch_related("former_players"), _ORDERS[query.sort], show)


def _visible(account: Account, query: GamesQuery) -> GameQuerySet:
    games = Game.objects.all()
    if query.competition:
        competition = Competition.objects.get_visible(query.competition, account)
        games = games.filter(competition=competition)
        if competition.shows_games_to(account):
            return games
    # Each of these filters admits only games that the caller may see, and has an index of its own.
    if query.public or query.waiting_on or query.invited:
        return games
    return games.visible_to(account) if query.ids else games.involving(account)


def _narrowed(games: GameQuerySet, account: Account, query: GamesQuery) -> GameQuerySet:
    if query.public:
        games = games.filter(public=True)
    if query.others:
        games = games.exclude(pk__in=Game.objects.involving(account).values("pk"))
    if query.open_seat:
        games = games.with_open_seat()
    if query.waiting_on:
        games = games.waiting_on(account)
    if query.invited:
        games = games.unfinished().filter(pk__in=account.invitations.values("game"))
    if query.status:
        games = games.filter(status__in=query.status)
    if query.ids:
        games = games.filter(pk__in=query.ids)
    if query.player:
        games = games.filter(pk__in=_player(query.player).seats.values("game"))
    if since := query.changed_since:
        said = Message.objects.filter(game=OuterRef("pk"), game__seats__account=account, created_at__gt=since)
        games = games.filter(Q(updated_at__gt=since) | Exists(said))
    return games


def _player(name: str) -> Account:
    try:
        return display_names.named(name)
    except Problem as problem:
        raise Problem(problem.code, problem.detail, field="player") from None
