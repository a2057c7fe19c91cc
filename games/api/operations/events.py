from typing import Annotated

from django.conf import settings
from django.http import StreamingHttpResponse
from msgspec import Meta, Struct
from rest_framework.utils.urls import replace_query_param

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import own_url
from games.api.streams.asgi import ADMITTED
from games.api.streams.hub import hub
from games.api.streams.listeners import BATCH, Listener, frames
from games.news import News
from games.problems import Problem
from games.services.notifications import feed

MOST_STREAMS = 100

Cursor = Annotated[
    str, Meta(pattern="^([0-9]{1,18}|now)$", description="The `id` of the last event that you have, `0`, or `now`.")
]


class FeedQuery(Struct, frozen=True):
    after: Cursor = "0"
    limit: Annotated[int, Meta(ge=1, le=BATCH, description="The most results on a page.")] = 50


class StreamQuery(Struct, frozen=True):
    after: Cursor = "now"


class StreamHeaders(Struct, frozen=True, rename={"last_event_id": "Last-Event-ID"}):
    last_event_id: Annotated[str, Meta(pattern="^([0-9]{1,18}|now)?$", description="It overrides `after`.")] = ""


class Feed(Struct, frozen=True):
    """Some of your events, oldest first."""

    next: Annotated[str | None, Meta(description="Null once you have them all.")]
    previous: Annotated[str | None, Meta(description="Always null: a feed is read forwards.")]
    results: list[News]
    cursor: Annotated[str, Meta(description="Give it as `after` next time.")]


@operation("GET", "events", scope="read")
def list_events(call: Call, query: FeedQuery) -> Feed:
    """List your events.

    The news of all your games, in order and with no gaps, for 90 days. Keep the `cursor`, and ask for what came after.
    """
    cursor = _place(call, query.after)
    news = feed.news_after(call.account.pk, cursor, query.limit + 1)
    shown = news[: query.limit]
    last = shown[-1].id if shown else str(cursor)
    following = replace_query_param(own_url(call), "after", last) if len(news) > query.limit else None
    return Feed(following, None, shown, last)


@operation("GET", "events/stream", scope="read", media_type="text/event-stream")
def stream_events(call: Call, query: StreamQuery, headers: StreamHeaders) -> StreamingHttpResponse:
    """Stream your events.

    Server-Sent Events for all your games on one connection. Each message's `data` is one `News`, as in `GET /events`,
    and its `id` is the cursor. The stream opens with a message that has only the `id` it starts from, and a comment
    follows every 15 seconds of silence. Reconnect with `Last-Event-ID`, which overrides `after`, to miss nothing.
    """
    account, most = call.account, MOST_STREAMS * settings.QUANTUM_RATE_FACTOR
    if hub.streams_of(account.pk) >= most:
        raise Problem("rate_limited", f"An account has {most:.0f} streams open at most.", retry_after=30)
    cursor = _place(call, headers.last_event_id or query.after)
    news = feed.news_after(account.pk, cursor, BATCH)
    # Under a plain WSGI server the answer ends here, and clients reconnect for more.
    if (admitted := call.request.META.get("asgi.scope", {}).get(ADMITTED)) is not None:
        credential = call.token.pk if call.token else str(call.request.session.session_key)
        admitted.append(Listener(account.pk, credential, int(news[-1].id) if news else cursor))
    opening = b"retry: 2000\nid: %d\n\n%s" % (cursor, frames(news))
    unbuffered = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse([opening], "text/event-stream", headers=unbuffered)


def _place(call: Call, after: str) -> int:
    """A cursor past the end would hide events that are yet to come."""
    latest = feed.latest_cursor(call.account.pk)
    return latest if after.strip() == "now" else min(int(after), latest)
