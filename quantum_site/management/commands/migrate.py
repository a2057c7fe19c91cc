import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from quantum_site.running.preflight import check_version, reach_database

# Feeds lock their accounts' ids, which are all positive.
_ADVISORY_LOCK = -1


class Command(migrate.Command):
    """Django's own, one process at a time: `quantum serve` and `quantum adduser` may start together."""

    def handle(self, *args: Any, **options: Any) -> None:
        reach_database()
        with _postgresql_lock() if connection.vendor == "postgresql" else _file_lock():
            check_version()
            super().handle(*args, **options)


@contextmanager
def _postgresql_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])


@contextmanager
def _file_lock() -> Iterator[None]:
    with Path(f"{connection.settings_dict['NAME']}-lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
