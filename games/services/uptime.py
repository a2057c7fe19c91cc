"""Noticing that the server has been down, so that nobody's clock pays for it."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Game, Outage, Pulse

PULSE_EVERY = timedelta(seconds=3)
SHORTEST_OUTAGE = timedelta(seconds=10)


def last_pulse(name: str) -> datetime | None:
    return Pulse.objects.filter(name=name).values_list("at", flat=True).first()


def beat(*, restarted: bool = False) -> None:
    """Note that the server is up. If it has not been, record the outage and have every running clock looked at."""
    last = last_pulse("sweep")
    if last and timezone.now() - last < PULSE_EVERY and not restarted:
        return
    with transaction.atomic():
        pulse, new = Pulse.objects.select_for_update().get_or_create(name="sweep", defaults={"at": timezone.now()})
        now = timezone.now()
        was_down = not new and (restarted or now - pulse.at > SHORTEST_OUTAGE)
        if was_down:
            Outage.objects.create(start=pulse.at, end=now)
        Pulse.objects.filter(name="sweep").update(at=now)
    if was_down:
        # Only so that deadlines show the time given back: a clock counts outages whenever it is read.
        Game.objects.filter(due_at__gt=now, clock_since__isnull=False).update(due_at=now)


def outages(since: datetime, now: datetime) -> list[tuple[datetime, datetime]]:
    """The outages that reach past `since`, with one that no sweep has yet recorded."""
    # The pulse is read first, so an outage that is being recorded right now is seen at least once.
    last = last_pulse("sweep")
    found = list(Outage.objects.filter(end__gt=since).values_list("start", "end"))
    return [*found, (last, now)] if last and now - last > SHORTEST_OUTAGE else found
