"""The mail that went to and came from a player, and for how long it is kept."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from games.models import Account, InboundMail, Mail
from games.models.games import UNFINISHED

RAW_KEPT = timedelta(days=7)
LOG_KEPT = timedelta(days=90)
_POSITIONS = ("game__position", "game__undo_point")


def sent_to(account: Account) -> QuerySet[Mail]:
    """All mail to an account, with any invitation that came before it was made."""
    mail = Mail.objects.filter(Q(account=account) | Q(account=None, address__account=account))
    return mail.select_related("game").defer(*_POSITIONS)


def received_from(account: Account) -> QuerySet[InboundMail]:
    return account.mail_received.select_related("game").defer("raw", *_POSITIONS)


def expire(now: datetime) -> None:
    """Delete old mail. An unfinished game keeps its own, since the reply addresses and the thread hang on it."""
    dealt_with = InboundMail.objects.filter(due_at=None)
    dealt_with.filter(received_at__lt=now - LOG_KEPT).delete()
    dealt_with.filter(received_at__lt=now - RAW_KEPT, account=None).delete()
    dealt_with.filter(received_at__lt=now - RAW_KEPT).exclude(raw=b"").update(raw=b"")
    old = Mail.objects.filter(due_at=None, created_at__lt=now - LOG_KEPT).exclude(game__status__in=UNFINISHED)
    while batch := list(old.values_list("pk", flat=True)[:500]):
        Mail.objects.filter(pk__in=batch).delete()
