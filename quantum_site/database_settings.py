"""The database's settings: SQLite in the data folder, or whatever `DATABASE_URL` names."""

import os
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from quantum_site import environment

_EXAMPLE = "postgres://user:password@host/database"


def database(data_folder: Path) -> dict[str, Any]:
    parts = environment.url("DATABASE_URL", _EXAMPLE, "postgres", "postgresql", "sqlite")
    if parts is None:
        return _sqlite(data_folder / "quantum.sqlite3")
    named = environ.Env.db_url_config(environment.text("DATABASE_URL"))
    if named.get("NAME") in (None, "", ":memory:"):
        raise ImproperlyConfigured(f"DATABASE_URL must name a database that lasts, like {_EXAMPLE}")
    if parts.scheme == "sqlite":
        return _sqlite(Path(named["NAME"]).resolve())
    _replace_hidden_home(data_folder)
    return _postgresql(named)


def _replace_hidden_home(data_folder: Path) -> None:
    """libpq looks in the home folder for a client certificate, and gives up TLS if it may not, as under systemd."""
    try:
        Path("~/.postgresql/postgresql.crt").expanduser().stat()
    except PermissionError:
        os.environ["HOME"] = str(data_folder)
    except (OSError, RuntimeError):
        # It copes with there being no such file, or no home at all.
        pass


def _sqlite(path: Path) -> dict[str, Any]:
    try:
        # It holds every game's seed, and SQLite would let the machine's other users read it.
        if not path.exists():
            path.touch(0o600)
    except OSError as error:
        raise ImproperlyConfigured(f"the database file cannot be made ({error})") from None
    return {
        "ENGINE": "games.sqlite_backend",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
                # Each thread has a cache of its own, which any other's write empties, so a small one does as well.
                "PRAGMA cache_size=-400;"
                # Or else each mailed move would make a file for what its savepoint may have to undo.
                "PRAGMA temp_store=MEMORY"
            ),
        },
    }


def _postgresql(named: dict[str, Any]) -> dict[str, Any]:
    # The pool doubles its wait between tries. Giving up early makes the next request start afresh, so that the
    # time that the server takes to come back does not grow with the time that the database was away.
    pool = {"min_size": 1, "max_size": 20, "timeout": 10, "reconnect_timeout": 3}
    options = {"connect_timeout": 5, **named.get("OPTIONS", {}), "pool": pool}
    # A server-side cursor outlives its transaction, and PgBouncer may give the next one another connection.
    return named | {
        "CONN_MAX_AGE": 0,
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,
        "OPTIONS": options,
    }
