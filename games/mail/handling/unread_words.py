"""Showing the words of a mail that were not understood."""

from collections.abc import Sequence

from games.mail.handling.exchange import Exchange
from games.mail.reading.quotes import letters
from games.models import Competition
from games.outgoing.parts import Lines
from games.services.competitions import messages

_MOST_SHOWN = 8
_LONGEST_SHOWN = 1000


def show_unread(exchange: Exchange, unread: Sequence[str]) -> None:
    """Mail with no token may be a stranger's, and we are not to carry their words to someone else."""
    if unread and exchange.answered is None:
        exchange.tell("Some other words of the mail were not understood.")
        return
    if unread:
        exchange.tell("These words were not understood:", Lines(_abridged(unread)))
    if unread and exchange.remarks and not exchange.unread and has_listeners(exchange):
        exchange.unread = "\n".join(exchange.remarks)
    # What "say" would pass on may be only a part of those words, or those of an earlier mail.
    if exchange.unread and letters(exchange.unread) != letters("".join(unread)):
        exchange.tell('After "say", the others would read:', Lines([exchange.unread[:_LONGEST_SHOWN]]))


def _abridged(unread: Sequence[str]) -> list[str]:
    shown = [each[:200] for each in unread[:_MOST_SHOWN]]
    if len(unread) > _MOST_SHOWN:
        shown.append(f"(and {len(unread) - _MOST_SHOWN} more)")
    return shown


def has_listeners(exchange: Exchange) -> bool:
    """Whether "say" would reach a game's table, or a competition's entrants."""
    if exchange.game_id or exchange.answered is None:
        return exchange.can_talk
    competition = Competition.objects.filter(pk=exchange.competition_id or "").first()
    return competition is not None and messages.is_member(competition, exchange.account)
