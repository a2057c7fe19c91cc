"""The network's estimates beside who won, in kept games: `python -m benchmarks.calibration FILE...`."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from math import log, sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks.kept_games import KeptGame, kept
from rules.bots import network
from rules.bots.outcomes import as_turn_ended
from rules.events import TurnBegan
from rules.names import COLORS


class Forecast(NamedTuple):
    """One seat's chance as a turn ended."""

    game: int
    chance: float
    won: bool


def forecasts(number: int, game: KeptGame) -> list[Forecast]:
    played, found = game.played(), []
    for each in played:
        ends_a_turn = any(isinstance(event, TurnBegan) and not event.momentum for event in each.step.events)
        if each.before.market and ends_a_turn:
            chances = network.chances(as_turn_ended(each.before, each.after.copy()))[0]
            seats = zip(chances, COLORS, strict=False)
            found += [Forecast(number, chance, color == played[-1].after.winner) for chance, color in seats]
    return found


def calibration(games: Sequence[KeptGame]) -> str:
    every = [forecast for number, game in enumerate(games) for forecast in forecasts(number, game)]
    loss = fmean(-log(each.chance) for each in every if each.won)
    lines = [f"{len(every):,} forecasts in {len(games)} games, with a log loss of {loss:.3f}"]
    for tenth in range(10):
        if made := [each for each in every if int(each.chance * 10) == tenth]:
            chance, won = fmean(each.chance for each in made), fmean(each.won for each in made)
            lines.append(f"  {len(made):6} forecasts of {chance:5.1%}, and {won:5.1%} ± {_error(made, won):.1%} won")
    return "\n".join(lines)


def _error(made: list[Forecast], won: float) -> float:
    """One standard error. The forecasts of one game share its result, so games are what is counted."""
    by_game: dict[int, float] = defaultdict(float)
    for each in made:
        by_game[each.game] += each.won - won
    return sqrt(sum(miss**2 for miss in by_game.values())) / len(made)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+")
    print(calibration([game for path in parser.parse_args().games for game in kept(path)]))


if __name__ == "__main__":
    main()
