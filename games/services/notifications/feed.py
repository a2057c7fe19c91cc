"""Each player's feed of news."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from django.db import connection, transaction
from django.dispatch import Signal

from games.models import FeedItem
from games.models.base import as_stored
from games.models.batch import Batch
from games.news import GameUpdated, News

KEPT = timedelta(days=90)
MOST_SIFTED = 1000
# Feeds share this many locks, since PostgreSQL has room for only some thousands and a restore writes to every feed.
_LOCKS = 2048

# Sent after the commit, with `topics`, so that streams and webhooks need not wait for their next look.
published = Signal()


class Found(NamedTuple):
    news: list[News]
    cursor: int
    """Where to go on from. It is past what was not wanted."""
    has_more: bool


class Wanted(NamedTuple):
    """Which of a feed's news someone wants. What is left empty stands for all."""

    types: tuple[str, ...] = ()
    game: str = ""

    def admits(self, item: News) -> bool:
        return (not self.types or item.kind in self.types) and self.game in ("", item.game)

    def among(self, read: Sequence[News], cursor: int, most: int, *, may_have_more: bool) -> Found:
        """A page of what was read after the cursor."""
        news = [item for item in read if self.admits(item)]
        if len(news) > most:
            return Found(news[:most], int(news[most - 1].id), has_more=True)
        return Found(news, int(read[-1].id) if read else cursor, may_have_more)


def publish(items: Sequence[tuple[int, News]], batch: Batch) -> None:
    """Add news for accounts, by id, to a game's commit. It takes the feeds' locks, which come after any other."""
    if not items:
        return
    account_ids = sorted({account_id for account_id, _ in items})
    if connection.vendor == "postgresql":
        # An id is drawn before its commit. Holding each reader's lock from draw to commit keeps their ids in the
        # order of the commits, so a cursor never passes an item that is yet to appear. SQLite has one writer anyway.
        locks = sorted({account_id % _LOCKS for account_id in account_ids})
        batch.execute("SELECT pg_advisory_xact_lock(id) FROM unnest(%s::bigint[]) AS id", [locks])
    batch.insert([FeedItem(account_id=each, news=news) for each, news in items])
    updated = {game_topic(news.game) for _, news in items if isinstance(news, GameUpdated)}
    transaction.on_commit(partial(published.send_robust, FeedItem, topics=[*map(account_topic, account_ids), *updated]))


def publish_now(items: Sequence[tuple[int, News]]) -> None:
    """Like `publish`, for a commit that is no game's."""
    batch = Batch()
    publish(items, batch)
    batch.run()


def expire(now: datetime) -> None:
    """Ids rise with time, so old items are found from the start, with no index."""
    field, after = FeedItem._meta.get_field("news"), 0
    items = FeedItem.objects.order_by("pk").values_list("pk", as_stored(field))
    while batch := list(items.filter(pk__gt=after)[:500]):
        times, at = {}, now
        for pk, stored in reversed(batch):
            # A damaged item has no time, so it is given that of the item after it.
            with suppress(ValueError):
                at = field.to_python(stored).at
            times[pk] = at
        FeedItem.objects.filter(pk__in=[pk for pk, at in times.items() if at < now - KEPT]).delete()
        after = batch[-1][0]
        # An item from a clock that was wrongly ahead says nothing of those after it.
        if now - KEPT <= times[after] <= now:
            return


def stored_news(account_id: int) -> Iterator[tuple[int, News]]:
    """A whole feed with its ids, less any damaged item."""
    field, after = FeedItem._meta.get_field("news"), 0
    items = FeedItem.objects.filter(account=account_id).order_by("pk").values_list("pk", as_stored(field))
    while batch := list(items.filter(pk__gt=after)[:500]):
        for pk, stored in batch:
            with suppress(ValueError):
                yield pk, field.to_python(stored)
        after = batch[-1][0]


def account_topic(account_id: int) -> str:
    return f"account:{account_id}"


def game_topic(game_id: str) -> str:
    return f"game:{game_id}"


def news_after(account_id: int, cursor: int, most: int) -> list[News]:
    items = FeedItem.objects.filter(account_id=account_id, id__gt=cursor).order_by("id")[:most]
    return [item.with_cursor() for item in items]


def search(account_id: int, cursor: int, most: int, wanted: Wanted) -> Found:
    """The next news that is wanted. Items are stored packed, so they are sifted here, and only so many in one call."""
    size = most + 1 if wanted == Wanted() else MOST_SIFTED
    read = news_after(account_id, cursor, size)
    return wanted.among(read, cursor, most, may_have_more=len(read) == size)


def latest_cursor(account_id: int) -> int:
    return FeedItem.objects.filter(account_id=account_id).order_by("-id").values_list("id", flat=True).first() or 0
