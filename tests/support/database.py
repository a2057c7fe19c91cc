"""Databases for tests to begin with."""

from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.apps import apps
from django.conf import settings
from django.db import transaction

from games import migrations
from games.models.compiled import run_together
from tests.support.site import Site

# Django fills these when it migrates, and nothing changes them afterwards.
_FIXED_TABLES = {"django_content_type", "auth_permission"}


def migrated_file(folder):
    """A new SQLite file as `quantum migrate` leaves it. It is kept in the folder until the migrations change."""
    sources = [path.read_text() for path in sorted(Path(migrations.__file__).parent.glob("*.py"))]
    digest = sha256(repr([django.VERSION, settings.INSTALLED_APPS, sources]).encode()).hexdigest()
    kept = folder / f"{digest}.sqlite3"
    if not kept.exists():
        with TemporaryDirectory(dir=folder) as scratch:
            site = Site(Path(scratch))
            site.quantum("migrate")
            site.database.replace(kept)
    return kept


def empty_tables():
    """Foreign keys are checked at the commit, so the tables may go in any order."""
    tables = {model._meta.db_table for model in apps.get_models(include_auto_created=True)} - _FIXED_TABLES
    with transaction.atomic():
        run_together([(f"DELETE FROM {table}", []) for table in sorted(tables)])
