"""A worker's hold on a row of the outbox. If the worker dies, the row falls due again."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from functools import cache
from threading import Lock, Thread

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
_SECONDS_BETWEEN_LOOKS = 1
# When each row that this process is sending was last leased.
_held: dict[int, float] = {}
# A worker cannot let a row go while it is being renewed, or the renewal could overwrite its next due time.
_renewal = Lock()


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
    _start_renewer()
    with _renewal:
        _held[mail.pk] = time.monotonic()
    try:
        yield
    finally:
        with _renewal:
            _held.pop(mail.pk, None)


@cache
def _start_renewer() -> None:
    """One thread looks at all leases now and then, so a mail that goes at once never has to wake it."""
    Thread(target=_renew_for_ever, name="leases", daemon=True).start()


def _renew_for_ever() -> None:
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        with _renewal:
            for pk, since in _held.items():
                if time.monotonic() - since >= LEASE.total_seconds() / 3:
                    _renew(pk)


def _renew(pk: int) -> None:
    with suppress(DatabaseError), closing(connection):
        now = timezone.now()
        Mail.objects.filter(pk=pk, due_at__lt=now + LEASE).update(due_at=now + LEASE)
        _held[pk] = time.monotonic()
