"""Deleting bookkeeping that has expired. Games are never purged."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import (
    Confirmation,
    Heartbeat,
    IdempotencyRecord,
    MailedCode,
    NameClaim,
    QuotaUse,
    WebhookDelivery,
)
from games.services.accounts import addresses, apps, connections
from games.services.clocks import outages
from games.services.notifications import channels, feed, mail_log

EVERY = timedelta(hours=1)
IDEMPOTENCY_RECORDS_KEPT = timedelta(days=1)
DELIVERIES_KEPT = timedelta(days=14)


def is_due() -> bool:
    """The last purge's time is stored, so that a server that never stays up for an hour purges too."""
    last = Heartbeat.last("purge")
    return last is None or timezone.now() - last >= EVERY


def purge() -> None:
    Heartbeat.note("purge", timezone.now())
    now = outages.trusted_now()
    mail_log.expire(now)
    connections.purge(now)
    apps.purge(now)
    channels.purge(now)
    QuotaUse.objects.filter(expires_at__lt=now).delete()
    NameClaim.objects.filter(held_until__lt=now).delete()
    MailedCode.objects.filter(expires_at__lt=now).delete()
    Confirmation.objects.filter(expires_at__lt=now, questions=None).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    IdempotencyRecord.objects.filter(created_at__lt=now - IDEMPOTENCY_RECORDS_KEPT).delete()
    feed.expire(now)
    WebhookDelivery.objects.filter(created_at__lt=now - DELIVERIES_KEPT).delete()
    # Anyone can type any address into the sign-in form, and that is no reason to keep it.
    addresses.unused().filter(paused_at=None).delete()
