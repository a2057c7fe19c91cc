"""A game in brief, for a list. It holds no code, address or talk, so a page of them is always compressed."""

from datetime import datetime
from typing import Annotated, Any, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

from games.api.schemas.games import SeatStatus, YouLeft, show_game
from games.models import Account, Game
from games.models.games import Status
from games.options import Clock, GameMap
from games.services.gameplay import talk
from games.services.gameplay.last_moves import LastMove, last_moves
from rules.bots import Level
from rules.names import Color
from rules.record import Ending

Brief = TypeVar("Brief", bound=Struct)
Unread = Annotated[int | None, Meta(description="Others' messages after your `talk_read`. Null if you have no seat.")]


class SeatSummary(Struct, frozen=True):
    """One place at the table."""

    color: Color
    name: str | None
    status: SeatStatus
    bot: Level | None
    is_bot: bool
    rank: int | None
    cubes_left: int
    vacation_until: Annotated[datetime, Meta(description="Only while its player is away.")] | UnsetType = UNSET


class WaitingSummary(Struct, frozen=True):
    """Who is asked what, and by when."""

    player: Color
    decision: str
    deadline: datetime | None


class GameSummary(Struct, frozen=True):
    """A game without its position. Fields mean what they do in a `Game`."""

    id: str
    title: str
    status: Status
    version: int
    turn: int
    map: GameMap
    seats: list[SeatSummary]
    you: Color | None
    invited_as: Color | None
    waiting: WaitingSummary | None
    paused_until: datetime | None
    winner: Color | None
    ending: Ending | None
    clock: Clock
    public: bool
    rated: bool
    competition: str | None
    updated_at: datetime
    finished_at: datetime | None
    last_move: LastMove | None
    unread: Unread
    you_left: YouLeft | UnsetType = UNSET


def show_summaries(games: list[Game], viewer: Account) -> list[GameSummary]:
    moves, unread = last_moves(games), talk.unread_counts(games, viewer)
    return [_summary(game, viewer, moves.get(game.pk), unread.get(game.pk)) for game in games]


def _summary(game: Game, viewer: Account, last_move: LastMove | None, unread: int | None) -> GameSummary:
    whole, position = show_game(game, viewer), game.position
    seats = [
        _part(
            SeatSummary,
            seat,
            cubes_left=position.player(seat.color).cubes_left if position else whole.map.cubes,
            vacation_until=seat.vacation_until or UNSET,
        )
        for seat in whole.seats
    ]
    waiting = WaitingSummary(whole.waiting.player, whole.waiting.name, game.deadline) if whole.waiting else None
    return _part(GameSummary, whole, seats=seats, waiting=waiting, last_move=last_move, unread=unread)


def _part(kind: type[Brief], whole: Struct, **own: Any) -> Brief:
    return kind(**{name: own[name] if name in own else getattr(whole, name) for name in kind.__struct_fields__})
