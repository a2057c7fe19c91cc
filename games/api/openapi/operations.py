"""Describing one operation to drf-spectacular."""

import json
import re
from functools import cache
from http import HTTPStatus
from pathlib import Path
from types import NoneType
from typing import Any, get_args

import msgspec
from drf_spectacular.openapi import AutoSchema

from games.api.framework.idempotency import LONGEST_KEY
from games.api.framework.operation import BYTES, Operation, Pending
from games.api.openapi.components import Schema, schema_of
from games.api.openapi.failures import failures_of
from games.api.openapi.links import links_of

EXAMPLES_FILE = Path(__file__).with_name("examples.json")

SHARED_PARAMETERS = {
    "IdempotencyKey": {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "Any unique text. For a day, the same request with the same key gets the first answer again.",
        "schema": {"type": "string", "maxLength": LONGEST_KEY},
    },
    "IfNoneMatch": {
        "name": "If-None-Match",
        "in": "header",
        "description": "The `ETag` of an answer that you already have.",
        "schema": {"type": "string"},
    },
}


class OperationSchema(AutoSchema):
    def get_operation(self, path: str, path_regex: str, path_prefix: str, method: str, registry: Any) -> Schema | None:
        operation = getattr(self.view, "operations", {}).get(method)
        return _describe(operation) if operation else None


@cache
def examples() -> dict[str, Schema]:
    """By operation: the `path` parts, `request` and `response` that tests/games/api/record_examples.py saw."""
    recorded: dict[str, Schema] = json.loads(EXAMPLES_FILE.read_bytes())
    return recorded


def is_json(kind: Any) -> bool:
    return kind not in (NoneType, str, bytes)


def answer_type(operation: Operation) -> Any:
    """Of a stream, that of each item. Of an answer that may be pending, that of the one to come."""
    kind = operation.types["return"]
    return get_args(kind)[0] if operation.is_stream or operation.may_be_pending else kind


def content(media_type: str, schema: Schema, example: Any) -> Schema:
    return {media_type: {"schema": schema} | ({} if example is None else {"example": example})}


def _describe(operation: Operation) -> Schema:
    summary, _, details = operation.description.partition("\n\n")
    needs = f"A token needs the `{operation.scope}` scope." if operation.scope else ""
    needs += " It can be called with no token." if operation.anonymous else ""
    example = examples().get(operation.id, {})
    described: Schema = {
        "operationId": operation.id,
        "summary": summary.rstrip("."),
        "description": f"{' '.join(details.split())}\n\n{needs.strip()}",
        "tags": [operation.tag],
        "security": [
            {"token": []},
            {"oauth": [operation.scope] if operation.scope else []},
            *([{}] if operation.anonymous else []),
        ],
        "parameters": _parameters(operation, example.get("path", {})),
    }
    if body := operation.types.get("body"):
        described["requestBody"] = {
            "required": any(field.required for field in msgspec.structs.fields(body)),
            "content": content("application/json", schema_of(body), example.get("request")),
        }
    return described | {"responses": _successes(operation, example.get("response")) | failures_of(operation)}


def _parameters(operation: Operation, example: Schema) -> list[Schema]:
    parameters = []
    for name in re.findall(r"\{(\w+)\}", operation.path):
        shown = {"example": example[name]} if name in example else {}
        parameters.append(_parameter(name, "path", schema_of(operation.types[name])) | {"required": True} | shown)
    for source, place in (("query", "query"), ("headers", "header")):
        for field in msgspec.structs.fields(operation.types[source]) if source in operation.types else ():
            default = {"default": field.default} if isinstance(field.default, int | str) and field.default else {}
            parameters.append(_parameter(field.encode_name, place, schema_of(field.type) | default))
    shared = {"IdempotencyKey": operation.idempotency_key, "IfNoneMatch": operation.has_etag}
    return parameters + [{"$ref": f"#/components/parameters/{name}"} for name, used in shared.items() if used]


def _parameter(name: str, place: str, schema: Schema) -> Schema:
    return {"name": name, "in": place, "description": schema.pop("description", ""), "schema": schema}


def _successes(operation: Operation, example: Any) -> Schema:
    kind = answer_type(operation)
    success: Schema = {"description": HTTPStatus(operation.status).phrase}
    if kind is not NoneType:
        schema = schema_of(kind if is_json(kind) else str) | ({"format": "binary"} if kind is bytes else {})
        if operation.media_type == "text/event-stream":
            schema = _stream_message(schema)
        elif operation.is_stream:
            success["description"] = "Lines of JSON. The schema is that of each line."
        success["content"] = content(operation.media_type, schema, example)
    if operation.is_also_bytes:
        success["content"][BYTES] = {"schema": {"type": "string", "format": "binary"}}
    if operation.location:
        success["headers"] = {
            "Location": {"description": "The address of what was made.", "schema": {"type": "string"}}
        }
    if links := links_of(operation):
        success["links"] = links
    if not operation.has_etag:
        return {str(operation.status): success}
    etag = {"ETag": {"description": "Send it back as `If-None-Match`.", "schema": {"type": "string"}}}
    return {"200": success | {"headers": etag}, **_pending(operation), "304": {"description": "Nothing has changed."}}


def _pending(operation: Operation) -> Schema:
    if not operation.may_be_pending:
        return {}
    retry = {"Retry-After": {"description": "Seconds until it is worth asking again.", "schema": {"type": "integer"}}}
    body = content(operation.media_type, msgspec.json.schema(Pending)["$defs"]["Pending"], {"progress": 0.25})
    return {"202": {"description": "It is being made.", "headers": retry, "content": body}}


def _stream_message(data: Schema) -> Schema:
    return {
        "title": "StreamMessage",
        "description": "Each message of the stream, which is sent as the lines `id: ...` and `data: ...`.",
        "type": "object",
        "properties": {
            "id": {"type": "string"},
            "retry": {
                "type": ["string", "integer"],
                "description": "In the first: the milliseconds before reconnecting.",
            },
            "data": {"type": "string", "contentMediaType": "application/json", "contentSchema": data},
        },
        "required": ["id"],
    }
