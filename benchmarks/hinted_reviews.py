"""How many turns a review blames in the games that `benchmarks.coach` kept."""

from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from benchmarks.kept_games import kept
from rules.review.turns import lapses


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--count", type=int, default=20)
    options = parser.parse_args()
    turns, blamed = Counter[bool](), Counter[bool]()
    for game in kept(options.games)[: options.count]:
        for turn in game.turns():
            if turn[0].before.market:
                turns[turn[0].before.turn == game.coached] += 1
                blamed.update(lapse.player == game.coached for lapse in lapses(turn))
    print(f"Blamed: {blamed[True]} of {turns[True]} hinted turns, and {blamed[False]} of {turns[False]} others")


if __name__ == "__main__":
    main()
