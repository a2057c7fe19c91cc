"""Telling other processes, through Redis, whose feeds have grown. A lost message is only a short delay."""

import asyncio
import logging
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from secrets import token_hex

import redis
import redis.asyncio
from django.conf import settings

logger = logging.getLogger(__name__)

CHANNEL = "quantum:feeds"

_started_as = token_hex(8)
# A move only hands over to this thread, so a slow or absent Redis never holds it up.
_publisher = ThreadPoolExecutor(1, thread_name_prefix="relay")
_unpublished: set[int] = set()


def publish(account_ids: Iterable[int]) -> None:
    if fresh := set(account_ids) - _unpublished:
        _unpublished.update(fresh)
        _publisher.submit(_publish)


async def subscribe(wake: Callable[[Iterable[int]], None]) -> None:
    """Pass on what other processes publish, for ever."""
    while True:
        with suppress(redis.RedisError, OSError):
            async with redis.asyncio.Redis.from_url(_url()) as client, client.pubsub() as channel:
                await channel.subscribe(CHANNEL)
                while True:
                    if message := await channel.get_message(ignore_subscribe_messages=True, timeout=30):
                        origin, *account_ids = message["data"].decode().split()
                        wake(map(int, account_ids) if origin != _origin() else ())
                    else:
                        await channel.ping("idle")
        await asyncio.sleep(1)


def _publish() -> None:
    if account_ids := list(_unpublished):
        _unpublished.difference_update(account_ids)
        try:
            _client(_url()).publish(CHANNEL, " ".join(map(str, [_origin(), *account_ids])))
        except redis.RedisError as error:
            logger.info("Streams will find this news at their next look: %s", type(error).__name__)


def _url() -> str:
    """The setting is in Celery's form, and Redis's library names a socket and its database otherwise."""
    url: str = settings.REDIS_URL
    if not url.startswith("redis+socket:"):
        return url
    return url.replace("redis+socket:", "unix:", 1).replace("?virtual_host=", "?db=")


@cache
def _client(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, socket_connect_timeout=1, socket_timeout=1)


def _origin() -> str:
    return f"{_started_as}-{os.getpid()}"
