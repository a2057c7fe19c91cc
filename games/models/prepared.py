"""The few statements that every move runs, with their SQL built once and sent in few round trips.

The ORM takes several times longer to write these than the database takes to run them: see docs/speed.md.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet

Row = TypeVar("Row", bound=Model)
Statement = tuple[str, list[Any]]

_batch: ContextVar[list[Statement] | None] = ContextVar("batch", default=None)


class Lookup(Generic[Row]):
    """A query with one text parameter. It may `select_related` the one foreign key named `related`."""

    def __init__(self, query: Callable[[str], QuerySet[Row]], related: str | None = None) -> None:
        self._query = query
        self._related = related

    @cached_property
    def _compiled(self) -> tuple[type[Row], str, dict[int, Any]]:
        query = self._query("")
        compiler = (query.select_related(self._related) if self._related else query).query.get_compiler(query.db)
        sql, _ = compiler.as_sql()
        return query.model, sql, compiler.get_converters([column for column, *_ in compiler.select])

    def __call__(self, parameter: str) -> list[Row]:
        return look_up((self, parameter))[0]

    def statement(self, parameter: str) -> Statement:
        return self._compiled[1], [parameter]

    def rows_of(self, result: list[Any]) -> list[Row]:
        model, _, converters = self._compiled
        connection, rows = connections[DEFAULT_DB_ALIAS], [list(row) for row in result]
        for values in rows:
            for index, (functions, column) in converters.items():
                for convert in functions:
                    values[index] = convert(values[index], column, connection)
        return [self._build(model, values) for values in rows]

    def _build(self, model: type[Row], values: list[Any]) -> Row:
        names = _attribute_names(model)
        row = model.from_db(DEFAULT_DB_ALIAS, names, values[: len(names)])
        if self._related and getattr(row, f"{self._related}_id") is not None:
            key: Any = model._meta.get_field(self._related)
            other = key.related_model
            key.set_cached_value(row, other.from_db(DEFAULT_DB_ALIAS, _attribute_names(other), values[len(names) :]))
        return row


def look_up(*lookups: tuple[Lookup[Any], str]) -> list[list[Any]]:
    """The rows of each. They run in order, so those after a lock see what its last holder committed."""
    results = _run([lookup.statement(parameter) for lookup, parameter in lookups], fetch=True)
    return [lookup.rows_of(result) for (lookup, _), result in zip(lookups, results, strict=True)]


@contextmanager
def batch() -> Iterator[None]:
    """Hold back this module's writes, and send them together on leaving. Nothing inside can read them."""
    statements: list[Statement] = []
    token = _batch.set(statements)
    try:
        yield
    finally:
        _batch.reset(token)
    if statements:
        _run(statements)


def execute(sql: str, parameters: list[Any]) -> None:
    if (statements := _batch.get()) is None:
        _run([(sql, parameters)])
    else:
        statements.append((sql, parameters))


def insert(rows: Sequence[Model]) -> None:
    """Like `bulk_create`, but the rows do not learn their ids."""
    columns, fields = _insertion(type(rows[0]))
    one_row = f"({', '.join(['%s'] * len(fields))})"
    values = [(field, getattr(row, field.attname)) for row in rows for field in fields]
    execute(f"INSERT INTO {columns} VALUES {', '.join([one_row] * len(rows))}", _stored(values))


def update(row: Model, changes: dict[str, Any]) -> None:
    sql, fields = _updating(type(row), tuple(changes))
    execute(sql, _stored(list(zip(fields, [*changes.values(), row.pk], strict=True))))


def _stored(values: list[tuple["Field[Any, Any]", Any]]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(value, connection) for field, value in values]


def _run(statements: list[Statement], *, fetch: bool = False) -> list[list[Any]]:
    """PostgreSQL takes them in one message, since a round trip costs more than any of them. SQLite has none."""
    connection, results = connections[DEFAULT_DB_ALIAS], []
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(";".join(cursor.mogrify(*statement) for statement in statements))
            return [each.fetchall() for each in cursor.results()] if fetch else []
        for statement in statements:
            cursor.execute(*statement)
            results += [cursor.fetchall()] if fetch else []
    return results


@cache
def _attribute_names(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


@cache
def _insertion(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return f'"{model._meta.db_table}" ({columns})', fields


@cache
def _updating(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    settings = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{model._meta.db_table}" SET {settings} WHERE "{model._meta.pk.column}" = %s'
    return sql, [*fields, model._meta.pk]
