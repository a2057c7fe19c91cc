"""Cursor pages."""

from collections.abc import Callable
from typing import Annotated, Generic, TypeVar

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from msgspec import Meta, Struct
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination

from games.api.framework.operation import Call
from games.problems import Problem

Item = TypeVar("Item")
Row = TypeVar("Row", bound=Model)


class PageQuery(Struct, frozen=True, kw_only=True):
    cursor: Annotated[str, Meta(max_length=200, description="From the `next` or `previous` link.")] = ""
    limit: Annotated[int, Meta(ge=1, le=200, description="The most results on a page.")] = 50


class Page(Struct, Generic[Item], frozen=True):
    """Some results, with links to the pages on either side."""

    next: str | None
    previous: str | None
    results: list[Item]


def whole(results: list[Item]) -> Page[Item]:
    """A list that is short enough never to need a second page."""
    return Page(None, None, results)


def page_of(
    call: Call, query: PageQuery, rows: QuerySet[Row], order: str, show: Callable[[list[Row]], list[Item]]
) -> Page[Item]:
    paginator = CursorPagination()
    paginator.page_size, paginator.ordering = query.limit, (order, "pk")
    try:
        found = paginator.paginate_queryset(rows, call.request) or []
    except (NotFound, ValidationError, ValueError, OverflowError):
        raise Problem("invalid_request", "That cursor is not one from this list.") from None
    paginator.base_url = own_url(call)
    return Page(paginator.get_next_link(), paginator.get_previous_link(), show(found))


def own_url(call: Call) -> str:
    """Behind a proxy, the request's own scheme and host are not the ones that the client used."""
    if settings.QUANTUM_PROXIES:
        return f"{settings.QUANTUM_URL}{call.request.get_full_path()}"
    return call.request.build_absolute_uri()


def each(show: Callable[[Row], Item]) -> Callable[[list[Row]], list[Item]]:
    return lambda rows: [show(row) for row in rows]
