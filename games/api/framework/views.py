"""Serving operations through Django REST framework."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.urls import URLPattern, re_path
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.views import APIView

from games.api.framework import idempotency, rate_limits, validation_errors
from games.api.framework.arguments import arguments_of
from games.api.framework.authentication import BearerAuthentication, CookieAuthentication
from games.api.framework.operation import BYTES, Call, Operation, Pending
from games.api.framework.pagination import url_of
from games.models import Token
from games.problems import Problem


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
            try:
                return _answer(operation, call, parts)
            except IntegrityError:
                # What a token makes refers to it, and so cannot be stored once it has been revoked.
                if call.token and not Token.objects.filter(pk=call.token.pk).exists():
                    raise Problem("not_authenticated", "This token has been revoked.") from None
                raise


def _answer(operation: Operation, call: Call, parts: dict[str, str]) -> HttpResponseBase:
    request = call.request
    if not operation.anonymous:
        call.account  # noqa: B018
    if operation.scope:
        call.require(operation.scope)
    if not operation.for_one_game:
        call.require_game(None)
    elif operation.is_of_a_game:
        call.require_game(parts["id"])
    arguments = arguments_of(operation, request, parts)
    if operation.prepare:
        arguments["prepared"] = operation.prepare(call, **arguments)

    def answer() -> HttpResponseBase:
        with validation_errors.naming_fields(operation):
            return _response(operation, request, operation.function(call, **arguments))

    response = idempotency.answer_once(call, answer, operation.still_there) if operation.idempotency_key else answer()
    if operation.location and isinstance(response, HttpResponse):
        # From the body, which is all that a repeated request's answer keeps.
        path = operation.location.format_map(msgspec.json.decode(response.content))
        response["Location"] = url_of(call, f"/api/v1/{path}")
    return response


def routes(operations: list[Operation]) -> list[URLPattern]:
    patterns = []
    for path in dict.fromkeys(operation.path for operation in operations):
        here = {operation.method: operation for operation in operations if operation.path == path}
        handlers = {method.lower(): OperationView.serve for method in here}
        view: type[OperationView] = type("OperationView", (OperationView,), {"operations": here, **handlers})
        # A player's name may hold a slash, so it is always the last part of its path.
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path.replace(".", r"\.").replace("{name}", "(?P<name>.+)"))
        patterns.append(re_path(f"^v1/{pattern}$" if path else "^v1$", view.as_view()))
    return patterns


def _response(operation: Operation, request: Request, answer: Any) -> HttpResponseBase:
    if isinstance(answer, HttpResponseBase):
        return answer
    if isinstance(answer, Pending):
        response = HttpResponse(msgspec.json.encode(answer), operation.media_type, 202, headers={"Retry-After": "2"})
    elif answer is None:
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
