"""Sharing Django's few threads, so that no caller can take them all. A request that waits here holds none."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager

from games.api.framework.rate_limits import REST_SECONDS, address_behind_proxies
from games.api.request_buffering import STALL_SECONDS, App, Message, Receive, Scope, Send, refuse
from games.problems import Problem

THREADS = 8


class Lanes:
    """For each key, `width` requests run at once, and the rest of its `most` wait in order."""

    def __init__(self, whose: str, width: int, most: int) -> None:
        self.whose, self.width, self.most = whose, width, most
        self._requests: Counter[Hashable] = Counter()
        self._gates: dict[Hashable, asyncio.Semaphore] = {}

    @asynccontextmanager
    async def queued(self, key: Hashable) -> AsyncIterator[asyncio.Semaphore]:
        """Count a request in, and give the gate that it must pass."""
        if self._requests[key] >= self.most:
            detail = f"The limit is {self.most} requests at once from one {self.whose}."
            raise Problem("rate_limited", detail, retry_after=1)
        self._requests[key] += 1
        try:
            yield self._gates.setdefault(key, asyncio.Semaphore(self.width))
        finally:
            self._requests[key] -= 1
            if not self._requests[key]:
                del self._requests[key], self._gates[key]


def in_lanes(django: App) -> App:
    # Credentials are not checked yet and anyone can make some up, so they only divide their address's share.
    callers, addresses = Lanes("caller", THREADS // 4, 200), Lanes("client address", THREADS // 2, 2000)

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await django(scope, receive, send)
        address = address_behind_proxies(_header(scope, b"x-forwarded-for"), (scope.get("client") or [""])[0])
        caller = address, _header(scope, b"authorization") or _header(scope, b"cookie")
        try:
            async with callers.queued(caller) as own, addresses.queued(address) as shared, own:
                async with shared:
                    await django(scope, receive, _until_stalled(send))
                await asyncio.sleep(scope.get(REST_SECONDS, 0))
        except Problem as problem:
            await refuse(problem, send)
        return None

    return application


def _header(scope: Scope, wanted: bytes) -> str:
    return ",".join(value.decode("latin-1") for name, value in scope["headers"] if name == wanted)


def _until_stalled(send: Send) -> Send:
    """A client that stops reading would keep its lane for ever, so the rest of its answer is dropped."""
    has_stalled = False

    async def send_or_drop(message: Message) -> None:
        nonlocal has_stalled
        if not has_stalled:
            try:
                async with asyncio.timeout(STALL_SECONDS):
                    await send(message)
            except TimeoutError:
                has_stalled = True

    return send_or_drop
