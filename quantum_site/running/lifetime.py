"""How a long-running process begins and ends."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from games.services.workers import finish_work
from quantum_site.running import data_lock

SECONDS_TO_FINISH = 3
_SECONDS_BETWEEN_TRIMS = 10
# From malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8

stopping = Event()
_failed = Event()


class Role(BaseCommand):
    """A command that runs until Ctrl-C or SIGTERM. A second one ends it at once."""

    requires_system_checks = ()

    def run(self, **options: Any) -> None:
        """Work until `stopping` is set."""
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, _stop)
        _give_memory_back()
        data_lock.hold(settings.DATA_DIR)
        self.run(**options)
        finish_work(SECONDS_TO_FINISH)
        with suppress(OSError):
            sys.stdout.flush()
        # Python would wait for every thread, even one stuck on a silent mail server. What is unfinished is still a
        # row in the database, and is taken up after the next start.
        os._exit(int(_failed.is_set()))


def _give_memory_back() -> None:
    """glibc keeps a heap for each thread, and in it the largest buffer that the thread has freed, such as a picture."""
    # Other C libraries lack these functions.
    with suppress(AttributeError):
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 1_000_000)
        ctypes.CDLL(None).mallopt(_M_TRIM_THRESHOLD, 2_000_000)
        Thread(target=_keep_trimming, args=[ctypes.CDLL(None).malloc_trim], name="trim", daemon=True).start()


def _keep_trimming(malloc_trim: Callable[[int], int]) -> None:
    """Unasked, glibc gives back only the end of its heap, and most free pages lie between blocks that are in use."""
    while not stopping.wait(_SECONDS_BETWEEN_TRIMS):
        malloc_trim(0)


def _stop(number: int, _: object) -> None:
    if stopping.is_set():
        os._exit(128 + number)
    stopping.set()


def give_up() -> None:
    """End the process as a failure, so that whatever watches it starts another."""
    _failed.set()
    stopping.set()
