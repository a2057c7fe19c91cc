"""The Celery app. Its messages only wake workers: the work itself is rows in the database."""

import os

from celery import Celery
from django.conf import settings
from kombu import Queue

from games.queues import QUEUES, SWEEP_SECONDS

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quantum_site.settings")

app = Celery("quantum")
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://",
    broker_transport_options=(
        {"socket_connect_timeout": 2.0, "socket_timeout": 10} if settings.REDIS_URL else {"polling_interval": 0.05}
    ),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_queues=[Queue(name) for name in dict.fromkeys(QUEUES.values())],
    task_default_queue="clocks",
    task_routes={task: {"queue": queue} for task, queue in QUEUES.items()},
    task_ignore_result=True,
    task_publish_retry=False,
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
    # Every schedule is an interval, so beat has nothing to remember.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {"task": "sweep", "schedule": SWEEP_SECONDS, "options": {"expires": 30}},
        "purge": {"task": "purge", "schedule": 3600},
    },
)
app.autodiscover_tasks()
app.set_default()
