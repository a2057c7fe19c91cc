"""When proposals to pause or abandon lapse, and when a pause ends early. `clocks.agreements` makes them."""

from games.models import Seat
from games.services.gameplay.locking import LockedGame


def lapse(locked: LockedGame, mover: Seat) -> None:
    """Drop the proposals that the mover has not agreed to: playing on is a refusal, and so is leaving."""
    for seat in locked.seats:
        if not (mover.wants_pause or locked.game.paused_until):
            seat.wants_pause = None
        if not mover.wants_abandon:
            seat.wants_abandon = False


def end_pause_if_unwanted(locked: LockedGame) -> bool:
    """Gives whether it ended. Someone may be relying on a pause, so it ends early only when nobody wants it."""
    game = locked.game
    if game.paused_until is None or any(seat.wants_pause for seat in locked.seats):
        return False
    game.pause_used -= game.paused_until - locked.now
    locked.set_pause(None)
    return True
