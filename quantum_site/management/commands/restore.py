from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from games.services.upkeep.backups.layout import BackupError
from games.services.upkeep.backups.restoring import restore_backup
from quantum_site.running.preflight import reach_database


class Command(BaseCommand):
    help = "Read a backup into an empty database, SQLite or PostgreSQL, and migrate it to this version."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a file from `quantum backup`")

    def handle(self, *args: Any, path: Path, **options: Any) -> str:
        reach_database()
        try:
            manifest = restore_backup(path)
        except (BackupError, OSError) as error:
            raise CommandError(error) from None
        call_command("migrate", verbosity=0)
        accounts, games = (manifest.tables[f"games_{name}"].rows for name in ("account", "game"))
        return f"Restored as of {manifest.made_at:%Y-%m-%d %H:%M} UTC. Accounts: {accounts}. Games: {games}."
