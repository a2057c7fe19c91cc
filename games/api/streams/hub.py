"""All of a process's streams. They share one thread and one database connection, and sleep until they have news."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any, Never, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections

from games.api.framework.operation import Call
from games.api.streams.asgi import Allowance, Chunks, Stream, hold
from games.api.streams.listeners import BATCH, Listener, needing_attention, unheard

logger = logging.getLogger(__name__)

Found = TypeVar("Found")

# The look finds what no wake-up told of: another process's news without Redis, and revoked tokens.
LOOK_SECONDS = 2
# Proxies close a connection that is silent for long.
KEEP_ALIVE_SECONDS = 15
STREAMS = Allowance("open streams", 100)


class Hub:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}
        self._reader = ThreadPoolExecutor(1, thread_name_prefix="streams")
        self._loop: asyncio.AbstractEventLoop | None = None
        self._chores: list[asyncio.Task[None]] = []
        self._closing = False

    def announce(self, topics: list[str], **_: object) -> None:
        """Hear, on any thread, that these topics have news."""
        if self._loop and not self._listeners.keys().isdisjoint(topics):
            self._loop.call_soon_threadsafe(self._wake, topics)
        if settings.REDIS_URL:
            _relay().publish(topics)

    async def follow(self, listener: Listener) -> AsyncGenerator[Sequence[Any], None]:
        """What it reads, or nothing after a long silence, until it is no longer admitted or the server stops."""
        self._start()
        own = self._listeners.setdefault(listener.topic, set())
        own.add(listener)
        try:
            while not self._closing:
                listener.woken.clear()
                news = await self._read(partial(unheard, listener))
                if news is None:
                    return
                if news:
                    listener.cursor = int(news[-1].id)
                    yield news
                while len(news) < BATCH and not await _is_woken(listener):
                    yield []
                    if listener.may_lapse:
                        break
        finally:
            own.remove(listener)
            if not own:
                del self._listeners[listener.topic]

    def close(self) -> None:
        """End every stream. The server calls this as it stops: ASGI would wait for them to end before it said so."""
        self._closing = True
        self._wake(self._listeners)

    def _start(self) -> None:
        if self._loop is asyncio.get_running_loop():
            return
        self._loop = asyncio.get_running_loop()
        chores = [self._look(), *([_relay().subscribe(self._wake)] if settings.REDIS_URL else [])]
        self._chores = [asyncio.create_task(chore) for chore in chores]

    def _wake(self, topics: Iterable[str]) -> None:
        for topic in topics:
            for listener in self._listeners.get(topic, ()):
                listener.woken.set()

    async def _look(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            if everyone := [listener for own in self._listeners.values() for listener in own]:
                for listener in await self._read(partial(needing_attention, everyone)):
                    listener.woken.set()

    async def _read(self, query: Callable[[], Found]) -> Found | list[Never]:
        def read() -> Found | list[Never]:
            try:
                return query()
            except DatabaseError as error:
                logger.warning("Streams are waiting for the database: %s", error)
                return []
            finally:
                close_old_connections()

        return await asyncio.get_running_loop().run_in_executor(self._reader, read)


def _relay() -> ModuleType:
    """Redis's library takes 20 MB, so a server without Redis never loads it."""
    return import_module("games.api.streams.redis_relay")


async def _is_woken(listener: Listener) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(KEEP_ALIVE_SECONDS):
            await listener.woken.wait()
    return listener.woken.is_set()


hub = Hub()


def event_stream(call: Call, listener: Listener, opening: bytes = b"") -> Stream[Any]:
    """Send what there is to read, and then follow. Under a plain WSGI server, clients reconnect for more."""
    messages = listener.read()
    listener.cursor = int(messages[-1].id) if messages else listener.cursor
    hold(call, STREAMS, partial(_frames, listener))
    return Stream([b"retry: 2000\n" + opening + listener.frames(messages)], "text/event-stream")


async def _frames(listener: Listener) -> Chunks:
    async with aclosing(hub.follow(listener)) as batches:
        async for messages in batches:
            yield listener.frames(messages) or b":\n\n"
