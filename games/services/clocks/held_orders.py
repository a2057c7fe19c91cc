"""Orders that were asked about and never confirmed. With one reading, they are better than a timeout."""

from games.models import Confirmation, Seat
from games.services.gameplay import play
from games.services.gameplay.locking import LockedGame
from games.services.gameplay.time_banks import NO_TIME
from games.services.notifications.outbox import queue_mail
from rules.notation.scripts import read_script
from rules.submission import MOST_ORDERS, play_script


def waiting(locked: LockedGame, seat: Seat) -> Confirmation | None:
    """The latest that are for this position, if their sender was told that they would be played."""
    game = locked.game
    held = Confirmation.objects.filter(game=game, version=game.version, plays_at_deadline=True, confirmed=False)
    return held.filter(questions__status="sent", questions__account=seat.account).order_by("pk").last()


def play_in_place_of_timeout(locked: LockedGame, seat: Seat) -> bool:
    """Gives whether any were played. If they leave the turn open, the autopilot finishes it."""
    game, held = locked.game, waiting(locked, seat)
    if held is None:
        return False
    table = play.table_of(locked)
    outcome = play_script(table, seat.color, read_script(held.argument, MOST_ORDERS))
    if not table.moments:
        return False
    headline = f"Your deadline came, so these orders were played: {'; '.join(outcome.played)}"
    answer = {"headline": headline, "with_board": True, "version": game.version}
    game.time_left = NO_TIME
    play.store_steps(locked, table, seat, "mail")
    if game.status == "playing" and game.waiting_color == seat.color:
        game.autopilot, game.clock_since = True, None
    queue_mail("answer", answer, account=seat.account, game=game)
    return True
