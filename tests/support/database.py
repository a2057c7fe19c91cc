"""The in-process database, between tests."""

from django.apps import apps
from django.db import connection, transaction

# Django fills these when it migrates, and nothing changes them afterwards.
_FIXED_TABLES = {"django_content_type", "auth_permission"}


def empty_tables():
    """Foreign keys are checked at the commit, so the tables may go in any order."""
    tables = {model._meta.db_table for model in apps.get_models(include_auto_created=True)} - _FIXED_TABLES
    with transaction.atomic(), connection.cursor() as cursor:
        for table in sorted(tables):
            cursor.execute(f"DELETE FROM {table}")
