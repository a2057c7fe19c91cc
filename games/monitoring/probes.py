"""Probes are answered before any other middleware, since they come by plain HTTP and name no host."""

from collections.abc import Callable
from time import perf_counter

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare

from games.services.upkeep import health

View = Callable[[HttpRequest], HttpResponse]


def answer_probes(get_response: View) -> View:
    probes = {"/healthz": _alive, "/readyz": _ready} | (
        {"/metrics": _metrics} if settings.QUANTUM_METRICS_TOKEN else {}
    )

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in probes:
            return get_response(request)
        try:
            return probes[request.path](request)
        except (DatabaseError, InterfaceError):
            return _plain("database: cannot be reached", 503)

    return middleware


def time_requests(get_response: View) -> View:
    if not settings.QUANTUM_METRICS_TOKEN:
        raise MiddlewareNotUsed
    from games.monitoring.metrics import count_request

    def middleware(request: HttpRequest) -> HttpResponse:
        began = perf_counter()
        response = get_response(request)
        count_request(request, response, perf_counter() - began)
        return response

    return middleware


def _alive(request: HttpRequest) -> HttpResponse:
    return _plain("ok")


def _ready(request: HttpRequest) -> HttpResponse:
    faults = health.problems()
    return _plain("\n".join(faults), 503) if faults else _plain("ok")


def _metrics(request: HttpRequest) -> HttpResponse:
    from games.monitoring.metrics import exposition

    if not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {settings.QUANTUM_METRICS_TOKEN}"):
        return _plain("Send QUANTUM_METRICS_TOKEN as a bearer token.", 401, {"WWW-Authenticate": "Bearer"})
    return exposition()


def _plain(text: str, status: int = 200, headers: dict[str, str] | None = None) -> HttpResponse:
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return HttpResponse(f"{text}\n", "text/plain; charset=utf-8", status, headers=headers)
