from queue import SimpleQueue
from threading import Event
from types import SimpleNamespace

import pytest
from django.db import transaction

from games.services import workers
from tests.support.servers import eventually


@pytest.fixture
def serve(transactional_db, monkeypatch):
    """Gives a function that makes some work the task `purge`, in a process that works alone."""
    monkeypatch.setattr(workers, "_works_alone", Event())
    monkeypatch.setattr(workers, "_running_locks", [])
    workers.work_alone()

    def serve(work):
        task = SimpleNamespace(run=workers.one_at_a_time(work))
        monkeypatch.setattr(workers, "current_app", SimpleNamespace(tasks={"purge": task}))

    return serve


def test_a_task_runs_only_after_the_commit_that_wakes_it(serve):
    ran = Event()
    serve(ran.set)
    with transaction.atomic():
        workers.wake("purge")
        assert not ran.wait(0.1)
    assert ran.wait(30)


def test_a_wake_up_reaches_a_task_that_is_resting(serve):
    steps = SimpleQueue()

    def rest():
        steps.put("resting")
        workers.sleep_unless_woken(60)
        steps.put("woken")

    serve(rest)
    for step in ("resting", "woken"):
        workers.wake("purge")
        assert steps.get(timeout=30) == step


def test_a_task_that_fails_is_logged_and_can_be_woken_again(serve, caplog):
    serve(lambda: 1 / 0)
    for count in (1, 2):
        workers.wake("purge")
        eventually(lambda count=count: caplog.text.count("The task purge failed") == count, "the failure")
