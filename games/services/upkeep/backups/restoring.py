import os
import zlib
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from zipfile import BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Field, Model, Value

from games.models.base import StructField
from games.services.upkeep.backups.layout import (
    FORMAT,
    MANIFEST,
    BackupError,
    Manifest,
    Table,
    member_for,
    models_after,
)


def restore_backup(path: Path) -> Manifest:
    """Fill an empty database, and take the backup's secret key. If anything fails, the database stays empty."""
    try:
        with ZipFile(path) as archive:
            manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
            executor = MigrationExecutor(connection)
            _check(manifest, executor)
            with connection.constraint_checks_disabled(), transaction.atomic():
                executor.migrate(_latest(manifest.migrations, executor))
                for name, model in models_after(executor.loader, manifest.migrations).items():
                    _fill(archive, model, manifest.tables[name])
                connection.check_constraints()
                _take_key(manifest.secret_key)
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, ValidationError) as error:
        raise BackupError(f"{path} is damaged, or is not a backup: {error}") from None
    return manifest


def _check(manifest: Manifest, executor: MigrationExecutor) -> None:
    if manifest.format != FORMAT or not set(manifest.migrations) <= executor.loader.graph.nodes.keys():
        raise BackupError("the backup was made by a later version; install that one")
    if connection.introspection.table_names():
        raise BackupError(
            "the database already has tables, and a restore never overwrites anything. "
            "Name a new folder with QUANTUM_DATA_DIR, or a new database with DATABASE_URL"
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
        _set_last_id(model, table.last_id)


def _value(field: "Field[object, object]", value: Any) -> Any:
    if value is None:
        return None
    return Value(value) if isinstance(field, StructField) else field.to_python(value)


def _set_last_id(model: type[Model], last: int) -> None:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, model._meta.pk.column, last])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])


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
