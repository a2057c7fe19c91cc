"""Trains the network from a seed, and writes rules/bots/network.json.

It begins as the linear evaluation. Each generation plays against itself, and the next is fitted to all games so far.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from msgspec import json
from tqdm import tqdm

from benchmarks.training.fitting import LAST_RECIPE, Recipe, as_stored, first_weights, fit
from benchmarks.training.games import self_play
from benchmarks.training.samples import Samples, samples_of
from rules.bots import network


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, nargs="+", default=(100, 200, 300, 300), help="for each generation")
    parser.add_argument("--jobs", type=int, help="processes; one for each core if left out")
    options = parser.parse_args()
    weights, learnt = as_stored(first_weights()), list[Samples]()
    with ProcessPoolExecutor(options.jobs) as pool:
        for generation, count in enumerate(options.games):
            seeds = [f"training {options.seed} {generation} {number}" for number in range(count)]
            games = tqdm(pool.map(partial(self_play, weights), seeds), total=count, unit="game", disable=None)
            learnt += filter(None, map(samples_of, games))
            recipe = LAST_RECIPE if generation == len(options.games) - 1 else Recipe()
            weights = as_stored(fit(learnt, recipe._replace(seed=options.seed)))
    Path(network.__file__).with_suffix(".json").write_bytes(json.encode(weights) + b"\n")


if __name__ == "__main__":
    main()
