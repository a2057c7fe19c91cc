from contextlib import closing, suppress
from functools import partial

import pytest
from django.db import IntegrityError, OperationalError
from django.db.utils import ConnectionHandler

from tests.support.staging import at_once


@pytest.fixture
def connect(tmp_path, django_db_blocker):
    def connect():
        options = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA busy_timeout=0"}
        database = {"ENGINE": "games.sqlite_backend", "NAME": tmp_path / "db", "OPTIONS": options}
        return closing(ConnectionHandler({"default": database})["default"])

    with django_db_blocker.unblock():
        with connect() as connection:
            connection.cursor().execute("PRAGMA journal_mode=WAL")
            connection.cursor().execute("CREATE TABLE rolls (id INTEGER PRIMARY KEY)")
        yield connect


def begin(connection):
    connection.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)


def test_threads_take_turns_where_sqlite_alone_would_refuse_them(connect):
    def write(ending):
        with connect() as connection:
            connection.cursor().execute("PRAGMA busy_timeout=0")
            for _ in range(20):
                if ending:
                    begin(connection)
                connection.cursor().execute("INSERT INTO rolls DEFAULT VALUES")
                if ending:
                    getattr(connection, ending)()
                    connection.set_autocommit(True)

    with connect() as connection:
        connection.cursor().execute("SELECT count(*) FROM rolls")
        at_once(*(partial(write, ending) for ending in ("commit", "rollback", None) * 2))
        assert connection.cursor().execute("SELECT count(*) FROM rolls").fetchone() == (80,)


def test_a_failed_write_or_a_closed_connection_makes_way(connect):
    with connect() as first:
        first.cursor().execute("INSERT INTO rolls VALUES (1)")
        with suppress(IntegrityError):
            first.cursor().execute("INSERT INTO rolls VALUES (1)")
        with connect() as second:
            begin(second)
            first.settings_dict["OPTIONS"]["timeout"] = 0
            with pytest.raises(OperationalError, match="locked"):
                first.cursor().execute("DELETE FROM rolls")
        assert first.cursor().execute("DELETE FROM rolls").rowcount == 1
