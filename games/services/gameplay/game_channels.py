"""Any player may give a game a chat channel, or take it away. The table is told of both."""

from games.models import Account, Token
from games.models.webhooks import ChatFormat
from games.news import Notice
from games.problems import Problem
from games.services.gameplay.locking import lock_game
from games.services.notifications import channels


def attach(*, game_id: str, account: Account, by: Token | None, url: str, format: ChatFormat | None) -> None:
    with lock_game(game_id) as locked:
        seat = locked.game.require_seat(account)
        if not locked.game.is_unfinished:
            raise Problem("game_not_playing", "This game is over.")
        if channels.attach(locked.game, account=account, by=by, url=url, format=format):
            locked.record(Notice(game=game_id, what="channel_added", player=seat.color))


def detach(*, game_id: str, account: Account) -> None:
    with lock_game(game_id) as locked:
        seat = locked.game.require_seat(account)
        if channels.detach(locked.game):
            locked.record(Notice(game=game_id, what="channel_removed", player=seat.color))
