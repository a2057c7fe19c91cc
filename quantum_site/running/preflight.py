"""What must hold before a process starts work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

if TYPE_CHECKING:
    from psycopg import Connection


@contextmanager
def plain_refusals() -> Iterator[None]:
    try:
        yield
    except ImproperlyConfigured as error:
        sys.exit(f"quantum: {error}")
    except DatabaseError as error:
        sys.exit(f"quantum: the database cannot be used: {' '.join(str(error).split())}")


def check_role() -> None:
    if not settings.REDIS_URL:
        raise ImproperlyConfigured("separate roles talk through Redis: set REDIS_URL, or run `quantum serve`")
    check_database()
    connection.close()


def check_database() -> None:
    check_migrations()
    check_key()


def check_migrations() -> None:
    if check_version() == "behind":
        raise ImproperlyConfigured("the database is empty or not up to date: run `quantum migrate`")


def check_version() -> Literal["current", "behind"]:
    """Old code must not touch a database that later code has migrated."""
    reach_database()
    executor = MigrationExecutor(connection)
    loader = executor.loader
    known = {*loader.disk_migrations, *(old for each in loader.disk_migrations.values() for old in each.replaces)}
    if any(app == "games" for app, _ in loader.applied_migrations.keys() - known):
        raise ImproperlyConfigured("the database was made by another version; install that one, or restore a backup")
    return "behind" if executor.migration_plan(loader.graph.leaf_nodes()) else "current"


def check_key() -> None:
    # The command line imports this module before Django can load models.
    from games.services.upkeep.secret_key import has_the_right_key

    if not has_the_right_key():
        raise ImproperlyConfigured(
            "the secret key is not the one that this database was made with. Give every process the same "
            "QUANTUM_SECRET_KEY or data folder. To change keys, which signs every browser out, run `quantum rekey`."
        )


def reach_database() -> None:
    """Fail at once and with the cause. The pool would try for a while, and then say only that it had given up."""
    if connection.vendor == "postgresql":
        connect_outside_the_pool().close()


def connect_outside_the_pool() -> "Connection":
    with connection.wrap_database_errors:
        made: Connection = connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]
    return made
