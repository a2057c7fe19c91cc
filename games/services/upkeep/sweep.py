"""The sweep finds work that is due and wakes a worker for it. It is why a lost Celery message loses nothing."""

from datetime import datetime
from functools import cache

from django.db.models import Model
from django.utils import timezone

from games.models import Competition, Confirmation, Erasure, Game, InboundMail, Mail, Match, PoolEntry, Review
from games.models.compiled import compiled
from games.models.mail import OpenTurn
from games.services.clocks import outages
from games.services.notifications import webhooks
from games.services.upkeep import health, purge
from games.services.workers import wake
from games.task_queues import Task

_DUE: tuple[tuple[type[Model], str, Task], ...] = (
    (InboundMail, "due_at", "play_mail"),
    (Confirmation, "ask_again_at", "play_mail"),
    (OpenTurn, "due_at", "play_mail"),
    (Game, "due_at", "run_clocks"),
    (Match, "due_at", "run_competitions"),
    (Competition, "due_at", "run_competitions"),
    (PoolEntry, "due_at", "run_pool"),
    (Game, "bot_due_at", "move_bots"),
    (Mail, "due_at", "send_mail"),
    (Review, "due_at", "make_reviews"),
    (Erasure, "due_at", "finish_deletions"),
)


def sweep() -> None:
    if outages.beat():
        health.watch_mail()
        if purge.is_due():
            wake("purge")
        if outages.has_clocks_to_read():
            wake("run_clocks")
    now = timezone.now()
    for task in dict.fromkeys(task for model, field, task in _DUE for at in _earliest(model, field)() if at <= now):
        wake(task)
    if webhooks.due():
        wake("deliver_webhooks")


@cache
def _earliest(model: type[Model], field: str) -> compiled[[], datetime]:
    """The earliest due time, which the index gives. Asked whether any row is due, PostgreSQL may read the table."""
    rows = model._default_manager.filter(**{f"{field}__isnull": False})
    return compiled(lambda: rows.order_by(field).values_list(field, flat=True)[:1])
