"""A submission, "waiting on me" and an idle sweep with 100,000 running games, beside the same with 1,000.

Minutes pass between the two, so each is timed in turn with the bare endpoint, whose work does not grow.
"""

from collections.abc import Callable, Iterable
from functools import partial
from statistics import median
from typing import Any

from benchmarks.speed.crowd import add_games
from benchmarks.speed.load import call, seconds
from benchmarks.speed.submissions import bare_posts
from benchmarks.speed.workload import Post, new_player, start_game, whole_games
from games.models import Mail
from games.services.upkeep.sweep import sweep

TIMES = 200


def in_bare_requests(works: Iterable[Callable[[], object]]) -> float:
    yardstick = partial(call, bare_posts(1)[0])
    return median(seconds(work) / seconds(yardstick) for work in works)


def measure() -> dict[str, float]:
    me, opponent = new_player(), new_player()
    for _ in range(5):
        start_game(me, opponent, "1")
        start_game(opponent, me, "1")
    waiting_on_me = partial(call, Post("/api/v1/games?waiting_on=me", me.token, b""))
    found = {
        "a submission": in_bare_requests(partial(call, post) for post in whole_games(TIMES)),
        "waiting on me": in_bare_requests([waiting_on_me] * TIMES),
    }
    Mail.objects.filter(due_at__isnull=False).update(due_at=None, status="sent")
    return found | {"an idle sweep": in_bare_requests([sweep] * TIMES)}


def run(site: Any) -> None:
    add_games(1000)
    few = measure()
    add_games(99_000)
    for what, many in measure().items():
        print(f"{what}: {many:.2f} bare requests beside {few[what]:.2f}, ratio {many / few[what]:.2f}")
