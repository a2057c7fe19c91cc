"""SQLite has one writer, and makes the others sleep and try again. Here a process's threads queue for it instead."""

from collections.abc import Callable
from threading import Lock
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_writer = Lock()
# Whoever is next holds this while waiting, so a thread that writes in a loop cannot keep cutting in.
_next = Lock()
_WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")


def _wait_for_turn(seconds: float) -> bool:
    if not _next.acquire(timeout=seconds):
        return False
    try:
        return _writer.acquire(timeout=seconds)
    finally:
        _next.release()


class _Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django's own uses a regular expression, which takes as long as a read by key."""
        if param_names is not None or "%%" in query:
            return str(super().convert_query(query, param_names=param_names))  # type: ignore[misc]
        return query.replace("%s", "?")


class DatabaseWrapper(base.DatabaseWrapper):
    _is_writer = False

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.execute_wrappers.append(self._queue_writes)

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)

    def read(self, sql: str, parameters: list[Any]) -> list[Any]:
        """The rows of a SELECT. Django's cursor costs as much as a read by key, so it is left out when it can be."""
        is_watched = self.queries_logged or len(self.execute_wrappers) > 1
        if is_watched or self.connection is None or self.needs_rollback:
            with self.cursor() as cursor:
                return list(cursor.execute(sql, parameters).fetchall())
        with self.wrap_database_errors:
            return list(self.create_cursor().execute(sql, parameters).fetchall())

    def _queue_writes(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """A transaction holds its place until it ends, and a lone write just while it runs."""
        if self._is_writer or not sql.startswith(_WRITES):
            return execute(sql, *rest)
        if not _wait_for_turn(self.settings_dict["OPTIONS"].get("timeout", 5)):
            raise OperationalError("database is locked")
        self._is_writer = True
        try:
            return execute(sql, *rest)
        finally:
            if not self.connection.in_transaction:
                self._make_way()

    def commit(self) -> None:
        super().commit()
        self._make_way()

    def rollback(self) -> None:
        super().rollback()
        self._make_way()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._make_way()

    def _make_way(self) -> None:
        if self._is_writer:
            self._is_writer = False
            _writer.release()
