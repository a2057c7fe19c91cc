import fcntl
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from quantum_site.running import upgrading
from quantum_site.running.preflight import check_version, connect_outside_the_pool, reach_database

# Feeds take the advisory locks from 0 up, and the archive takes -2.
_ADVISORY_LOCK = -1


class Command(migrate.Command):
    """Django's own, one process at a time: `quantum serve` and `quantum adduser` may start together."""

    def handle(self, *args: Any, **options: Any) -> None:
        reach_database()
        with _postgresql_lock() if connection.vendor == "postgresql" else _file_lock():
            only_looks = options["plan"] or options["check_unapplied"]
            with upgrading.safely() if check_version() == "behind" and not only_looks else nullcontext():
                super().handle(*args, **options)


@contextmanager
def _postgresql_lock() -> Iterator[None]:
    """A transaction of its own holds the lock. A session's lock would stay behind on a connection of PgBouncer's."""
    with closing(connect_outside_the_pool()) as holder:
        # Waiting outside a transaction leaves a small pool's connections to whoever is migrating.
        while holder.execute("SELECT pg_try_advisory_xact_lock(%s)", [_ADVISORY_LOCK]).fetchone() != (True,):
            holder.rollback()
            time.sleep(0.2)
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield


@contextmanager
def _file_lock() -> Iterator[None]:
    with Path(f"{connection.settings_dict['NAME']}-lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
