"""The Celery tasks that can be woken, and their queues. Slow work has its own, so it never delays the clocks."""

from typing import Literal

Task = Literal[
    "run_clocks",
    "run_competitions",
    "run_pool",
    "move_bots",
    "make_reviews",
    "send_mail",
    "play_mail",
    "deliver_webhooks",
    "finish_deletions",
    "purge",
    "back_up",
]

QUEUES: dict[Task, str] = {
    "run_clocks": "clocks",
    "run_competitions": "clocks",
    "run_pool": "clocks",
    "purge": "clocks",
    "back_up": "clocks",
    "move_bots": "bots",
    "make_reviews": "bots",
    "finish_deletions": "bots",
    "send_mail": "mail",
    "play_mail": "mail",
    "deliver_webhooks": "webhooks",
}

SWEEP_SECONDS = 1
