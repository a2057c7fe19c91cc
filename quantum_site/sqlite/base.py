"""SQLite has one writer, and makes the others sleep and try again. Here a process's threads queue for it instead."""

from collections.abc import Callable
from threading import Lock
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_writer = Lock()
_WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")


class DatabaseWrapper(base.DatabaseWrapper):
    _is_writer = False

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.execute_wrappers.append(self._queue_writes)

    def _queue_writes(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """A transaction holds its place until it ends, and a lone write just while it runs."""
        if self._is_writer or not sql.startswith(_WRITES):
            return execute(sql, *rest)
        if not _writer.acquire(timeout=self.settings_dict["OPTIONS"].get("timeout", 5)):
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
