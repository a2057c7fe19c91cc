"""Reading and setting the counter from which a table's ids come."""

from django.db import connection
from django.db.models import AutoField, Model


def are_counted(model: type[Model]) -> bool:
    return isinstance(model._meta.pk, AutoField)


def last(model: type[Model]) -> int | None:
    """The highest id ever given, which may be a deleted row's."""
    key, table = model._meta.pk, model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", [table, key.column])
        else:
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        highest: int | None = cursor.fetchone()[0]
    return highest


def set_last(model: type[Model], highest: int) -> None:
    key, table = model._meta.pk, model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, key.column, highest])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, highest])
