"""Serving operations through Django REST framework."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.urls import URLPattern, re_path
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.views import APIView

from games.api.framework import idempotency, rate_limits, validation_errors
from games.api.framework.authentication import BearerAuthentication, CookieAuthentication
from games.api.framework.operation import BYTES, Call, Operation
from games.problems import Problem

LARGEST_BODY = 1024 * 1024
# PostgreSQL cannot store a NUL. An even run of backslashes before the escape is just backslashes.
_ESCAPED_NUL = re.compile(rb"(?<!\\)(?:\\\\)*+\\u0000")


class _OneMediaType(BaseContentNegotiation):
    """No `Accept` is refused: an operation answers in its own media type."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return BaseRenderer(), "*/*"


class OperationView(APIView):
    """The operations of one path."""

    operations: dict[str, Operation]
    authentication_classes = [BearerAuthentication, CookieAuthentication]
    permission_classes = []
    renderer_classes = []
    content_negotiation_class = _OneMediaType

    def perform_authentication(self, request: Request) -> None:
        operation = self.operations.get(str(request.method))
        if operation and operation.ignores_credentials:
            request.authenticators = ()
        try:
            super().perform_authentication(request)
        except Problem:
            rate_limits.ANONYMOUS.spend(rate_limits.client_address(Call(request)))
            raise

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return HttpResponse(status=204)

    def serve(self, request: Request, **parts: str) -> HttpResponseBase:
        operation = self.operations["GET" if request.method == "HEAD" else str(request.method)]
        call = Call(request)
        with rate_limits.metered(call):
            return _answer(operation, call, parts)


def _answer(operation: Operation, call: Call, parts: dict[str, str]) -> HttpResponseBase:
    request = call.request
    if not operation.anonymous:
        call.account  # noqa: B018
    if operation.scope and not call.may(operation.scope):
        raise Problem("missing_scope", f"This needs a token with the {operation.scope} scope.")
    arguments = _arguments(operation, request, parts)

    def answer() -> HttpResponseBase:
        return _response(operation, request, operation.function(call, **arguments))

    return idempotency.answer_once(call, answer, operation.still_there) if operation.idempotency_key else answer()


def routes(operations: list[Operation]) -> list[URLPattern]:
    patterns = []
    for path in dict.fromkeys(operation.path for operation in operations):
        here = {operation.method: operation for operation in operations if operation.path == path}
        handlers = {method.lower(): OperationView.serve for method in here}
        view: type[OperationView] = type("OperationView", (OperationView,), {"operations": here, **handlers})
        # A player's name may hold a slash, so it is always the last part of its path.
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path.replace(".", r"\.").replace("{name}", "(?P<name>.+)"))
        patterns.append(re_path(f"^{pattern}$", view.as_view()))
    return patterns


def _arguments(operation: Operation, request: Request, parts: dict[str, str]) -> dict[str, Any]:
    types = operation.types
    arguments = {}
    for name, value in parts.items():
        try:
            arguments[name] = msgspec.convert(value.replace("\0", "\ufffd"), types[name], strict=False)
        except msgspec.ValidationError:
            raise Problem("not_found") from None
    if "query" in types:
        validation_errors.require_known_parameters(request.query_params, types["query"].__struct_encode_fields__)
        given = {name: value.replace("\0", "\ufffd") for name, value in request.query_params.dict().items()}
        arguments["query"] = _convert(given, types["query"])
    if "headers" in types:
        names = types["headers"].__struct_encode_fields__
        given = {name: request.headers[name] for name in names if name in request.headers}
        arguments["headers"] = _convert(given, types["headers"])
    if "body" in types:
        arguments["body"] = _read_body(request, types["body"])
    return arguments


def _convert(given: dict[str, str], kind: Any) -> Any:
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise validation_errors.invalid(error, kind) from None


def _read_body(request: Request, kind: Any) -> Any:
    """JSON is read as JSON whatever its `Content-Type`, which is easy to forget with curl."""
    length = request.headers.get("Content-Length", "")
    if length.isdecimal() and int(length) > LARGEST_BODY:
        raise Problem("too_large", f"A request's body is at most {LARGEST_BODY} bytes.")
    if _ESCAPED_NUL.search(request.body):
        raise Problem("invalid_request", "Text cannot hold the NUL character.")
    try:
        return msgspec.json.decode(request.body.removeprefix(BOM_UTF8) or b"{}", type=kind)
    except msgspec.ValidationError as error:
        raise validation_errors.invalid(error, kind) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        if "json" not in request.content_type:
            raise Problem("unsupported_media_type", "Send the body as JSON.") from None
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise Problem("malformed_json", f"The body cannot be read: {cause}.") from None


def _response(operation: Operation, request: Request, answer: Any) -> HttpResponseBase:
    if isinstance(answer, HttpResponseBase):
        return answer
    if answer is None:
        response = HttpResponse(status=operation.status)
        del response["Content-Type"]
    elif operation.media_type == "application/json":
        response = HttpResponse(msgspec.json.encode(answer), operation.media_type, operation.status)
    elif operation.is_picture and request.headers.get("Accept") == BYTES:
        response = HttpResponse(answer, BYTES, operation.status)
    else:
        charset = "; charset=utf-8" if isinstance(answer, str) else ""
        response = HttpResponse(answer, operation.media_type + charset, operation.status)
    response["Cache-Control"] = "private, no-cache" if operation.has_etag else "no-store"
    if operation.is_picture:
        response["Vary"] = "Accept"
    if operation.download:
        response["Content-Disposition"] = f'attachment; filename="{operation.download}"'
    return response
