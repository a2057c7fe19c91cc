import time
from threading import Lock
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from games.api.framework import rate_limits
from games.api.framework.operation import Call, operation
from games.api.schemas.games import GameId
from games.models import Game
from games.picture import board_png, board_svg
from games.problems import Problem
from games.services.gameplay import history, turns
from games.words import state_text
from rules.events import Event
from rules.position import Position
from rules.record import steps_that_stand


class TurnQuery(Struct, frozen=True):
    turn: Annotated[int, Meta(ge=0, lt=2**31, description="The board as this turn left it.")] | UnsetType = UNSET


class BoardQuery(TurnQuery, frozen=True):
    since: Annotated[int, Meta(ge=0, lt=2**31, description="Mark what changed after this version.")] | UnsetType = UNSET


class _Painter:
    """resvg stops every other thread while it paints, so after each picture they get as long to themselves."""

    def __init__(self) -> None:
        self._lock, self._rests_until = Lock(), 0.0

    def png(self, position: Position, recent: list[Event]) -> bytes:
        with self._lock:
            time.sleep(max(0, self._rests_until - time.monotonic()))
            began = time.monotonic()
            picture = board_png(position, recent)
            ended = time.monotonic()
            self._rests_until = ended + (ended - began)
        return picture


_painter = _Painter()


@operation("GET", "games/{id}/board.svg", scope="read", anonymous=True, media_type="image/svg+xml")
def get_board_svg(call: Call, id: GameId, query: BoardQuery) -> str:
    """Get the board as SVG.

    Squares, planets and ships carry `data-` attributes, so that a page can tell what was clicked. With `turn`, what
    happened in that turn is marked.
    """
    return board_svg(*_scene(call, id, query))


@operation("GET", "games/{id}/board.png", scope="read", anonymous=True, media_type="image/png")
def get_board_png(call: Call, id: GameId, query: BoardQuery) -> bytes:
    """Get the board as PNG.

    The same drawing as the SVG.
    """
    rate_limits.PICTURES.spend(rate_limits.caller(call))
    return _painter.png(*_scene(call, id, query))


@operation("GET", "games/{id}/board.txt", scope="read", anonymous=True, media_type="text/plain")
def get_board_text(call: Call, id: GameId, query: TurnQuery) -> str:
    """Get the board as text.

    For a fixed-width font, with each player's state and the market.
    """
    game = Game.objects.get_visible(id, call.viewer)
    if query.turn is UNSET:
        return state_text(history.board_of(game), game.names)
    turn = turns.played_turn(game, query.turn)
    return state_text(turn.position, game.names_by_version()(turn.last_version))


def _scene(call: Call, game_id: str, query: BoardQuery) -> tuple[Position, list[Event]]:
    game = Game.objects.get_visible(game_id, call.viewer)
    if query.turn is not UNSET:
        if query.since is not UNSET:
            raise Problem("invalid_request", "Give either `turn` or `since`.", field="since")
        turn = turns.played_turn(game, query.turn)
        return turn.position, turn.events[-history.MOST_RECENT_STEPS :]
    steps = [] if query.since is UNSET else history.recent_log(game, query.since).steps
    return history.board_of(game), [event for _, step in steps_that_stand(steps) for event in step.events]
