"""What must hold before a process starts work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor


@contextmanager
def plain_refusals() -> Iterator[None]:
    try:
        yield
    except ImproperlyConfigured as error:
        sys.exit(f"quantum: {error}")
    except OperationalError as error:
        sys.exit(f"quantum: the database cannot be used: {' '.join(str(error).split())}")


def check_role() -> None:
    if not settings.REDIS_URL:
        raise ImproperlyConfigured("separate roles talk through Redis: set REDIS_URL, or run `quantum serve`")
    check_database()
    connection.close()


def check_database() -> None:
    reach_database()
    executor = MigrationExecutor(connection)
    loader = executor.loader
    if any(app == "games" for app, _ in loader.applied_migrations.keys() - loader.disk_migrations.keys()):
        raise ImproperlyConfigured("the database was made by another version; install that, or restore a backup")
    if executor.migration_plan(loader.graph.leaf_nodes()):
        raise ImproperlyConfigured("the database is not up to date: run `quantum migrate`")


def reach_database() -> None:
    """Fail at once and with the cause. The pool would try for a while, and then say only that it had given up."""
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
