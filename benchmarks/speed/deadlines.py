"""10,000 deadlines falling due at once, beside 1,000, while a client goes on making moves."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from statistics import median
from time import sleep
from typing import Any

from django.utils import timezone

from benchmarks.speed.crowd import add_games
from benchmarks.speed.load import call, seconds
from benchmarks.speed.workload import whole_games
from games.models import Game, Mail
from games.services.clocks import outages
from games.services.clocks.timeouts import run_clocks

BETWEEN_MOVES = 0.1


def measure(how_many: int) -> float:
    """The seconds that each deadline takes."""
    moves, games = iter(whole_games(how_many // 4 + 300)), add_games(how_many)
    outages.beat()
    Game.objects.filter(public=False, autopilot=False).update(
        time_left=timedelta(), clock_since=timezone.now(), due_at=timezone.now()
    )
    waits = []
    with ThreadPoolExecutor(1) as worker:
        taken = worker.submit(seconds, run_clocks)
        while not taken.done():
            outages.beat()
            waits.append(seconds(partial(call, next(moves))))
            sleep(BETWEEN_MOVES)
    told = Counter(Mail.objects.filter(kind="timed_out").values_list("game_id", flat=True))
    if wrong := sum(told[game_id] != 1 for game_id in games):
        raise RuntimeError(f"{wrong} deadlines were not handled exactly once")
    print(f"{how_many} deadlines, each handled once, in {taken.result():.1f} s", end="; ")
    print(f"{len(waits)} moves meanwhile: median {median(waits) * 1000:.0f} ms, worst {max(waits) * 1000:.0f} ms")
    return float(taken.result() / how_many)


def run(site: Any) -> None:
    few, many = measure(1000), measure(10_000)
    print(f"time for each deadline: ratio {many / few:.2f}")
