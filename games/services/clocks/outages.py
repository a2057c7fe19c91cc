"""Noticing that the server has been down, or unable to read replies, so that nobody's clock pays for it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from games.models import Game, Heartbeat, Outage
from games.models.uptime import SHORTEST_OUTAGE
from games.services.clocks import clock_jumps, reply_readers

HEARTBEAT_EVERY = timedelta(seconds=3)
CLOCKS_AT_ONCE = 20
# A laptop's nights and holidays are time like any other. A longer gap may be a wrong system clock.
LONGEST_ORDINARY_OUTAGE = timedelta(days=7)


def beat(*, restarted: bool = False) -> bool:
    """Note that the server is up, unless that was just done, and give whether it was noted.

    If it has been down or deaf, record the outage and have every running clock looked at.
    """
    last = Heartbeat.last("sweep")
    if last and abs(timezone.now() - last) < HEARTBEAT_EVERY and not restarted:
        return False
    with transaction.atomic():
        rows = Heartbeat.objects.select_for_update()
        heartbeat, new = rows.get_or_create(name="sweep", defaults={"at": timezone.now()})
        now = timezone.now()
        if was_set_back := heartbeat.at - now > SHORTEST_OUTAGE:
            clock_jumps.shift_back(heartbeat.at - now, now)
            heartbeat.refresh_from_db()
        starts = [heartbeat.at] if not new and (restarted or now - heartbeat.at > SHORTEST_OUTAGE) else []
        deaf_since = reply_readers.silent_since(now)
        if heartbeat.deaf_since and not deaf_since:
            starts.append(heartbeat.deaf_since)
        if starts:
            Outage.objects.create(start=min(*starts, now), end=now)
            heartbeat.steady_since = now
        if (starts or was_set_back) and _has_deadlines_after(now):
            heartbeat.clocks_read_to = ""
        heartbeat.at, heartbeat.deaf_since = now, deaf_since and (heartbeat.deaf_since or deaf_since)
        heartbeat.save()
    return True


def _has_deadlines_after(moment: datetime) -> bool:
    return (Game.objects.filter(due_at__isnull=False).aggregate(last=Max("due_at"))["last"] or moment) > moment


def has_clocks_to_read() -> bool:
    return _with_clocks_to_read().exists()


def _with_clocks_to_read() -> QuerySet[Heartbeat]:
    return Heartbeat.objects.filter(name="sweep", clocks_read_to__isnull=False)


def read_some_clocks(read: Callable[[str], None]) -> bool:
    """Go a little further through the running games after an outage, and give whether there was any way to go.

    It is only so that deadlines show the time given back: a clock counts outages whenever it is read.
    """
    if (heartbeat := _with_clocks_to_read().first()) is None:
        return False
    following = Game.objects.filter(pk__gt=heartbeat.clocks_read_to).order_by("pk")
    games = list(following.values_list("pk", "clock_since")[:CLOCKS_AT_ONCE])
    for game_id, is_running in games:
        if is_running:
            read(game_id)
    # Note how far the reading has got, unless a new outage has started it afresh.
    Heartbeat.objects.filter(
        name="sweep", steady_since=heartbeat.steady_since, clocks_read_to=heartbeat.clocks_read_to
    ).update(clocks_read_to=games[-1][0] if len(games) == CLOCKS_AT_ONCE else None)
    return True


def trusted_now() -> datetime:
    """The time by which to judge what is old enough to delete: now, less the long outages of the past 90 days' use.

    A system clock that is set forward looks like a long outage, and must delete nothing.
    """
    now = timezone.now()
    for outage in Outage.objects.filter(start__lt=F("end") - LONGEST_ORDINARY_OUTAGE).order_by("-end"):
        if outage.end > now - timedelta(days=90):
            now -= outage.end - outage.start
    return now
