from collections.abc import Iterable
from datetime import datetime

from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from msgspec import Struct

FORMAT = 1
MANIFEST = "manifest.json"


class Table(Struct, frozen=True):
    columns: list[str]
    rows: int
    last_id: int | None
    """The highest id ever given, which may be a deleted row's. Feed cursors rely on ids never coming again."""


class Manifest(Struct, frozen=True):
    format: int
    made_at: datetime
    secret_key: str
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    journal: str = ""
    """Where the server kept its journal, which may outlast the database."""


class BackupError(Exception):
    pass


def member_for(table: str) -> str:
    return f"tables/{table}.jsonl"


def models_after(loader: MigrationLoader, migrations: Iterable[tuple[str, str]]) -> dict[str, type[Model]]:
    """The models as those migrations left them, by table. Stored JSON passes through them without being judged."""
    state = loader.project_state(list(migrations))
    return {model._meta.db_table: model for model in state.apps.get_models(include_auto_created=True)}
