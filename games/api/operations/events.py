from typing import Annotated, cast

from msgspec import Meta, Struct
from rest_framework.utils.urls import replace_query_param

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import own_url
from games.api.schemas.webhooks import NewsType
from games.api.streams.asgi import Stream
from games.api.streams.hub import event_stream
from games.api.streams.listeners import BATCH, FeedListener
from games.api.streams.long_polls import long_poll
from games.news import News
from games.services.notifications import feed

LONGEST_WAIT = 60

Cursor = Annotated[
    str, Meta(pattern="^([0-9]{1,18}|now)$", description="The `id` of the last event that you have, `0`, or `now`.")
]


class FeedFilter(Struct, frozen=True):
    type: Annotated[list[NewsType], Meta(max_length=20, description="Only events of these types.")] = []
    game: Annotated[str, Meta(max_length=40, description="Only events of the game with this id.")] = ""


class FeedQuery(FeedFilter, frozen=True):
    after: Cursor = "0"
    limit: Annotated[int, Meta(ge=1, le=BATCH, description="The most results on a page.")] = 50
    wait: Annotated[int, Meta(ge=0, le=LONGEST_WAIT, description="The most seconds to wait, if there is no event.")] = 0


class StreamQuery(FeedFilter, frozen=True):
    after: Cursor = "now"


class StreamHeaders(Struct, frozen=True, rename={"last_event_id": "Last-Event-ID"}):
    last_event_id: Annotated[str, Meta(pattern="^([0-9]{1,18}|now)?$", description="It overrides `after`.")] = ""


class Feed(Struct, frozen=True):
    """Some of your events, oldest first."""

    next: Annotated[str | None, Meta(description="Null once you have them all.")]
    previous: Annotated[str | None, Meta(description="Always null: a feed is read forwards.")]
    results: list[News]
    cursor: Annotated[str, Meta(description="Give it as `after` next time.")]


@operation("GET", "events", scope="read", for_one_game=True)
def list_events(call: Call, query: FeedQuery) -> Feed:
    """List your events.

    The news of all your games, in order and with no gaps, for 90 days. Keep the `cursor`, and ask for what came after.
    With `wait`, the answer comes as soon as there is an event, and meanwhile counts as an open stream. A filtered
    page may be empty and still have a `next`.
    """
    wanted, address = _wanted(call, query), own_url(call)

    def show(found: feed.Found) -> Feed:
        following = replace_query_param(address, "after", found.cursor) if found.has_more else None
        return Feed(following, None, found.news, str(found.cursor))

    found = feed.search(call.account.pk, _place(call, query.after), query.limit, wanted)
    if query.wait and not found.news:
        listener = FeedListener(call, found.cursor, wanted)
        if held := long_poll(call, listener, seconds=query.wait, most=query.limit, show=show):
            # It is the same JSON, only later.
            return cast(Feed, held)
    return show(found)


@operation("GET", "events/stream", scope="read", for_one_game=True, media_type="text/event-stream")
def stream_events(call: Call, query: StreamQuery, headers: StreamHeaders) -> Stream[News]:
    """Stream your events.

    Server-Sent Events for all your games on one connection. Each message's `data` is one `News`, as in `GET /events`,
    and its `id` is the cursor. The stream opens with a message that has only the `id` it starts from, and a comment
    follows every 15 seconds of silence. Reconnect with `Last-Event-ID`, which overrides `after`, to miss nothing.
    """
    cursor = _place(call, headers.last_event_id or query.after)
    return event_stream(call, FeedListener(call, cursor, _wanted(call, query)), b"id: %d\n\n" % cursor)


def _wanted(call: Call, query: FeedFilter) -> feed.Wanted:
    if query.game:
        call.require_game(query.game)
    return feed.Wanted(tuple(query.type), query.game or call.only_game or "")


def _place(call: Call, after: str) -> int:
    """A cursor past the end would hide events that are yet to come."""
    latest = feed.latest_cursor(call.account.pk)
    return latest if after.strip() == "now" else min(int(after), latest)
