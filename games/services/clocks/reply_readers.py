"""Whether replies are being read: by the IMAP poll or the SMTP listener, each of which leaves a heartbeat."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Q

from games.models import Game, Heartbeat, InboundMail
from games.models.mail_faults import FaultName

LISTENER_BEATS_EVERY = timedelta(seconds=5)
MISSED_BEATS = 8


class Reader(NamedTuple):
    name: FaultName
    last_seen: datetime | None
    beats_every: timedelta


def in_use() -> Reader | None:
    """None if replies come from a provider's webhook, or the server has no real mail."""
    if settings.IMAP_URL:
        return Reader("imap", Heartbeat.last("imap"), timedelta(seconds=settings.QUANTUM_IMAP_SECONDS))
    if settings.QUANTUM_REPLIES_COME_BY == "listener" and (seen := Heartbeat.last("listener")):
        return Reader("listener", seen, LISTENER_BEATS_EVERY)
    return None


def silent_since(now: datetime) -> datetime | None:
    """When replies were last read, if that is too long ago."""
    reader = in_use()
    if reader is None or (reader.last_seen and now - reader.last_seen <= MISSED_BEATS * reader.beats_every):
        return None
    return reader.last_seen or now


def may_hold_a_reply(game: Game, deadline: datetime) -> bool:
    """Whether a reply that was sent by then, in this game or by the player whom it waits on, may still be unplayed."""
    if (reader := in_use()) and not (reader.last_seen and reader.last_seen > deadline):
        return True
    # The player's replies to other games count too, since one of them may begin a vacation.
    bears_on_it = Q(reply_address__game=game) | Q(reply_address__mail__account=game.waiting_account_id)
    return InboundMail.objects.filter(bears_on_it, due_at__isnull=False, received_at__lte=deadline).exists()
