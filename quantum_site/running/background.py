"""Celery's worker and beat, as threads of this process."""

import logging
from collections.abc import Callable, Sequence
from threading import Thread

from celery import beat
from celery.worker import WorkController

from quantum_site.celery import app
from quantum_site.running.lifetime import give_up

logger = logging.getLogger(__name__)


def start_worker(queues: Sequence[str] | None = None) -> None:
    app.loader.import_default_modules()
    worker = WorkController(app=app, queues=queues, without_gossip=True, without_mingle=True, without_heartbeat=True)
    _keep("worker", worker.start)


def start_beat() -> None:
    _keep("beat", beat.Service(app, scheduler_cls=app.conf.beat_scheduler).start)


def _keep(name: str, work: Callable[[], object]) -> None:
    def run() -> None:
        try:
            work()
        finally:
            logger.critical("Celery's %s has stopped, so this process stops too", name)
            give_up()

    Thread(target=run, name=name, daemon=True).start()
