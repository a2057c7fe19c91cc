"""JSON Schemas of the typed values, in the dialect that OpenAPI's client generators read well."""

import inspect
import re
from collections.abc import Iterable
from typing import Any, get_args

import msgspec

from games.api.schemas.waiting import Waiting
from games.api.schemas.webhooks import NewsType
from games.models.accounts import MailChoice
from games.models.credentials import Scope
from games.models.games import Status
from games.models.webhooks import WebhookFormat
from games.news import IncidentNews, News
from games.options import OnTimeout
from rules.agenda import Chore
from rules.bots import Level
from rules.cards import Card, Command
from rules.decisions import Decision
from rules.events import Event
from rules.instructions import Condition, Conditional, Instruction, Undo
from rules.names import Color
from rules.orders import Order
from rules.record import Ending
from rules.refusal import RefusalCode

Schema = dict[str, Any]

PREFIX = "#/components/schemas/"
_UNIONS = {
    "Order": Order,
    "Instruction": Instruction,
    "Condition": Condition,
    "Event": Event,
    "Decision": Decision,
    "Waiting": Waiting,
    "Chore": Chore,
    "News": News,
    "IncidentNews": IncidentNews,
}
_ENUMS = {
    "Color": Color,
    "CardId": Card,
    "CommandCard": Command,
    "RefusalCode": RefusalCode,
    "BotLevel": Level,
    "GameStatus": Status,
    "Ending": Ending,
    "OnTimeout": OnTimeout,
    "MailChoice": MailChoice,
    "Scope": Scope,
    "NewsType": NewsType,
    "WebhookFormat": WebhookFormat,
}
# `Move` and `Won` say too little once they are out of their modules.
_SUFFIXES = {
    member.__name__: suffix
    for suffix in ("Order", "Condition", "Event", "Chore", "News")
    for member in (*get_args(_UNIONS[suffix]), *((Conditional, Undo) if suffix == "Order" else ()))
}


def schema_of(kind: Any) -> Schema:
    """A type's schema, with references to `components_of`."""
    (schema,), _ = msgspec.json.schema_components([kind], ref_template=PREFIX + "{name}")
    return _rewrite(schema)


def components_of(kinds: Iterable[Any]) -> dict[str, Schema]:
    _, found = msgspec.json.schema_components([*kinds, *_UNIONS.values()], ref_template=PREFIX + "{name}")
    components = {_name(name): _rewrite(schema) | {"title": _name(name)} for name, schema in found.items()}
    for name, union in _UNIONS.items():
        (schema,), _ = msgspec.json.schema_components([union], ref_template=PREFIX + "{name}")
        # Some validators let null through a discriminator, unless the type rules it out.
        components[name] = {"type": "object"} | _rewrite(schema, may_refer=False)
    for name, enum in _ENUMS.items():
        components[name] = {"type": "string", "enum": list(get_args(enum))}
    if len(components) != len(found) + len(_UNIONS) + len(_ENUMS):
        raise ValueError("two types have one name in the schema")
    return dict(sorted(components.items()))


def _name(python_name: str) -> str:
    if page := re.fullmatch("Page_(.+)_", python_name):
        return f"{_name(page[1])}Page"
    if "." in python_name:
        # msgspec tells two types of one name apart by their modules' whole paths.
        *_, module, name = python_name.split(".")
        return module.title().replace("_", "") + name
    return python_name.removesuffix("View") + _SUFFIXES.get(python_name, "")


def _reference(reference: str) -> str:
    return PREFIX + _name(reference.removeprefix(PREFIX))


def _rewrite(schema: Schema, *, may_refer: bool = True) -> Schema:
    schema = dict(schema)
    if "description" in schema:
        schema["description"] = inspect.cleandoc(schema["description"])
    # openapi-typescript makes a field with a default required, so the default goes in words.
    if (default := schema.pop("default", None)) and not isinstance(default, dict):
        shown = msgspec.json.encode(default).decode()
        schema["description"] = f"{schema.get('description', '')} Default: `{shown}`.".lstrip()
    if "$ref" in schema:
        schema["$ref"] = _reference(schema["$ref"])
    if "items" in schema:
        schema["items"] = _rewrite(schema["items"])
    if "properties" in schema:
        schema["properties"] = {name: _rewrite(each) for name, each in schema["properties"].items()}
    if "anyOf" in schema:
        schema["oneOf"] = [_rewrite(each) for each in schema.pop("anyOf")]
    if "enum" in schema:
        schema["type"] = "string" if isinstance(schema["enum"][0], str) else "integer"
    if "discriminator" in schema:
        mapping = {tag: _reference(target) for tag, target in schema["discriminator"]["mapping"].items()}
        schema["discriminator"] = schema["discriminator"] | {"mapping": mapping}
    if may_refer and (name := _shared_name(schema)):
        return {"$ref": PREFIX + name} | {key: schema[key] for key in ("description",) if key in schema}
    return schema


def _shared_name(schema: Schema) -> str | None:
    """The name of the union or enumeration that this schema spells out."""
    members = set(schema.get("discriminator", {}).get("mapping", {}).values())
    for name, union in _UNIONS.items():
        if members == {_reference(member.__name__) for member in get_args(union)}:
            return name
    return next((name for name, enum in _ENUMS.items() if set(schema.get("enum", ())) == set(get_args(enum))), None)
