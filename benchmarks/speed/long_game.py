"""A submission at order 2,000 of a game, beside one at order 20."""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from statistics import median
from typing import Any

from benchmarks.speed.load import call, seconds
from benchmarks.speed.workload import Post, cadets_game, new_player, start_game, submission

SEED = "1"


def endless_game() -> Iterator[Post]:
    """A real set-up, and then nothing but `end`."""
    players = {"red": new_player(), "blue": new_player()}
    game_id, version = start_game(players["red"], players["blue"], SEED), count(1)
    played = cadets_game(SEED)
    set_up = next(index for index, (_, order) in enumerate(played) if order.startswith("place")) + 6
    for color, order in played[:set_up]:
        yield submission(game_id, players[color], next(version), [order])
    color = played[set_up][0]
    while True:
        yield submission(game_id, players[color], next(version), ["end"])
        color = "blue" if color == "red" else "red"


def game_at(order: int) -> Iterator[Post]:
    game = endless_game()
    for post in islice(game, order - 1):
        call(post)
    return game


def run(site: Any) -> None:
    old = game_at(2000)
    pairs = [
        (seconds(partial(call, next(old))), seconds(partial(call, post)))
        for _ in range(40)
        for post in islice(game_at(20), 5)
    ]
    late, early = (median(column) for column in zip(*pairs, strict=True))
    print(f"from order 2,000: {late * 1000:.2f} ms; from order 20: {early * 1000:.2f} ms; ratio {late / early:.2f}")
