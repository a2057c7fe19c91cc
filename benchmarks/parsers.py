"""Fuzz the parsers for time that grows faster than their input: `python -m benchmarks.parsers`.

Each trial repeats a piece of text inside a mutated sample, at one length and at eight times that. Its growth is the CPU
time for each character of the long input over that of the short: 1 or less is linear, and 8 is quadratic.
"""

import gc
import sys
from argparse import ArgumentParser
from random import Random
from time import process_time

from rules.board import board_of
from rules.notation.scripts import read_script
from tests.cost.fuzzing import PARSERS, Parser

SCALE = 8
MOST_GROWTH = 3
# A parser that refuses a short input at once and a long one a little later has not grown.
NOISE_SECONDS = 0.0005


def seconds(parser: Parser, text: str) -> float:
    board_of.cache_clear()
    read_script.cache_clear()
    began = process_time()
    parser(text)
    return process_time() - began


def growth(parser: Parser, pump: tuple[str, str, str], length: int, runs: int) -> float:
    head, middle, tail = pump
    texts = (head + middle * (size // len(middle)) + tail for size in (length, SCALE * length))
    short, long = (min(seconds(parser, text) for _ in range(runs)) for text in texts)
    return long / SCALE / max(short, NOISE_SECONDS)


def worst(parser: Parser, random: Random, trials: int, length: int) -> tuple[float, tuple[str, str, str]]:
    """The worst few of one run each are measured again, since one run is noisy."""
    pumps = sorted(parser.pumps(random, trials), key=lambda pump: growth(parser, pump, length, 1))
    return max((growth(parser, pump, length, 3), pump) for pump in pumps[-5:])


def main() -> None:
    options = ArgumentParser(description=__doc__)
    options.add_argument("parsers", nargs="*", default=list(PARSERS), help=", ".join(PARSERS))
    options.add_argument("--seed", type=int, default=1)
    options.add_argument("--trials", type=int, default=300)
    options.add_argument("--length", type=int, default=4000)
    given = options.parse_args()
    gc.freeze()
    found = {name: worst(PARSERS[name], Random(given.seed), given.trials, given.length) for name in given.parsers}
    for name, (most, (head, middle, tail)) in found.items():
        print(f"{name}: growth {most:.1f} at worst, with {middle!a} repeated between {head[-60:]!a} and {tail[:30]!a}")
    sys.exit(any(most > MOST_GROWTH for most, _ in found.values()))


if __name__ == "__main__":
    main()
