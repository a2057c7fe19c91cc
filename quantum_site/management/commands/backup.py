from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.services.upkeep.backups import automatic
from games.services.upkeep.backups.layout import BackupError
from games.services.upkeep.backups.writing import write_backup
from quantum_site.running.preflight import check_key, check_version


class Command(BaseCommand):
    help = "Write the database and the secret key to one file, and print its name. The server may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = "a folder, which is made if need be, or a new file such as NAME.zip (default: .)"
        parser.add_argument("path", nargs="?", type=str, default=".", help=where)

    def handle(self, *args: Any, path: str, **options: Any) -> str:
        # A backup with the wrong key could not be started once it was restored.
        if check_version() == "current":
            check_key()
        try:
            file = _file_for(path)
            write_backup(file)
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"{path} cannot be written: {error.strerror}") from None
        return str(file)


def _file_for(typed: str) -> Path:
    path = Path(typed).expanduser()
    is_folder = path.is_dir() or typed.endswith("/") or not path.suffix
    if is_folder and path.is_file():
        raise BackupError(f"{path} is a file, and no folder. If it is an earlier backup, rename it to {path}.zip")
    file = automatic.new_file(path) if is_folder else path
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return file
