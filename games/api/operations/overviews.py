from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from games.api.framework.operation import Call, operation
from games.api.operations.games import GameQuery
from games.api.operations.playing import Legal, show_legal
from games.api.schemas.games import GameId, GameView, show_game
from games.api.schemas.geometry import Geometry, show_geometry
from games.api.schemas.summaries import Unread
from games.models import Game, Seat
from games.services.gameplay import history, story, talk
from rules.events import Event


class OverviewQuery(GameQuery, frozen=True):
    since: (
        Annotated[int, Meta(ge=0, lt=2**31, description="Tell what has happened since this version.")] | UnsetType
    ) = UNSET


class Overview(Struct, frozen=True):
    """All that a board screen shows, at one version."""

    game: GameView
    geometry: Geometry
    legal: Legal
    story: Annotated[list[str], Meta(description="What has happened lately, in English. The wording may change.")]
    events: Annotated[list[Event], Meta(description="Those of the story that happened on the board.")]
    unread: Unread


@operation("GET", "games/{id}/overview", scope="read", anonymous=True, tag="boards")
def get_overview(call: Call, id: GameId, query: OverviewQuery) -> Overview:
    """Get all that a board screen shows.

    The game, its map's squares, the legal orders and unread talk. The story is by default from your last move, or for
    a spectator from the start of the previous turn, and leaves out what was undone.
    """
    game = Game.objects.get_visible(id, call.viewer, query.join_code)
    lately = story.since(game, _last_seen(game, game.seat_of(call.viewer)) if query.since is UNSET else query.since)
    return Overview(
        game=show_game(game, call.viewer, may_play=call.may("play")),
        geometry=show_geometry(game.options.map.rows),
        legal=show_legal(game),
        story=lately.lines,
        events=[event for each in lately.passages if isinstance(each, story.Spell) for event in each.events],
        unread=talk.unread_counts([game], call.viewer).get(game.pk) if call.viewer else None,
    )


def _last_seen(game: Game, seat: Seat | None) -> int:
    if seat:
        return history.last_move_of(seat)
    return game.turns.filter(number=game.turn - 1, number__gt=0).values_list("submission", flat=True).first() or 0
