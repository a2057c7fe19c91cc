"""Who is listening, and what the database has for them."""

from asyncio import Event
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

import msgspec
from django.contrib.sessions.models import Session
from django.db.models import OuterRef, Subquery
from django.utils import timezone

from games.models import Account, FeedItem, Token
from games.news import News
from games.services.notifications import feed

BATCH = 200


@dataclass(eq=False)
class Listener:
    """One stream. `credential` is its token's id or its session's key."""

    account_id: int
    credential: int | str
    cursor: int
    woken: Event = field(default_factory=Event)


def frames(news: Iterable[News]) -> bytes:
    return b"".join(b"id: %s\ndata: %s\n\n" % (item.id.encode(), msgspec.json.encode(item)) for item in news)


def unheard(listener: Listener) -> list[News] | None:
    """The next news, or None if the listener may no longer hear it."""
    # Read first and check after, so that nothing made after a revocation gets out.
    news = feed.news_after(listener.account_id, listener.cursor, BATCH)
    if isinstance(listener.credential, int):
        admitted = Token.objects.filter(pk=listener.credential, account__is_active=True).exists()
    else:
        admitted = bool(_live_sessions([listener]) and _latest_cursors([listener]))
    return news if admitted else None


def needing_attention(listeners: Collection[Listener]) -> list[Listener]:
    """Those who are behind or no longer admitted, in three queries however many there are."""
    token_ids = {each.credential for each in listeners if isinstance(each.credential, int)}
    live = {*Token.objects.filter(pk__in=token_ids).values_list("pk", flat=True), *_live_sessions(listeners)}
    latest = _latest_cursors(listeners)
    return [
        each
        for each in listeners
        if each.credential not in live or each.account_id not in latest or (latest[each.account_id] or 0) > each.cursor
    ]


def _live_sessions(listeners: Iterable[Listener]) -> list[str]:
    keys = {each.credential for each in listeners if isinstance(each.credential, str)}
    return list(Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now()).values_list("pk", flat=True))


def _latest_cursors(listeners: Iterable[Listener]) -> dict[int, int | None]:
    """By account, without closed ones."""
    latest = Subquery(FeedItem.objects.filter(account=OuterRef("pk")).order_by("-id").values("id")[:1])
    accounts = Account.objects.filter(pk__in={each.account_id for each in listeners}, is_active=True)
    return dict(accounts.annotate(latest=latest).values_list("pk", "latest"))
