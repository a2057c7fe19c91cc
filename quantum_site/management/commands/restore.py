from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.utils import timezone

from games.models import Account
from games.services.upkeep.backups import automatic
from games.services.upkeep.backups.journal_replay import Replayed
from games.services.upkeep.backups.layout import BackupError
from games.services.upkeep.backups.restoring import restore_backup
from quantum_site.running import data_lock
from quantum_site.running.preflight import reach_database


class Command(BaseCommand):
    help = "Read a backup into an empty database, SQLite or PostgreSQL, migrate it, and tell the players."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = "a backup, or a folder to take the latest from (default: the server's own)"
        parser.add_argument("path", nargs="?", type=Path, help=where)
        parser.add_argument("--replace", action="store_true", help="first move the present SQLite database aside")
        either = parser.add_mutually_exclusive_group()
        either.add_argument(
            "--planned",
            action="store_true",
            help="the server has not run since the backup, so change nothing and tell nobody",
        )
        either.add_argument(
            "--journal",
            type=Path,
            action="append",
            default=[],
            metavar="FILE",
            help="a journal.jsonl from another data folder, for revocations made since the backup (repeatable)",
        )

    def handle(
        self, *args: Any, path: Path | None, replace: bool, planned: bool, journal: list[Path], **options: Any
    ) -> str:
        reach_database()
        try:
            backup = _chosen(path or automatic.folder())
            with _database_set_aside() if replace else nullcontext():
                print(f"Restoring {backup}", flush=True)
                manifest, journals, replayed = restore_backup(backup, planned=planned, journals=journal)
        except (BackupError, OSError) as error:
            raise CommandError(error) from None
        # The tables are up to date. This adds Django's own rows, which any later `migrate` would too.
        call_command("migrate", verbosity=0)
        accounts, games = (manifest.tables[f"games_{name}"].rows for name in ("account", "game"))
        done = f"Restored as of {manifest.made_at:%Y-%m-%d %H:%M} UTC. Accounts: {accounts}. Games: {games}."
        return "\n".join([done, *(_advice(journals, replayed) if replayed else ())])


def _chosen(path: Path) -> Path:
    backup = automatic.latest(path) if path.is_dir() else path
    if backup is None or not backup.exists():
        raise BackupError(f"there is no backup at {path}")
    return backup


@contextmanager
def _database_set_aside() -> Iterator[None]:
    """It is put back if the restore fails."""
    if connection.vendor != "sqlite":
        raise BackupError("--replace is for SQLite. Name a new database with DATABASE_URL")
    if data_lock.is_held(settings.DATA_DIR):
        raise BackupError("the server is running. Stop it first, as with `quantum service stop`")
    database = Path(connection.settings_dict["NAME"])
    files = [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm")]
    aside = Path(mkdtemp(dir=database.parent, prefix=f"replaced-{timezone.now():%Y%m%d}-"))
    connection.close()
    for file in filter(Path.exists, files):
        file.rename(aside / file.name)
    try:
        database.touch(0o600)
        yield
    except BaseException:
        connection.close()
        for file in files:
            file.unlink(missing_ok=True)
        for file in list(aside.iterdir()):
            file.rename(database.with_name(file.name))
        aside.rmdir()
        raise
    print(f"The database that was here is now in {aside}. Delete that once all is well.")


def _advice(journals: list[Path], replayed: Replayed) -> list[str]:
    admins = Account.objects.filter(is_staff=True, is_active=True).order_by("name").values_list("name", flat=True)
    return [
        "Unfinished games have new dice and fresh time. Every player is mailed when the server starts.",
        f"Later changes applied from {', '.join(map(str, journals))}: {replayed.applied}. "
        "If that is a copy, or another machine kept a journal too, repeat any ban that it lacks."
        if journals
        else "No journal was found that goes with this backup, so any ban, block, opt-out or deletion since is undone. "
        "Repeat your bans.",
        *replayed.refused,
        f"Admins now: {', '.join(admins) or 'none'}.",
    ]
