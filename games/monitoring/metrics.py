"""Prometheus metrics: the whole server's from the database, and this process's own."""

from collections.abc import Iterator
from typing import get_args

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from games.models import Account, Game, Mail
from games.models.games import Status
from games.services.upkeep import health


class _Database(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        lags = GaugeMetricFamily("quantum_lag_seconds", "How long the oldest due work has waited.", labels=["work"])
        for work, lag in health.lags().items():
            lags.add_metric([work], lag.total_seconds())
        yield lags
        games = GaugeMetricFamily("quantum_games", "Games.", labels=["status"])
        counts = dict(Game.objects.values_list("status").annotate(Count("pk")))
        for status in get_args(Status):
            games.add_metric([status], counts.get(status, 0))
        yield games
        yield GaugeMetricFamily("quantum_accounts", "Open accounts.", Account.objects.filter(is_active=True).count())
        unsent = Mail.objects.filter(due_at__isnull=False).count()
        yield GaugeMetricFamily("quantum_unsent_mail", "Rows in the outbox that are still to be sent.", unsent)


_registry = CollectorRegistry()
_registry.register(_Database())
ProcessCollector(registry=_registry)
_requests = Histogram(
    "quantum_request_seconds",
    "The requests that this process has answered.",
    ["route", "status"],
    buckets=(0.01, 0.03, 0.1, 0.3, 1, 3, 10),
    registry=_registry,
)


def count_request(request: HttpRequest, response: HttpResponse, seconds: float) -> None:
    """By the route's pattern, so that no id or secret from a path becomes a label."""
    route = request.resolver_match.route if request.resolver_match else "other"
    _requests.labels(route, response.status_code).observe(seconds)


def exposition() -> HttpResponse:
    return HttpResponse(generate_latest(_registry), CONTENT_TYPE_LATEST, headers={"Cache-Control": "no-store"})
