"""The order in which mail goes out, and each kind's share of the host's hourly limit."""

from collections import Counter
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django.conf import settings
from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Value, When
from django.utils import timezone

from games.models import Mail, Seat
from games.models.compiled import compiled
from games.outgoing.kinds import kinds_where
from games.outgoing.policy import Priority

HOUR = timedelta(hours=1)


CODE_KINDS = kinds_where(lambda kind: kind.priority == Priority.CODE)
_TURN_KINDS = kinds_where(lambda kind: kind.priority == Priority.TURN)
_PEOPLE = Seat.objects.filter(game=OuterRef("game"), bot="").exclude(account=OuterRef("account"))
PRIORITY = Case(
    When(kind__in=CODE_KINDS, then=Value(Priority.CODE.value)),
    When(Q(game__isnull=False, account__isnull=False) & ~Exists(_PEOPLE), then=Value(Priority.AGAINST_BOTS.value)),
    When(kind="answer", data__lesson__has_key="id", then=Value(Priority.AGAINST_BOTS.value)),
    When(kind__in=_TURN_KINDS, then=Value(Priority.TURN.value)),
    default=Value(Priority.OTHER.value),
)


@compiled
def _due(now: datetime) -> QuerySet[Mail, Any]:
    due = Mail.objects.filter(due_at__lte=now).annotate(priority=PRIORITY).order_by("priority", "pk")
    return due.values_list("pk", "priority", "account")


@compiled
def _sent_to_each(since: datetime) -> QuerySet[Mail, Any]:
    return Mail.objects.filter(sent_at__gt=since).values_list("account").annotate(Count("pk"))


def due_in_order() -> list[tuple[int, Priority]]:
    """The due rows' ids. Within a priority players take turns, starting with whoever has had least this hour."""
    now = timezone.now()
    if not (rows := _due(now)):
        return []
    had = Counter(dict(_sent_to_each(now - HOUR) if settings.QUANTUM_MAIL_PER_HOUR else ()))
    ranked = []
    for pk, priority, account in rows:
        had[account] += 1
        ranked.append((priority, had[account], pk))
    return [(pk, Priority(priority)) for priority, _, pk in sorted(ranked)]


def next_slot(priority: Priority) -> datetime | None:
    """When a mail may be sent, or None if it may be sent now.

    An eighth of the hour's mail is kept for codes, and another for turns between people. Anyone can ask for a code, so
    codes take half at most.
    """
    most: int = settings.QUANTUM_MAIL_PER_HOUR
    if not most:
        return None
    sent = Mail.objects.filter(sent_at__gt=timezone.now() - HOUR).order_by("-sent_at")
    kept = ceil(most / 8) * min(priority, Priority.OTHER)
    limits = [(sent, max(1, most - kept))]
    if priority == Priority.CODE:
        limits.append((sent.filter(kind__in=CODE_KINDS), ceil(most / 2)))
    oldest = [mail.values_list("sent_at", flat=True)[limit - 1 : limit].first() for mail, limit in limits]
    return max((at + HOUR for at in oldest if at), default=None)
