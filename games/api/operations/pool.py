from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.models import Account
from games.options import Clock, Pace
from games.services.competitions import pool
from rules.names import PlayerCount


class NewPoolEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """Nothing is needed."""

    players: PlayerCount = 2
    pace: Annotated[Pace, Meta(description="Each turn adds 12 hours, 1 day or 3 days to a bank.")] = "normal"


class PoolEntryView(Struct, frozen=True):
    """Your wait for a game with anyone."""

    players: int
    pace: Pace
    clock: Clock
    on_hold: Annotated[str | None, Meta(description="Why you are not matched for now, such as a vacation.")]
    created_at: datetime
    expires_at: datetime
    why_unmatched: Annotated[str | None, Meta(description="Why there is no game yet, if others wait for the same.")]


class QueueView(Struct, frozen=True):
    """Others who wait for one kind of game."""

    players: int
    pace: Pace
    waiting: int


class PoolView(Struct, frozen=True):
    """The pool, as you see it."""

    entry: Annotated[PoolEntryView | None, Meta(description="Null unless you are waiting.")]
    game: Annotated[str | None, Meta(description="The id of the game, if this request started one for you.")]
    queues: Annotated[list[QueueView], Meta(description="Those in which a possible opponent waits.")]


@operation("POST", "pool", scope="play", status=201, tag="games", errors=("limit_reached",))
def enter_pool(call: Call, body: NewPoolEntry) -> PoolView:
    """Ask for a game with anyone.

    A rated game on the basic map starts as soon as enough players want the same; you get `game_started`, or after 7
    days `pool_expired`. You wait for one game at a time, so this replaces an earlier request.
    """
    return _show_pool(call.account, pool.enter(account=call.account, queue=pool.Queue(body.players, body.pace)))


@operation("GET", "pool", scope="read", tag="games")
def get_pool(call: Call) -> PoolView:
    """See who waits for a game with anyone.

    Your own request, and how many others wait for each kind of game.
    """
    return _show_pool(call.account, None)


@operation("DELETE", "pool", scope="play", status=204, tag="games")
def leave_pool(call: Call) -> None:
    """Stop waiting for a game with anyone.

    A game that has started already goes on.
    """
    pool.leave(call.account)


def show_entry(account: Account) -> PoolEntryView | None:
    if (entry := pool.entry_of(account)) is None:
        return None
    clock = pool.Queue(entry.players, entry.pace).options.clock
    return PoolEntryView(
        players=entry.players,
        pace=entry.pace,
        clock=clock,
        on_hold=pool.hold_on(entry),
        created_at=entry.created_at,
        expires_at=entry.expires_at,
        why_unmatched=pool.why_unmatched(entry),
    )


def _show_pool(account: Account, game_id: str | None) -> PoolView:
    queues = [QueueView(*queue, waiting) for queue, waiting in pool.others_waiting(account)]
    return PoolView(show_entry(account), game_id, queues)
