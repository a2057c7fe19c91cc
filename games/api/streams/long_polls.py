"""Holding back a page of the feed until it has an event. Like a stream, it holds no thread while it waits."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from games.api.framework.operation import Call
from games.api.streams.asgi import Chunks, Stream, hold
from games.api.streams.hub import STREAMS, hub
from games.api.streams.listeners import BATCH, FeedListener
from games.services.notifications.feed import Found


def long_poll(
    call: Call, listener: FeedListener, *, seconds: int, most: int, show: Callable[[Found], Struct]
) -> Stream[Any] | None:
    """An answer whose head goes at once, and whose body follows. None under a plain WSGI server, which cannot wait."""
    if hold(call, STREAMS, partial(_body, listener, seconds, most, show)):
        return Stream([], "application/json")
    return None


async def _body(listener: FeedListener, seconds: int, most: int, show: Callable[[Found], Struct]) -> Chunks:
    found = Found([], listener.cursor, has_more=False)
    deadline = asyncio.get_running_loop().time() + seconds
    async with aclosing(hub.follow(listener)) as batches:
        with suppress(TimeoutError, StopAsyncIteration):
            while not found.news:
                # JSON may begin with spaces, and a proxy closes a connection that is silent for long.
                yield b" "
                async with asyncio.timeout_at(deadline):
                    read = await anext(batches)
                found = listener.wanted.among(read, found.cursor, most, may_have_more=len(read) == BATCH)
    yield msgspec.json.encode(show(found))
