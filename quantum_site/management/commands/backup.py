from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games.services.upkeep.backups.layout import BackupError
from games.services.upkeep.backups.writing import write_backup
from quantum_site.running.preflight import check_key, check_version


class Command(BaseCommand):
    help = "Write the database and the secret key to one file, and print its name. The server may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", nargs="?", type=Path, default=Path(), help="a new file, or a folder (default: .)")

    def handle(self, *args: Any, path: Path, **options: Any) -> str:
        if path.is_dir():
            path /= f"quantum-{timezone.now():%Y%m%d-%H%M%S}.zip"
        # A backup with the wrong key could not be started once it was restored.
        if check_version() == "current":
            check_key()
        try:
            write_backup(path)
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"{path} cannot be written: {error.strerror}") from None
        return str(path)
