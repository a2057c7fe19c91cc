"""Whether the work in the background is keeping up."""

from datetime import datetime, timedelta

from django.db.models import Min
from django.utils import timezone

from games.models import Game, Heartbeat, InboundMail, Mail

# How far behind each kind of work may be before someone should look.
PATIENCE = {
    "sweep": timedelta(seconds=30),
    "clocks": timedelta(minutes=5),
    "bots": timedelta(minutes=15),
    "mail": timedelta(minutes=30),
    "inbound": timedelta(minutes=15),
}


def lags() -> dict[str, timedelta]:
    """How long the oldest piece of each kind of work has been waiting."""
    now = timezone.now()
    since = {
        "sweep": Heartbeat.last("sweep") or now - 2 * PATIENCE["sweep"],
        "clocks": Game.objects.filter(due_at__lte=now).aggregate(at=Min("due_at"))["at"],
        "bots": Game.objects.filter(bot_due_at__lte=now).aggregate(at=Min("bot_due_at"))["at"],
        "mail": _oldest_unsent_mail(now),
        "inbound": InboundMail.objects.filter(due_at__isnull=False).aggregate(at=Min("received_at"))["at"],
    }
    return {work: max(timedelta(), now - (at or now)) for work, at in since.items()}


def stalled() -> dict[str, timedelta]:
    return {work: lag for work, lag in lags().items() if lag > PATIENCE[work]}


def _oldest_unsent_mail(now: datetime) -> datetime | None:
    """A digest is meant to wait, so it counts only from when it is due."""
    unsent = Mail.objects.filter(due_at__isnull=False)
    held = unsent.filter(kind="digest", failures=0)
    oldest = [
        unsent.exclude(kind="digest", failures=0).aggregate(at=Min("created_at"))["at"],
        held.filter(due_at__lte=now).aggregate(at=Min("due_at"))["at"],
    ]
    return min(filter(None, oldest), default=None)
