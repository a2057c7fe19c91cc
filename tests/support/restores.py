"""Taking the in-process database back to a backup. Its tables stay, so this is far quicker than `quantum restore`."""

from zipfile import ZipFile

import msgspec
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader

from games.services.upkeep.backups import restoring
from games.services.upkeep.backups.layout import MANIFEST, Manifest, models_after
from games.services.upkeep.backups.recovery import recover


def go_back_to(backup, journals=()):
    """`backup` is a file from `write_backup`. Gives what `recover` does."""
    with ZipFile(backup) as archive, connection.constraint_checks_disabled(), transaction.atomic():
        manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
        for name, model in models_after(MigrationLoader(connection), manifest.migrations).items():
            restoring._fill(archive, model, manifest.tables[name])
    return recover(backup_made_at=manifest.made_at, journals=journals)
