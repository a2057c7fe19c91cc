"""The fields and the base class that the models share."""

from collections.abc import Collection
from typing import Any, Self, get_args

import msgspec
from django.db import models

from games.models.packing import pack, unpack


class StructField(models.Field):  # type: ignore[type-arg]
    """A typed value, kept as JSON text."""

    def __init__(self, kind: Any = Any, **options: Any) -> None:
        self._decode = msgspec.json.Decoder(kind).decode
        super().__init__(**{"editable": False} | options)

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return self.to_python(value)

    def to_python(self, value: Any) -> Any:
        return self._decode(value) if isinstance(value, str) else value

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))


class PackedField(StructField):
    """A typed value, kept as deflated JSON. It is for the tables that grow with every move."""

    def get_internal_type(self) -> str:
        return "BinaryField"

    def to_python(self, value: Any) -> Any:
        return self._decode(unpack(value)) if isinstance(value, bytes | memoryview) else super().to_python(value)

    def get_prep_value(self, value: Any) -> Any:
        return None if value is None else pack(msgspec.json.encode(value))

    def value_to_string(self, obj: models.Model) -> Any:
        return super().get_prep_value(self.value_from_object(obj))


def struct_field(kind: Any, **options: Any) -> Any:
    """A `StructField` that type-checks as the value that it holds."""
    return StructField(kind, **options)


def packed_field(kind: Any, **options: Any) -> Any:
    return PackedField(kind, **options)


def as_stored(field: "models.Field[Any, Any]") -> Any:
    """For a query: a typed value's text or bytes, not decoded."""
    kind: Any = models.BinaryField() if isinstance(field, PackedField) else models.TextField()
    return models.ExpressionWrapper(models.F(field.attname), kind)


def choice_field(literal: Any, **options: Any) -> Any:
    """A text field whose choices are a `Literal`'s, so that the API and the database share one list."""
    return models.CharField(choices=[(value, value) for value in get_args(literal)], **options)


class Tracked(models.Model):
    """A row that knows which fields were given new values since it was read."""

    _stored: dict[str, Any]

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        row = super().from_db(db, field_names, values)
        row._stored = dict(zip(field_names, values, strict=True))
        return row

    def note_stored(self) -> None:
        """For a row that was just written, and not read."""
        self._stored = {field.attname: getattr(self, field.attname) for field in self._meta.concrete_fields}

    def save_changes(self) -> None:
        if changes := self.changes():
            self.save(update_fields=changes)
            self._stored |= changes

    def changes(self) -> dict[str, Any]:
        now = self.__dict__
        return {name: now[name] for name, was in self._stored.items() if now[name] is not was and now[name] != was}
