"""Faults of the host's that keep mail from going out or coming in, and telling the admins of them."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Mail, MailFault
from games.models.compiled import compiled
from games.models.mail_faults import FaultName
from games.outgoing import kinds
from games.services.notifications import host_notices
from games.words import moment

LONGEST_BACK_OFF = timedelta(minutes=5)
ALERT_AFTER = timedelta(minutes=15)


def find(name: FaultName) -> MailFault | None:
    return next(iter(_named(name)), None)


@compiled
def _named(name: str) -> QuerySet[MailFault]:
    return MailFault.objects.filter(name=name)


def report(name: FaultName, cause: str, *, since: datetime | None = None) -> MailFault:
    """Note one more failure, and double the wait before the next try."""
    now = timezone.now()
    fault, _ = MailFault.objects.get_or_create(name=name, defaults={"since": since or now})
    fault.cause, fault.failures = cause[:300], fault.failures + 1
    fault.retry_at = now + min(timedelta(seconds=2 ** min(fault.failures, 20)), LONGEST_BACK_OFF)
    MailFault.objects.filter(name=name).update(cause=fault.cause, failures=fault.failures, retry_at=fault.retry_at)
    return fault


def clear(name: FaultName) -> None:
    """End a fault, if there is one. Mail that it held back is tried at once."""
    if find(name) and MailFault.objects.filter(name=name).delete()[0] and name in MailFault.OUTGOING:
        held = Mail.objects.unsent().filter(failures__gt=0, due_at__gt=timezone.now())
        (held.filter(undeliverable=True) if name == "bounces" else held.filter(fate="waits_for_relay")).make_due()


def alert_admins() -> None:
    """Mail each admin once about a fault that lasts. If mail cannot go out, they get it as soon as it can."""
    for fault in MailFault.objects.filter(alerted=False, since__lt=timezone.now() - ALERT_AFTER):
        with transaction.atomic():
            if MailFault.objects.filter(name=fault.name, alerted=False).update(alerted=True):
                tell_admins(f"Since {moment(fault.since, 'UTC')}: {fault}")


def tell_admins(text: str) -> None:
    host_notices.mail_host(kinds.MailFault(text))
