"""A worker's hold on a row of the outbox. If the worker dies, the row falls due again."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from threading import Event

from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from games.mail.sending import host_limits
from games.models import Mail
from games.models.compiled import compiled, compiled_update
from games.outgoing.policy import Priority
from games.services import fair_share

# A mail waits this long each time that its worker dies. A living worker renews it, however slow the relay is.
LEASE = timedelta(seconds=20)
_renewers = ThreadPoolExecutor(thread_name_prefix="lease")


def claims() -> Iterator[tuple[Mail, Priority]]:
    """The due rows, each leased as its turn comes."""
    for pk, priority in fair_share.in_turn("sending", host_limits.due):
        now = timezone.now()
        if _lease(pk, now, now + LEASE):
            yield from ((mail, priority) for mail in _row(pk))


@compiled_update
def _lease(pk: int, now: datetime, until: datetime) -> tuple[QuerySet[Mail], dict[str, datetime]]:
    return Mail.objects.filter(pk=pk, due_at__lte=now), {"due_at": until}


@compiled
def _row(pk: int) -> QuerySet[Mail]:
    return Mail.objects.select_related("account", "address__account").filter(pk=pk)


@contextmanager
def renewing(mail: Mail) -> Iterator[None]:
    """Keep the lease while a slow server is waited for, so that no other worker sends the same mail."""
    done = Event()

    def renew() -> None:
        while not done.wait(LEASE.total_seconds() / 3):
            with suppress(DatabaseError):
                now = timezone.now()
                Mail.objects.filter(pk=mail.pk, due_at__lt=now + LEASE).update(due_at=now + LEASE)
            connection.close()

    renewal = _renewers.submit(renew)
    try:
        yield
    finally:
        done.set()
        renewal.result()
