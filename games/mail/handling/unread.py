"""Showing the words of a mail that were not understood."""

from collections.abc import Sequence

from games.mail.handling.exchange import Exchange
from games.models import Game
from games.outgoing.parts import Lines

_MOST_SHOWN = 8


def show_unread(exchange: Exchange, unread: Sequence[str]) -> None:
    """Mail with no token may be a stranger's, and we are not to carry their words to someone else."""
    if not unread:
        return
    if exchange.answered is None:
        exchange.tell("Some other words of the mail were not understood.")
        return
    shown = [each[:200] for each in unread[:_MOST_SHOWN]]
    if len(unread) > _MOST_SHOWN:
        shown.append(f"(and {len(unread) - _MOST_SHOWN} more)")
    exchange.tell("These words were not understood:", Lines(shown))
    if Game.objects.filter(pk=exchange.game_id or "", seats__account=exchange.account or 0).exists():
        exchange.unread = exchange.unread or "\n".join(unread)
