"""What `quantum serve` takes while idle, and whether its memory grows as it hosts games.

Run it with `python -m benchmarks.footprint`. Games are two-cube games over HTTP, played to victory. One in twenty
is against the server's own bot, and sends its player mail with pictures. A coached game by mail comes last.
"""

import os
import time
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import django
import msgspec
import psutil

from rules.bots import plan
from rules.chance import RandomChance, RecordedChance
from rules.engine import apply
from rules.notation.writing import write_order
from rules.position import Position
from tests.support.games import play_on, start_game

SHORT = {"cubes": 2, "quick": True}
STAGES = 10


def megabytes(server: psutil.Process) -> float:
    return server.memory_info().rss / 1e6


def idle(server: psutil.Process, seconds: int) -> str:
    time.sleep(5)
    return f"{server.cpu_percent(seconds):.1f}% of a core, {megabytes(server):.0f} MB resident"


def orders_until_chance(position: Position) -> str:
    """A cadet's orders up to the first roll, draw or other decision, as a person would send them together."""
    decision, chance, orders = position.waiting, RecordedChance(RandomChance(Random())), []
    while position.waiting == decision and not (chance.dice or chance.draws):
        orders.append(plan("cadet", position)[0])
        position = apply(position, orders[-1], chance).position
    return "\n".join(map(write_order, orders))


def play_each_other(red: Any, blue: Any) -> None:
    game = red.game(start_game(red, blue, **SHORT))
    while game["waiting"]:
        orders = orders_until_chance(msgspec.convert(game["position"], Position))
        player = red if game["waiting"]["player"] == "red" else blue
        body = {"version": game["version"], "orders": orders}
        game = player.ok("POST", f"/games/{game['id']}/submissions", body)["game"]


def play_against_the_bot(player: Any) -> None:
    game_id = start_game(player, bots=["captain"], **SHORT)
    while play_on(game_id, player)["status"] == "playing":
        time.sleep(0.2)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--idle-seconds", type=int, default=30)
    options = parser.parse_args()
    # The tests' clients need settings of their own, which the server does not inherit.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from benchmarks.coached_game import play_by_mail
    from tests.support.site import Site

    with TemporaryDirectory() as folder, closing(Site(Path(folder), QUANTUM_RATE_FACTOR="100")) as site:
        server = psutil.Process(site.serve().pid)
        print(f"Idle after the start: {idle(server, options.idle_seconds)}", flush=True)
        ann, bob, cat = players = [site.add_player(name) for name in ("ann", "bob", "cat")]
        for player in players:
            player.event_hooks = {}
            player.ok("PATCH", "/me", {"mail": "every_turn" if player is cat else "none"})
        sizes = []
        for number in range(1, options.games + 1):
            if number % 20 == 1:
                play_against_the_bot(cat)
            else:
                play_each_other(ann, bob)
            if number % max(1, options.games // STAGES) == 0:
                sizes.append(megabytes(server))
                print(f"{number:6} games: {sizes[-1]:.1f} MB", flush=True)
        print(f"Memory at the end is {sizes[-1] / sizes[0]:.2f} times that after the first tenth.")
        print(f"Idle after those games: {idle(server, options.idle_seconds)}", flush=True)
        play_by_mail(site, site.add_player("dan"), site.add_player("eve"))
        print(f"Idle after a coached game by mail: {idle(server, options.idle_seconds)}")


if __name__ == "__main__":
    main()
