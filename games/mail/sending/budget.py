"""The host's hourly limit on mail. A quarter is kept for mail that moves a game on, and codes may use half of that."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Case, Q, Value, When
from django.utils import timezone

from games.models import Mail
from games.models.mail import CODE_KINDS, TURN_KINDS

HOUR = timedelta(hours=1)

# Turn mails, then the codes that someone is sitting and waiting for, then the rest.
URGENCY = Case(
    When(Q(kind__in=TURN_KINDS) | Q(kind="answer", data__played=True), then=Value(0)),
    When(kind__in=CODE_KINDS, then=Value(1)),
    default=Value(2),
)


def next_slot(urgency: int) -> datetime | None:
    """When a mail may be sent, or None if it may be sent now."""
    most: int = settings.QUANTUM_MAIL_PER_HOUR
    if not most:
        return None
    most -= (0, most // 8, most // 4)[urgency]
    sent = Mail.objects.filter(sent_at__gt=timezone.now() - HOUR).order_by("-sent_at")
    oldest = sent.values_list("sent_at", flat=True)[most - 1 : most].first()
    return oldest + HOUR if oldest else None
