"""Noticing that the server has been down, so that nobody's clock pays for it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from games.models import Game, Outage, Pulse
from games.models.prepared import Lookup

PULSE_EVERY = timedelta(seconds=3)
SHORTEST_OUTAGE = timedelta(seconds=10)

pulses = Lookup(lambda name: Pulse.objects.filter(name=name))


class Uptime(NamedTuple):
    outages: list[tuple[datetime, datetime]]
    known_until: datetime
    """What came later may yet prove to be the start of an outage."""


def last_pulse(name: str) -> datetime | None:
    return next((pulse.at for pulse in pulses(name)), None)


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
            pulse.steady_since = now
        pulse.at = now
        pulse.save()
    if was_down:
        # Only so that deadlines show the time given back: a clock counts outages whenever it is read.
        Game.objects.filter(due_at__gt=now, clock_since__isnull=False).update(due_at=now)


def between(pulse: Pulse | None, since: datetime, now: datetime) -> Uptime:
    """The outages that reach past `since`, with one that no sweep has yet recorded."""
    if pulse is None:
        return Uptime([], now)
    outages = [(pulse.at, now)] if now - pulse.at > SHORTEST_OUTAGE else []
    if pulse.steady_since and pulse.steady_since > since:
        outages += Outage.objects.filter(end__gt=since).values_list("start", "end")
    return Uptime(outages, min(pulse.at, now))
