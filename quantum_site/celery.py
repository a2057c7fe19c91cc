"""The Celery app. Its messages only wake workers: the work itself is rows in the database."""

import os
import sys
import time
from datetime import UTC, datetime, timedelta

from celery import Celery, signals
from celery.schedules import schedule
from django.conf import settings
from kombu import Queue

from games.task_queues import QUEUES, SWEEP_SECONDS

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quantum_site.settings")

_ORIGIN = datetime.now(UTC) - timedelta(seconds=time.monotonic())


def _steady_now() -> datetime:
    """A time that never goes back. If the system clock were set back, beat would sleep until it had caught up."""
    return _ORIGIN + timedelta(seconds=time.monotonic())


app = Celery("quantum")
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://localhost",
    broker_transport_options=(
        {"socket_connect_timeout": 2.0, "socket_timeout": 10} if settings.REDIS_URL else {"polling_interval": 0.05}
    ),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_queues=[Queue(name, routing_key=name) for name in dict.fromkeys(QUEUES.values())],
    task_default_queue="clocks",
    task_routes={task: {"queue": queue} for task, queue in QUEUES.items()},
    task_ignore_result=True,
    task_publish_retry=False,
    # Each kind of task takes one thread at most, and there is a thread for every kind and a few to spare. So bots and
    # webhooks cannot hold up mail or clocks, even in a worker that serves every queue.
    worker_pool="threads",
    worker_concurrency=len(QUEUES) + 5,
    worker_prefetch_multiplier=0,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_hijack_root_logger=False,
    worker_redirect_stdouts=False,
    worker_enable_remote_control=False,
    # Every schedule is an interval, so beat has nothing to remember.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {"task": "sweep", "schedule": schedule(SWEEP_SECONDS, nowfun=_steady_now), "options": {"expires": 30}},
        "back_up": {"task": "back_up", "schedule": schedule(600, nowfun=_steady_now), "options": {"expires": 600}},
    },
)
if "sqlite" in str(settings.DATABASES["default"]["ENGINE"]):
    # Celery closes the connection after each task. A new one must read the schema, and prepare each statement again.
    app.conf["CELERY_DB_REUSE_MAX"] = 1000
app.autodiscover_tasks()
app.set_default()


@signals.worker_init.connect
def share_the_interpreter(**_: object) -> None:
    """A thread that returns from a query waits this long for one in which a bot is thinking. Python's own is 5 ms."""
    sys.setswitchinterval(0.001)


@signals.celeryd_init.connect
def check_plain_worker(**_: object) -> None:
    """The `celery` command makes the same checks as `quantum worker`."""
    from quantum_site.running.preflight import check_role, plain_refusals

    with plain_refusals():
        check_role()
