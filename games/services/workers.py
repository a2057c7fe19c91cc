"""Waking Celery workers. A lost wake-up costs only the time until the next sweep."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from threading import Event, Lock

from celery import current_app
from django.db import close_old_connections, transaction

from games.task_queues import QUEUES, Task

logger = logging.getLogger(__name__)

# Requests hand wake-ups to this thread, so that a slow or absent broker never holds up a move.
_publisher = ThreadPoolExecutor(1, thread_name_prefix="wake")
# Each kind of work takes one thread at most, so the spare one is always free to pass a wake-up on.
_own_workers = ThreadPoolExecutor(len(QUEUES) + 1, thread_name_prefix="work")
_works_alone = Event()
_on_their_way: set[Task] = set()
_running_locks: list[Lock] = []
_wanted = ContextVar[Event]("wanted")
_GATHERING_SECONDS = 0.025


def wake(task: Task) -> None:
    """Wake a worker once the current transaction has committed."""
    transaction.on_commit(partial(_hand_over, task), robust=True)


def work_alone() -> None:
    """From now on, run in this process the tasks that it wakes. A message would cost over a millisecond for each."""
    _works_alone.set()


def _hand_over(task: Task) -> None:
    if task in _on_their_way:
        return
    _on_their_way.add(task)
    if _works_alone.is_set():
        _own_workers.submit(_run, task)
    else:
        _publisher.submit(_publish, task)


def _run(task: Task) -> None:
    _on_their_way.discard(task)
    try:
        current_app.tasks[task].run()
    except Exception:
        logger.exception("The task %s failed, so it waits for a sweep", task)
    finally:
        close_old_connections()


def _publish(task: Task) -> None:
    _on_their_way.discard(task)
    try:
        current_app.send_task(task, expires=60)
    except Exception as error:
        logger.warning("Could not wake %s, so it waits for a sweep: %s", task, type(error).__name__)
    # One message stands for all the wake-ups that gather meanwhile, and costs a tenth of a move.
    time.sleep(_GATHERING_SECONDS)


def one_at_a_time(work: Callable[[], object]) -> Callable[[], None]:
    """Give a kind of work one thread of a process at most, so that it cannot crowd the others out of the pool."""
    running, wanted = Lock(), Event()
    _running_locks.append(running)

    def run() -> None:
        wanted.set()
        while wanted.is_set() and running.acquire(blocking=False):
            try:
                wanted.clear()
                _wanted.set(wanted)
                work()
            finally:
                running.release()

    return run


def sleep_unless_woken(seconds: float) -> None:
    """For a task that will look for more work afterwards."""
    wanted = _wanted.get(Event())
    wanted.wait(seconds)
    wanted.clear()


def finish_work(seconds: float) -> None:
    """Wait a while for the work that is under way in this process, and let no more begin."""
    give_up = time.monotonic() + seconds
    for running in _running_locks:
        running.acquire(timeout=max(0, give_up - time.monotonic()))
