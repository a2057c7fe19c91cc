from datetime import datetime
from typing import Annotated, cast

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, each, page_of
from games.api.schemas.accounts import PlayerName, Profile, show_profile
from games.models import Account, Seat
from games.problems import Problem
from games.services.accounts import display_names
from games.services.gameplay import history, ratings
from rules.names import Color
from rules.record import Ending


class PlayerResult(Struct, frozen=True):
    """How a player did in one finished game."""

    game: str
    map: Annotated[str, Meta(description="The map's name.")]
    color: Color
    rank: Annotated[int | None, Meta(description="Null if the game was abandoned.")]
    opponents: list[str]
    ending: Ending
    rating_change: Annotated[float | None, Meta(description="Null unless the game was rated.")]
    finished_at: datetime | None


@operation("GET", "leaderboard", scope=None)
def get_leaderboard(call: Call, query: PageQuery) -> Page[Profile]:
    """Get the leaderboard.

    Everyone who has finished a rated game, best first.
    """
    return page_of(call, query, ratings.leaderboard(), "-ordinal", each(lambda rating: show_profile(rating.account)))


@operation("GET", "players/{name}", scope=None)
def get_player(call: Call, name: PlayerName) -> Profile:
    """Get a player's profile.

    Their name and rating. Nobody's address is ever shown.
    """
    return show_profile(_player(name))


@operation("GET", "results/{name}", scope="read", anonymous=True)
def list_results(call: Call, name: PlayerName, query: PageQuery) -> Page[PlayerResult]:
    """List a player's results.

    Newest first, from the finished games that you may see: public ones, and your own.
    """
    seats = history.results_of(_player(name), call.viewer)
    return page_of(call, query, seats, "-id", each(_show_result))


def _player(name: str) -> Account:
    try:
        return display_names.named(name)
    except Problem as problem:
        raise Problem("not_found", problem.detail) from None


def _show_result(seat: Seat) -> PlayerResult:
    game = seat.game
    opponents = [other.name or "" for other in game.seating if other != seat]
    return PlayerResult(
        game.id,
        game.map_name,
        seat.color,
        seat.rank,
        opponents,
        cast(Ending, game.ending),
        seat.rating_change,
        game.finished_at,
    )
