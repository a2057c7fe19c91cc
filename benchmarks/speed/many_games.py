"""A submission, "waiting on me" and an idle sweep with 100,000 running games, beside the same with 1,000."""

from functools import partial
from statistics import median
from typing import Any

from benchmarks.speed.crowd import add_games
from benchmarks.speed.load import call, seconds, typical
from benchmarks.speed.workload import Post, new_player, start_game, whole_games
from games.models import Mail
from games.services.sweep import sweep


def measure() -> dict[str, float]:
    me, opponent = new_player(), new_player()
    for _ in range(5):
        start_game(me, opponent, "1")
        start_game(opponent, me, "1")
    found = {
        "a submission": median(seconds(partial(call, post)) for post in whole_games(1000)),
        "waiting on me": typical(partial(call, Post("/api/v1/games?waiting_on=me", me.token, b"")), 500),
    }
    Mail.objects.filter(due_at__isnull=False).update(due_at=None, status="sent")
    return found | {"an idle sweep": typical(sweep, 1000)}


def run(site: Any) -> None:
    add_games(1000)
    few = measure()
    add_games(99_000)
    for what, many in measure().items():
        print(f"{what}: {many * 1000:.2f} ms beside {few[what] * 1000:.2f} ms, ratio {many / few[what]:.2f}")
