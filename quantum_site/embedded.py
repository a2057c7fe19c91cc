"""Celery's worker and beat as threads of this process."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery import beat
from celery.worker import WorkController

from games.queues import QUEUES
from quantum_site.celery import app


@contextmanager
def embedded_celery() -> Iterator[None]:
    app.loader.import_default_modules()
    # A thread for each kind of task, the sweep, the purge and a few more, so that none waits on another.
    worker = WorkController(
        app=app,
        hostname="embedded",
        pool_cls="threads",
        concurrency=len(QUEUES) + 5,
        prefetch_multiplier=0,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    scheduler = beat.Service(app, max_interval=1)
    threads = [Thread(target=worker.start, name="worker", daemon=True), Thread(target=scheduler.start, daemon=True)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        scheduler.stop()
        worker.stop()
