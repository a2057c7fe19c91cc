"""When proposals to pause or abandon lapse, and when a pause ends early. `clocks.agreements` makes them."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.models import Seat
from games.news import Notice
from games.services.gameplay.locking import LockedGame


def lapse(locked: LockedGame, mover: Seat) -> None:
    """Drop the proposals that the mover has not agreed to: playing on is a refusal."""
    with _recording_lapses(locked):
        _drop_unless_agreed(locked, mover)


def leave(locked: LockedGame, seat: Seat) -> None:
    """A player's leaving refuses every proposal, and ends a pause that only they wanted."""
    with _recording_lapses(locked):
        seat.withdraw_proposals()
        _drop_unless_agreed(locked, seat)
    end_pause_if_unwanted(locked, seat)


def end_pause_if_unwanted(locked: LockedGame, last: Seat) -> bool:
    """Gives whether it ended. Someone may be relying on a pause, so it ends early only when nobody wants it."""
    game = locked.game
    if game.paused_until is None or any(seat.wants_pause for seat in locked.seats):
        return False
    game.pause_used -= game.paused_until - locked.now
    locked.set_pause(None)
    locked.record(Notice(game=game.id, what="resumed", player=last.color), mail_to=game.other_people(last))
    return True


def _drop_unless_agreed(locked: LockedGame, mover: Seat) -> None:
    for seat in locked.seats:
        if not (mover.wants_pause or locked.game.paused_until):
            seat.wants_pause = None
        if not mover.wants_abandon:
            seat.wants_abandon = False


@contextmanager
def _recording_lapses(locked: LockedGame) -> Iterator[None]:
    game = locked.game
    pause, abandon = game.pause_proposal, game.abandon_proposal
    yield
    if pause and not game.pause_proposal:
        locked.record(Notice(game=game.id, what="pause_lapsed", player=pause.player, seconds=pause.seconds))
    if abandon and not game.abandon_proposal:
        locked.record(Notice(game=game.id, what="abandon_lapsed", player=abandon.player))
