"""Making the answers' schemas say what the API promises: objects may gain fields, and enumerations and events types."""

from collections.abc import Iterator
from typing import Any

from games.api.openapi.components import PREFIX, Schema

# The board game's own vocabulary does not grow, and a client sends it back as it came.
_FIXED = ("Position", "Order", "Waiting")
_LATER_VALUE = {"type": "string", "description": "One that was added later."}


def opened(schemas: dict[str, Schema], answers: list[Schema]) -> dict[str, Schema]:
    """The components, with those that `answers` refer to opened. Those of requests alone stay strict."""
    fixed = _reachable([schemas[name] for name in _FIXED], schemas) | {*_FIXED}
    reached = _reachable(answers, schemas)
    enumerations = {name for name, schema in schemas.items() if _is_enumeration(schema)} - fixed
    unions = {name for name in reached - fixed if "discriminator" in schemas[name]}
    found = schemas | {f"Unknown{name}": _unknown_member(name, schemas) for name in unions}
    # For each type that may grow, the schema of what may be added to it.
    growing = dict.fromkeys(enumerations, _LATER_VALUE) | {name: {"$ref": f"{PREFIX}Unknown{name}"} for name in unions}
    for name in reached - enumerations:
        found[name] = {key: part for key, part in schemas[name].items() if key != "additionalProperties"}
        if name not in fixed and (fields := found[name].get("properties")):
            named = {field: _named(name, field, schema, found, growing) for field, schema in fields.items()}
            found[name]["properties"] = {field: _widened(schema, growing) for field, schema in named.items()}
    return dict(sorted(found.items()))


def _unknown_member(union: str, schemas: dict[str, Schema]) -> Schema:
    """The schema of a member that a later version adds. It cannot be in the union, whose members need fixed tags."""
    tag, mapping = schemas[union]["discriminator"].values()
    first, *others = (schemas[member.removeprefix(PREFIX)]["properties"] for member in mapping.values())
    common = {name: field for name, field in first.items() if all(other.get(name) == field for other in others)}
    return {
        "title": f"Unknown{union}",
        "description": "A type that was added after your client was made. Pass over it.",
        "type": "object",
        "properties": {tag: {"type": "string", "not": {"enum": list(mapping)}}, **common},
        "required": [tag],
    }


def _named(owner: str, field: str, schema: Schema, found: dict[str, Schema], growing: dict[str, Schema]) -> Schema:
    """A generator names a field's enumeration after the field, but one inside `anyOf` by its place there."""
    if not _is_enumeration(schema):
        return schema
    name = owner + field.title().replace("_", "")
    if name in found:
        raise ValueError(f"two types are called {name} in the schema")
    found[name] = {"type": "string", "enum": schema["enum"]}
    growing[name] = _LATER_VALUE
    return {"$ref": PREFIX + name} | _description(schema)


def _widened(schema: Schema, growing: dict[str, Schema]) -> Schema:
    if "items" in schema:
        return schema | {"items": _widened(schema["items"], growing)}
    choices = schema.get("oneOf", [{key: part for key, part in schema.items() if key != "description"}])
    for each in choices:
        later = _LATER_VALUE if _is_enumeration(each) else growing.get(each.get("$ref", "").removeprefix(PREFIX))
        if later:
            return {"anyOf": [*choices, later]} | _description(schema)
    return schema


def _is_enumeration(schema: Schema) -> bool:
    """A single value is a union's tag."""
    return schema.get("type") == "string" and len(schema.get("enum", ())) > 1


def _description(schema: Schema) -> Schema:
    return {key: part for key, part in schema.items() if key == "description"}


def _reachable(roots: list[Schema], schemas: dict[str, Schema]) -> set[str]:
    found: set[str] = set()
    while fresh := {*_references(roots)} - found:
        found |= fresh
        roots = [schemas[name] for name in fresh]
    return found


def _references(part: Any) -> Iterator[str]:
    if isinstance(part, dict):
        yield from [part["$ref"].removeprefix(PREFIX)] if "$ref" in part else _references(list(part.values()))
    elif isinstance(part, list):
        for each in part:
            yield from _references(each)
