"""Pages of rows. A cursor names a row's place in the order, so rows that come or go shift no others."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from itertools import accumulate
from typing import Annotated, Generic, NamedTuple, TypeVar

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DataError
from django.db.models import F, Model, Q, QuerySet, Subquery, Value
from msgspec import Meta, Struct
from rest_framework.utils.urls import replace_query_param

from games.api.framework.operation import Call
from games.problems import Problem

LARGEST_PAGE = 1024 * 1024

Item = TypeVar("Item")
Row = TypeVar("Row", bound=Model)
_Limit = Annotated[int, Meta(ge=1, le=200, description="The most results on a page.")]
_Key = Annotated[str, Meta(pattern=r"^[\w .:+-]{1,40}$")]


class PageQuery(Struct, frozen=True, kw_only=True):
    cursor: Annotated[str, Meta(max_length=200, description="From the `next` or `previous` link.")] = ""
    limit: _Limit = 50


class ShortListQuery(PageQuery, frozen=True, kw_only=True):
    limit: _Limit = 200


class Page(Struct, Generic[Item], frozen=True):
    """Some results, with links to the pages on either side."""

    next: str | None
    previous: str | None
    results: list[Item]


class _Place(NamedTuple):
    """The key breaks ties, which Django REST framework's own cursors count by offset, and can lose."""

    backwards: bool
    value: _Key
    key: _Key


def page_of_list(call: Call, query: ShortListQuery, results: list[Item]) -> Page[Item]:
    """For a list that is short enough to fit one page, unless the caller asks for less."""
    if query.cursor and not query.cursor.isdecimal():
        raise _foreign_cursor()
    start = int(query.cursor or 0)
    end = start + query.limit

    def link(place: int) -> str:
        return replace_query_param(own_url(call), "cursor", place)

    back = link(max(0, start - query.limit)) if start else None
    return Page(link(end) if end < len(results) else None, back, results[start:end])


def page_of(
    call: Call,
    query: PageQuery,
    rows: QuerySet[Row],
    order: str,
    show: Callable[[list[Row]], list[Item]],
    size: F | Subquery | None = None,
) -> Page[Item]:
    """`order` is one field of the rows, with `-` for falling. Where rows can be large, `size` gives their length."""
    field = order.removeprefix("-")
    rows = rows.annotate(size_on_page=size or Value(0))
    try:
        place = msgspec.json.decode(urlsafe_b64decode(query.cursor), type=_Place) if query.cursor else None
        backwards = bool(place and place.backwards)
        sign, past = ("-", "lt") if order.startswith("-") != backwards else ("", "gt")
        if place:
            tied = Q(**{field: place.value, f"pk__{past}": place.key})
            rows = rows.filter(Q(**{f"{field}__{past}": place.value}) | tied)
        found = list(rows.order_by(f"{sign}{field}", f"{sign}pk")[: query.limit + 1])
    except (msgspec.DecodeError, ValidationError, ValueError, OverflowError, DataError):
        raise _foreign_cursor() from None

    def link(row: Row, *, backwards: bool) -> str:
        written = msgspec.json.encode(_Place(backwards, str(getattr(row, field)), str(row.pk)))
        return replace_query_param(own_url(call), "cursor", urlsafe_b64encode(written).decode())

    sizes = accumulate(getattr(row, "size_on_page") for row in found[: query.limit])  # noqa: B009
    shown = found[: max(1, sum(total <= LARGEST_PAGE for total in sizes))]
    onward = link(shown[-1], backwards=backwards) if len(found) > len(shown) else None
    back = link(shown[0], backwards=not backwards) if place and shown else None
    return Page(back, onward, show(shown[::-1])) if backwards else Page(onward, back, show(shown))


def _foreign_cursor() -> Problem:
    return Problem("invalid_request", "That cursor is not one from this list.", field="cursor")


def own_url(call: Call) -> str:
    return url_of(call, call.request.get_full_path())


def url_of(call: Call, path: str) -> str:
    """Behind a proxy, the request's own scheme and host are not the ones that the client used."""
    if settings.QUANTUM_PROXIES:
        return settings.QUANTUM_URL + path
    return call.request.build_absolute_uri(path)


def each(show: Callable[[Row], Item]) -> Callable[[list[Row]], list[Item]]:
    return lambda rows: [show(row) for row in rows]
