"""What goes before and after the migration of a database that is in use."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder

from games.services.upkeep.backups import automatic
from games.services.upkeep.backups.layout import BackupError
from games.services.upkeep.backups.writing import write_backup

logger = logging.getLogger(__name__)

# SQLite rewrites a table beside the old one, and its log holds the new one too.
_ROOM_TO_MIGRATE = 2


@contextmanager
def safely() -> Iterator[None]:
    applied = [name for app, name in MigrationRecorder(connection).applied_migrations() if app == "games"]
    if not applied:
        yield
        return
    try:
        if settings.QUANTUM_BACKUPS_KEPT:
            _require_room()
            _back_up(f"upgrade-from-{max(applied)[:4]}")
        _require_room()
    except (BackupError, OSError) as error:
        raise ImproperlyConfigured(
            f"the database must be upgraded, and nothing was changed: {error}. Make room, or set QUANTUM_BACKUP_DIR"
        ) from None
    yield
    _give_space_back()


def _require_room() -> None:
    if connection.vendor == "sqlite":
        automatic.require_space(
            Path(connection.settings_dict["NAME"]).parent, _ROOM_TO_MIGRATE * automatic.database_size()
        )


def _back_up(occasion: str) -> None:
    path = automatic.make_room(occasion)
    print(f"Upgrading the database, after a backup to {path}", file=sys.stderr, flush=True)
    write_backup(path)
    # An upgrade that fails is tried at each start, and must not push out the backups from before it.
    automatic.keep(path, occasion, 1)
    automatic.keep(path, "upgrade-from-*", automatic.UPGRADES_KEPT)


def _give_space_back() -> None:
    """PostgreSQL sees to this itself."""
    if connection.vendor == "sqlite":
        try:
            with connection.cursor() as cursor:
                # VACUUM makes a temporary copy of the whole database, which may not fit in memory.
                cursor.execute("PRAGMA temp_store=FILE")
                for statement in ("PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
                    cursor.execute(statement)
        except OperationalError as error:
            logger.warning("The database is upgraded, but could not be made smaller: %s", error)
