"""Random play on Alpha Sector beside python-chess's random play, in CPU time within one run.

A step is the same on both sides: list the legal orders or moves, pick one, and play it (here, with its events).
"""

import platform
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import median
from time import process_time

import chess

from rules.chance import RandomChance
from rules.engine import apply, legal_orders, new_game
from rules.maps import MAPS

STEPS = 10_000
# Random chess can shuffle bare kings for ever, and checking for a draw would slow python-chess down.
LONGEST_CHESS_GAME = 200


def quantum_steps(random: Random) -> Iterator[None]:
    alpha, chance = MAPS["alpha-sector"], RandomChance(random)
    while True:
        position, _ = new_game(alpha.rows, alpha.cubes, chance)
        while legal := legal_orders(position):
            position = apply(position, random.choice(legal), chance).position
            yield


def chess_steps(random: Random) -> Iterator[None]:
    while True:
        board = chess.Board()
        while len(board.move_stack) < LONGEST_CHESS_GAME and (legal := list(board.legal_moves)):
            board.push(random.choice(legal))
            yield


def rate(steps: Iterator[None]) -> float:
    began = process_time()
    for _ in islice(steps, STEPS):
        pass
    return STEPS / (process_time() - began)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help=f"alternating rounds of {STEPS:,} steps each")
    ours, theirs = quantum_steps(Random(1)), chess_steps(Random(1))
    rounds = [(rate(ours), rate(theirs)) for _ in range(parser.parse_args().rounds)]
    ratios = [quantum / baseline for quantum, baseline in rounds]
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}, medians of {len(rounds)} rounds")
    print(f"Quantum       {median(quantum for quantum, _ in rounds):8,.0f} orders/s")
    print(f"python-chess  {median(baseline for _, baseline in rounds):8,.0f} moves/s")
    print(f"ratio         {median(ratios):8.2f} (rounds ran from {min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
