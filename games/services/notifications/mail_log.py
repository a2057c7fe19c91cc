"""The mail that went to and came from a player, and for how long it is kept."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from games.models import Account, InboundMail, Mail
from games.models.games import UNFINISHED

RAW_KEPT = timedelta(days=7)
LOG_KEPT = timedelta(days=90)


def sent_to(account: Account) -> QuerySet[Mail]:
    """All mail to an account, with any invitation that came before it was made."""
    return Mail.objects.filter(Q(account=account) | Q(account=None, address__account=account))


def received_from(account: Account) -> QuerySet[InboundMail]:
    return account.mail_received.defer("raw")


def expire(now: datetime) -> None:
    """Delete old mail. An unfinished game keeps its own, since the reply addresses and the thread hang on it."""
    dealt_with = InboundMail.objects.filter(due_at=None)
    dealt_with.filter(received_at__lt=now - LOG_KEPT).delete()
    dealt_with.filter(received_at__lt=now - RAW_KEPT, account=None).delete()
    dealt_with.filter(received_at__lt=now - RAW_KEPT).exclude(raw=b"").update(raw=b"")
    old = Mail.objects.filter(due_at=None, created_at__lt=now - LOG_KEPT).exclude(game__status__in=UNFINISHED)
    while batch := list(old.values_list("pk", flat=True)[:500]):
        Mail.objects.filter(pk__in=batch).delete()
