"""The one reminder of a turn that was left open by mail, with no actions to spend."""

from datetime import timedelta

from games.models import Account, Game, Seat
from games.outgoing import kinds
from games.services.gameplay.locking import LockedGame
from games.services.notifications.outbox import queue_for_later

NUDGE_AFTER = timedelta(hours=1)


def lacks_only_end(game: Game, account: Account | None) -> bool:
    position = game.position
    return bool(game.waits_on(account) and position and position.asking is None and position.actions == 0)


def plan_nudge(locked: LockedGame, seat: Seat) -> None:
    game, account = locked.game, seat.account
    if not (account and lacks_only_end(game, account)):
        return
    if not game.mail_sent.filter(kind="nudge", data__turn=game.turn).exists():
        queue_for_later(kinds.Nudge(game.turn), account=account, game=game, due_at=locked.now + NUDGE_AFTER)
