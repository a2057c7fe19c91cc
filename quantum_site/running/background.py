"""Celery's worker and beat, as threads of this process."""

import logging
from collections.abc import Callable, Sequence
from threading import Thread

from celery import beat
from celery.worker import WorkController

from quantum_site.celery import app
from quantum_site.running.lifetime import give_up

logger = logging.getLogger(__name__)


def build_worker(queues: Sequence[str] | None = None) -> WorkController:
    app.loader.import_default_modules()
    return WorkController(app=app, queues=queues, without_gossip=True, without_mingle=True, without_heartbeat=True)


def start_worker(worker: WorkController) -> None:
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
