"""Plays games that the network was not trained on, and measures its calibration and the reviews' luck and skill.

python -m benchmarks.evaluation marshal admiral --games 400 [--map NAME] [--keep FILE]
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from benchmarks.calibration import calibration
from benchmarks.kept_games import KeptGame, keep
from games.arena.matches import Result, fixtures
from games.arena.pool import play_all
from games.arena.standings import standings
from rules.chance import RandomChance
from rules.maps import MAPS
from rules.names import COLORS
from rules.review.turns import chances_and_luck
from rules.standing import Answers
from rules.table import Table


def game_of(result: Result) -> KeptGame:
    fixture = result.fixture
    table = Table.new(fixture.map.rows, fixture.map.cubes, RandomChance(Random(fixture.seed)), Answers({}))
    for order in result.orders:
        table.play(order)
    return KeptGame.of(table)


def luck_and_skill(result: Result) -> list[tuple[float, float]]:
    """For each of the fixture's bots."""
    game = game_of(result)
    initial, luck = chances_and_luck(game.start, game.played(), is_set_up=True)
    seats = map(result.fixture.seats.index, range(len(luck)))
    return [(luck[seat], (COLORS[seat] == result.last.winner) - initial[seat] - luck[seat]) for seat in seats]


def luck_and_skill_table(results: Sequence[Result]) -> str:
    splits = defaultdict(list)
    for result in results:
        for place, split in enumerate(luck_and_skill(result)):
            splits[place, result.fixture.bots[place]].append(split)
    return "\n".join(
        f"{bot}: luck {_with_error([luck for luck, _ in own])}, skill {_with_error([skill for _, skill in own])}"
        for (_, bot), own in splits.items()
    )


def _with_error(values: Sequence[float]) -> str:
    return f"{100 * fmean(values):+.1f} ± {100 * stdev(values) / sqrt(len(values)):.1f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--map", choices=MAPS, metavar="NAME", help="in place of every map for so many players")
    parser.add_argument("--keep", type=Path, help="a file to add the games to")
    parser.add_argument("--jobs", type=int, help="processes; one for each core if left out")
    options = parser.parse_args()
    maps = [MAPS[options.map]] if options.map else [each for each in MAPS.values() if each.players == len(options.bots)]
    # Bots that are all alike would play the same game from every seat, so each deal is then played once.
    step = len(options.bots) if len(set(options.bots)) == 1 else 1
    results = play_all(list(fixtures(options.bots, maps, options.games * step, options.seed))[::step], options.jobs)
    games = [game_of(result) for result in results if result.last.winner]
    for game in games if options.keep else ():
        keep(options.keep, game)
    print(standings(options.bots, results), calibration(games), sep="\n", flush=True)
    if len(results) > 1:
        print(luck_and_skill_table(results))


if __name__ == "__main__":
    main()
