"""Long answers. They are made a chunk at a time, only as fast as the client reads, and all on one thread."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from django.db import close_old_connections
from django.middleware.gzip import re_accepts_gzip
from django.utils.text import compress_sequence

from games.api.framework.operation import Call
from games.api.streams.asgi import Allowance, Chunks, Stream, hold

DOWNLOADS = Allowance("downloads", 4)

_maker = ThreadPoolExecutor(1, thread_name_prefix="downloads")


def download(call: Call, chunks: Iterator[bytes], media_type: str) -> Stream[Any]:
    """For what anyone may read, since it is compressed whatever it holds."""
    headers = {"Vary": "Accept-Encoding"}
    if re_accepts_gzip.search(call.request.headers.get("Accept-Encoding", "")):
        chunks, headers["Content-Encoding"] = compress_sequence(chunks), "gzip"
    stream: Stream[Any] = Stream([] if hold(call, DOWNLOADS, partial(_made, chunks)) else chunks, media_type)
    for name, value in headers.items():
        stream[name] = value
    return stream


async def _made(chunks: Iterator[bytes]) -> Chunks:
    """A failure breaks the connection, so that no client takes a part for the whole."""
    while (chunk := await asyncio.get_running_loop().run_in_executor(_maker, _next, chunks)) is not None:
        yield chunk


def _next(chunks: Iterator[bytes]) -> bytes | None:
    began = time.thread_time()
    try:
        return next(chunks, None)
    finally:
        close_old_connections()
        # This leaves half of the process's time to its players, however many downloads there are.
        time.sleep(time.thread_time() - began)
