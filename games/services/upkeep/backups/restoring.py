import os
import zlib
from base64 import b64decode
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Field, Model, Value

from games.models.base import PackedField, StructField
from games.services import journal
from games.services.upkeep.backups import row_ids
from games.services.upkeep.backups.journal_replay import Replayed
from games.services.upkeep.backups.layout import (
    FORMAT,
    MANIFEST,
    BackupError,
    Manifest,
    Table,
    member_for,
    models_after,
)
from games.services.upkeep.backups.recovery import recover


class Restored(NamedTuple):
    manifest: Manifest
    journals: list[Path]
    replayed: Replayed | None
    """None after a planned move."""


def restore_backup(path: Path, *, planned: bool = False, journals: Iterable[Path] = ()) -> Restored:
    """Fill an empty database, migrate it, `recover` unless the move was planned, and take the backup's secret key.

    It is all one transaction, so after any failure the database is still empty.
    """
    with connection.constraint_checks_disabled(), transaction.atomic():
        manifest = _load(path)
        executor = MigrationExecutor(connection, _settle_constraints)
        executor.migrate(executor.loader.graph.leaf_nodes())
        found = [] if planned else _journals(path, manifest, journals)
        replayed = None if planned else recover(backup_made_at=manifest.made_at, journals=found)
        connection.check_constraints()
        _take_key(manifest.secret_key)
    return Restored(manifest, found, replayed)


def _load(path: Path) -> Manifest:
    try:
        with ZipFile(path) as archive:
            manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
            executor = MigrationExecutor(connection, _settle_constraints)
            _check(manifest, executor)
            executor.migrate(_latest(manifest.migrations, executor))
            for name, model in models_after(executor.loader, manifest.migrations).items():
                _fill(archive, model, manifest.tables[name])
            connection.check_constraints()
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, ValidationError) as error:
        raise BackupError(f"{path} is damaged, or is not a backup: {error}") from None
    return manifest


def _settle_constraints(*_: object) -> None:
    """Between migrations: PostgreSQL alters no table that has deferred checks outstanding."""
    if connection.vendor == "postgresql":
        connection.check_constraints()


def _journals(backup: Path, manifest: Manifest, given: Iterable[Path]) -> list[Path]:
    """Those that go with the backup: given, where the server kept it, in the data folder or beside the backup."""
    usual = (manifest.journal, journal.own_path(), backup.with_name(journal.FILE_NAME))
    readable = (Path(each) for each in usual if os.access(each, os.R_OK))
    found = sorted({each.resolve() for each in (*given, *readable)})
    return [each for each in found if journal.goes_with_backup(each, manifest.made_at)]


def _check(manifest: Manifest, executor: MigrationExecutor) -> None:
    if manifest.format != FORMAT or not set(manifest.migrations) <= executor.loader.graph.nodes.keys():
        raise BackupError("the backup was made by a later version; install that one")
    if connection.introspection.table_names():
        raise BackupError(
            "the database already has tables, and a restore never overwrites anything. "
            "Add --replace to move SQLite's aside, or name a new QUANTUM_DATA_DIR or DATABASE_URL"
        )
    if settings.SECRET_KEY_FILE is None and manifest.secret_key != settings.SECRET_KEY:
        raise BackupError(
            f"QUANTUM_SECRET_KEY is not the backup's key. Unset it, and the key is written to {settings.DATA_DIR}"
        )


def _latest(migrations: list[tuple[str, str]], executor: MigrationExecutor) -> list[tuple[str, str]]:
    """Naming an earlier migration as well would ask Django to go back to it."""
    nodes = executor.loader.graph.node_map
    return [key for key in migrations if not any(child.key in migrations for child in nodes[key].children)]


def _fill(archive: ZipFile, model: type[Model], table: Table) -> None:
    name = model._meta.db_table
    by_column = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_column[column] for column in table.columns]
    with connection.cursor() as cursor:
        # A migration may have put rows of its own there, which the backup has too.
        cursor.execute(f"DELETE FROM {connection.ops.quote_name(name)}")
    with archive.open(member_for(name)) as member:
        rows = (zip(fields, msgspec.json.decode(line), strict=True) for line in member)
        objects = (model(**{field.attname: _value(field, value) for field, value in row}) for row in rows)
        while batch := list(islice(objects, 200)):
            model._base_manager.bulk_create(batch)
    if model._base_manager.count() != table.rows:
        raise ValueError(f"{name} should have {table.rows} rows")
    if table.last_id:
        row_ids.set_last(model, table.last_id)


def _value(field: "Field[object, object]", value: Any) -> Any:
    if value is None:
        return None
    if isinstance(field, PackedField):
        return Value(b64decode(value))
    return Value(value) if isinstance(field, StructField) else field.to_python(value)


def _take_key(key: str) -> None:
    path = settings.SECRET_KEY_FILE
    if path is None or key == settings.SECRET_KEY:
        return
    # The key that is there may be another database's, so it is kept.
    with NamedTemporaryFile("w", dir=path.parent, prefix=f"{path.name}.replaced-", delete=False) as old:
        old.write(settings.SECRET_KEY)
    with path.open("w") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
    settings.SECRET_KEY = key
