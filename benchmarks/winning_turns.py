"""The first choice's chance of winning in this turn, beside an exhaustive search's.

`python -m benchmarks.winning_turns FILE` takes its positions from the games that `benchmarks.coach` kept.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from benchmarks.exhaustive import Exhaustive
from benchmarks.kept_games import KeptGame, kept
from rules.bots.collector import without_collector
from rules.bots.winning import WinSearch
from rules.coach import whole_turns
from rules.forcing import TooMuchWork
from rules.position import Position

_A_POINT = 0.01
_PLAYS_TO_SPOT_A_CHANCE = 300


def with_a_chance(game: KeptGame) -> Iterator[Position]:
    """At a turn's start or after a roll: in the turn that won, and wherever a short search sees a chance."""
    for turn in game.turns():
        is_fresh = True
        for each in turn:
            position = each.before
            is_a_choice = is_fresh and position.asking is None
            if is_a_choice and (
                turn[-1].after.winner == position.turn
                or WinSearch(position.turn).run(position, _PLAYS_TO_SPOT_A_CHANCE).chance
            ):
                yield position
            is_fresh = bool(each.step.dice) or (is_fresh and not is_a_choice)


@without_collector()
def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--most-plays", type=int, default=60_000, help="past this, a position is left out")
    options = parser.parse_args()
    compared = close = too_big = 0
    for position in (position for game in kept(options.games) for position in with_a_chance(game)):
        try:
            best = Exhaustive(position, options.most_plays).chance(position)
        except TooMuchWork:
            too_big += 1
            continue
        if not best:
            continue
        first, *others = whole_turns(position)
        compared += 1
        if abs(best - first.wins) <= _A_POINT:
            close += 1
        else:
            other = max((turn.wins for turn in others), default=0)
            print(f"The best is {best:.1%}, the first choice has {first.wins:.1%}, and another {other:.1%}", flush=True)
        if compared == options.positions:
            break
    print(f"Within a point in {close} of {compared}. {too_big} more were too big to search exhaustively.")


if __name__ == "__main__":
    main()
