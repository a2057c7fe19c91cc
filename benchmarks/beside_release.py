"""The coach, the marshal and reviews beside those of a release, in CPU time within one run.

python -m benchmarks.beside_release RELEASE_FOLDER offers|judging|reviews --kept FILE --count 100
python -m benchmarks.beside_release RELEASE_FOLDER match --count 400 --positions 2000 2000
"""

import os
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random
from typing import Any

from msgspec import convert, json

from benchmarks.kept_games import KeptGame, keep, kept
from games.arena.matches import fixtures
from games.arena.standings import wilson_interval
from rules.chance import RandomChance
from rules.maps import MAPS
from rules.names import COLORS
from rules.orders import Order
from rules.position import Position
from rules.standing import Answers
from rules.table import Table


class Worker:
    def __init__(self, folder: Path) -> None:
        self.seconds = 0.0
        self._process = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("release_worker.py")],
            env=os.environ | {"PYTHONPATH": os.pathsep.join([str(folder.resolve()), *sys.path[1:]])},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def do(self, job: str, position: Position, detail: object = None) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(json.encode((job, position, detail)) + b"\n")
        self._process.stdin.flush()
        seconds, result = json.decode(self._process.stdout.readline())
        self.seconds += seconds
        return result

    def stop(self) -> None:
        self._process.communicate()


def turn_starts(options: Namespace) -> list[Position]:
    starts = [turn[0].before for game in kept(options.kept) for turn in game.turns() if turn[0].before.market]
    return Random(options.seed).sample(starts, options.count)


def offers(workers: list[Worker], options: Namespace) -> None:
    for position in turn_starts(options):
        for worker in workers:
            worker.do("offer", position)


def judging(workers: list[Worker], options: Namespace) -> None:
    judged = [0, 0]
    for position in turn_starts(options):
        for which, worker in enumerate(workers):
            judged[which] += worker.do("plan", position, options.positions[which])[1]
    ours, theirs = (count / worker.seconds for count, worker in zip(judged, workers, strict=True))
    print(f"Positions judged in a second: {ours:,.0f} and {theirs:,.0f}, a ratio of {ours / theirs:.2f}")


def reviews(workers: list[Worker], options: Namespace) -> None:
    for game in kept(options.kept)[: options.count]:
        for turn in game.turns():
            for worker in workers:
                worker.do("review", turn[0].before, [each.step for each in turn])


def match(workers: list[Worker], options: Namespace) -> None:
    """The marshals, on every map for two."""
    maps, wins = [each for each in MAPS.values() if each.players == 2], 0
    for fixture in fixtures(("marshal", "released"), maps, options.count, options.seed):
        table = Table.new(fixture.map.rows, fixture.map.cubes, RandomChance(Random(fixture.seed)), Answers({}))
        while color := table.waiting_on:
            which = fixture.seats[COLORS.index(color)]
            planned, _ = workers[which].do("plan", table.position, options.positions[which])
            for order in convert(planned, list[Order]):
                table.play(order)
        wins += table.position.winner == COLORS[fixture.seats.index(0)]
        if options.kept:
            keep(options.kept, KeptGame.of(table))
    low, high = wilson_interval(wins, options.count)
    print(f"Won {wins} of {options.count} ({low:.0%} to {high:.0%})")


def main() -> None:
    measures = {each.__name__: each for each in (offers, judging, reviews, match)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--kept", type=Path, help="games to take positions from, or for a match to add to")
    parser.add_argument("--count", type=int, default=100, help="positions or games")
    parser.add_argument("--positions", type=int, nargs=2, default=(2000, 2000), help="ours and the release's")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    ours, theirs = workers = [Worker(Path(__file__).parents[1]), Worker(options.release)]
    measures[options.measure](workers, options)
    for worker in workers:
        worker.stop()
    print(
        f"CPU seconds for each: {ours.seconds / options.count:.3f} and the release's "
        f"{theirs.seconds / options.count:.3f}, a ratio of {ours.seconds / theirs.seconds:.2f}"
    )


if __name__ == "__main__":
    main()
