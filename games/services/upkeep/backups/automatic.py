"""The backups that the server makes by itself, each night and before an upgrade: their names, and how many are kept."""

import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from games.models import Heartbeat
from games.services import journal
from games.services.notifications import host_notices
from games.services.upkeep.backups.layout import BackupError

NIGHT_BEGINS = timedelta(hours=3)
RETRY_AFTER = timedelta(hours=1)
UPGRADES_KEPT = 2
_FAILURE = "backup_failed"
_STAMP = "quantum-%Y%m%d-%H%M%S"
_MEGABYTE = 1_000_000


def folder() -> Path:
    return Path(settings.QUANTUM_BACKUP_DIR)


def new_file(within: Path, occasion: str = "") -> Path:
    """Names sort by time. One with no occasion is the host's own, and is never deleted."""
    moment, ending = timezone.now(), f"-{occasion}.zip" if occasion else ".zip"
    # A small database is backed up in less than a second, so the last backup may have this second's name.
    while (file := within / f"{moment:{_STAMP}}{ending}").exists():
        moment += timedelta(seconds=1)
    return file


def latest(within: Path) -> Path | None:
    return max(within.glob("quantum-????????-??????*.zip"), default=None)


def is_nightly_due() -> bool:
    now, failed_at = timezone.now(), Heartbeat.last(_FAILURE)
    if not settings.QUANTUM_BACKUPS_KEPT or (failed_at and abs(now - failed_at) < RETRY_AFTER):
        return False
    return _night_of(now) not in {_night_of(_made_at(path)) for path in _made_for("nightly")}


def make_room(occasion: str) -> Path:
    """Where to write a backup. Raises `BackupError` or `OSError` if it could not be, or might fill the disk."""
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    require_space(folder(), database_size())
    return new_file(folder(), occasion)


def database_size() -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if connection.vendor == "postgresql":
        query = "SELECT pg_database_size(current_database())"
    with connection.cursor() as cursor:
        cursor.execute(query)
        return int(cursor.fetchone()[0])


def require_space(where: Path, size: int) -> None:
    if (free := shutil.disk_usage(where).free) < size:
        raise BackupError(f"{where} has {free // _MEGABYTE} MB free, and needs {size // _MEGABYTE + 1} MB")


def keep(made: Path, like: str, most: int) -> None:
    """Delete all but so many of the backups whose occasion is `like` this, and put a copy of the journal by them."""
    others = [path for path in _made_for(like) if path != made]
    for path in sorted(others, reverse=True)[most - 1 :]:
        path.unlink()
    # A backup that was killed leaves its draft.
    for draft in folder().glob(f".quantum-*-{like}.zip.*"):
        draft.unlink()
    with suppress(FileNotFoundError, shutil.SameFileError):
        shutil.copy(journal.own_path(), folder())


def note_nightly(made: Path) -> None:
    keep(made, "nightly", settings.QUANTUM_BACKUPS_KEPT)
    Heartbeat.objects.filter(name=_FAILURE).delete()


def note_failure(cause: object) -> None:
    Heartbeat.note(_FAILURE, timezone.now())
    host_notices.tell("The nightly backup failed", f"It is tried again each hour. The cause: {cause}")


def is_failing() -> bool:
    return bool(settings.QUANTUM_BACKUPS_KEPT and Heartbeat.last(_FAILURE))


def _made_for(occasion: str) -> list[Path]:
    return list(folder().glob(f"quantum-{'[0-9]' * 8}-{'[0-9]' * 6}-{occasion}.zip"))


def _made_at(path: Path) -> datetime:
    return datetime.strptime("-".join(path.name.split("-")[:3]), _STAMP).replace(tzinfo=UTC)


def _night_of(moment: datetime) -> int:
    return (moment - NIGHT_BEGINS).toordinal()
