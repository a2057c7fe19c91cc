"""Noticing that the server has been down, so that nobody's clock pays for it."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Game, Heartbeat, Outage
from games.models.bookkeeping import SHORTEST_OUTAGE

HEARTBEAT_EVERY = timedelta(seconds=3)


def beat(*, restarted: bool = False) -> None:
    """Note that the server is up. If it has not been, record the outage and have every running clock looked at."""
    last = Heartbeat.last("sweep")
    if last and timezone.now() - last < HEARTBEAT_EVERY and not restarted:
        return
    with transaction.atomic():
        heartbeat, new = Heartbeat.objects.select_for_update().get_or_create(
            name="sweep", defaults={"at": timezone.now()}
        )
        now = timezone.now()
        was_down = not new and (restarted or now - heartbeat.at > SHORTEST_OUTAGE)
        if was_down:
            Outage.objects.create(start=heartbeat.at, end=now)
            heartbeat.steady_since = now
        heartbeat.at = now
        heartbeat.save()
    if was_down:
        # Only so that deadlines show the time given back: a clock counts outages whenever it is read.
        Game.objects.filter(due_at__gt=now).recheck_clocks()
