"""Describing the operations to drf-spectacular."""

import re
from http import HTTPStatus
from types import NoneType
from typing import Any

import msgspec
from django.http import StreamingHttpResponse
from drf_spectacular.openapi import AutoSchema

from games.api.framework.components import Schema, components_of, schema_of
from games.api.framework.errors import MEDIA_TYPE, ProblemView
from games.api.framework.idempotency import LONGEST_KEY
from games.api.framework.operation import OPERATIONS, Operation
from games.problems import PROBLEMS
from games.services.webhooks import WebhookMessage


class OperationSchema(AutoSchema):
    def get_operation(self, path: str, path_regex: str, path_prefix: str, method: str, registry: Any) -> Schema | None:
        operation = getattr(self.view, "operations", {}).get(method)
        return _describe(operation) if operation else None


def finish_schema(result: Schema, **_: Any) -> Schema:
    kinds = [kind for each in OPERATIONS for name, kind in each.types.items() if name in ("body", "return")]
    result["components"] = {
        "schemas": components_of([ProblemView, WebhookMessage, *(kind for kind in kinds if _is_json(kind))]),
        "securitySchemes": {"token": {"type": "http", "scheme": "bearer", "description": "From `POST /tokens`."}},
    }
    return result


def error_codes(operation: Operation) -> list[str]:
    """Every problem code that the operation can answer with."""
    codes = {*operation.errors, "bad_request", "not_authenticated", "banned", "rate_limited"}
    codes |= {"server_error", "unavailable"}
    codes |= {"missing_scope"} if operation.scope else set()
    codes |= {"csrf_failed", "too_large"} if operation.method != "GET" else set()
    codes |= {"not_found"} if "{" in operation.path else set()
    codes |= {"invalid_request"} if "query" in operation.types else set()
    codes |= {"invalid_request", "idempotency_key_reused"} if operation.idempotency_key else set()
    codes |= {"invalid_request", "malformed_json", "unsupported_media_type"} if "body" in operation.types else set()
    return [code for code in PROBLEMS if code in codes]


def _is_json(kind: Any) -> bool:
    return kind not in (NoneType, str, bytes, StreamingHttpResponse)


def _describe(operation: Operation) -> Schema:
    summary, _, details = operation.description.partition("\n\n")
    needs = f"A token needs the `{operation.scope}` scope." if operation.scope else ""
    needs += " It can be called with no token." if operation.anonymous else ""
    described: Schema = {
        "operationId": operation.id,
        "summary": summary.rstrip("."),
        "description": f"{details or summary}\n\n{needs.strip()}",
        "tags": [operation.tag],
        "security": [{"token": []}, *([{}] if operation.anonymous else [])],
        "parameters": _parameters(operation),
        "responses": _successes(operation) | _failures(operation),
    }
    if body := operation.types.get("body"):
        required = any(field.required for field in msgspec.structs.fields(body))
        described["requestBody"] = {"required": required, "content": {"application/json": {"schema": schema_of(body)}}}
    return described


def _parameters(operation: Operation) -> list[Schema]:
    parameters = [
        _parameter(name, "path", schema_of(operation.types[name])) | {"required": True}
        for name in re.findall(r"\{(\w+)\}", operation.path)
    ]
    for field in msgspec.structs.fields(operation.types["query"]) if "query" in operation.types else ():
        schema = schema_of(field.type) | ({"default": field.default} if isinstance(field.default, int) else {})
        parameters.append(_parameter(field.name, "query", schema))
    if operation.idempotency_key:
        description = "Any unique text. For a day, the same request with the same key gets the first answer again."
        schema = {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY, "description": description}
        parameters.append(_parameter("Idempotency-Key", "header", schema))
    if operation.method == "GET":
        schema = {"type": "string", "description": "The `ETag` of an answer that you already have."}
        parameters.append(_parameter("If-None-Match", "header", schema))
    return parameters


def _parameter(name: str, place: str, schema: Schema) -> Schema:
    return {"name": name, "in": place, "description": schema.pop("description", ""), "schema": schema}


def _successes(operation: Operation) -> Schema:
    kind = operation.types["return"]
    success: Schema = {"description": HTTPStatus(operation.status).phrase}
    if kind is not NoneType:
        schema = {"type": "string", "format": "binary"} if kind is bytes else schema_of(kind if _is_json(kind) else str)
        success["content"] = {operation.media_type: {"schema": schema}}
    if operation.method != "GET":
        return {str(operation.status): success}
    etag = {"ETag": {"description": "Send it back as `If-None-Match`.", "schema": {"type": "string"}}}
    return {"200": success | {"headers": etag}, "304": {"description": "Nothing has changed."}}


def _failures(operation: Operation) -> Schema:
    responses: Schema = {}
    for code in error_codes(operation):
        status, meaning = PROBLEMS[code]
        content = {MEDIA_TYPE: {"schema": schema_of(ProblemView)}}
        response = responses.setdefault(str(status), {"description": "", "content": content})
        response["description"] += f"- `{code}`: {meaning}\n"
    retry_after = {"description": "The seconds to wait.", "schema": {"type": "integer"}}
    responses["429"]["headers"] = {"Retry-After": retry_after}
    return responses
