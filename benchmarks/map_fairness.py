"""Do bot games bear out `rules.random_maps.fairness`?

One bot plays every seat, with homes dealt in rotation, on random maps and on the same tiles with lopsided starts.
Where starts are alike, wins by start scatter as chance alone would scatter them.
"""

from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import NormalDist, fmean

from games.arena.entrants import find_bot
from games.arena.standings import wilson_interval
from rules.board import board_of
from rules.chance import RandomChance
from rules.decisions import HomeDecision
from rules.engine import apply, new_game
from rules.names import COLORS
from rules.orders import Home
from rules.random_maps import CUBES, fairness, outlooks, random_map

MOST_PLANS = 3000


def lopsided(rows: str) -> str:
    """The same tiles, with the starts that differ most in access of 20 tries."""
    random, grid = Random(rows), [row.split() for row in rows.replace("*", "").split("/")]
    planets = [(x, y) for y, row in enumerate(grid) for x, tile in enumerate(row) if tile != "."]

    def starred(starts: list[tuple[int, int]]) -> str:
        return "/".join(
            " ".join(tile + "*" * ((x, y) in starts) for x, tile in enumerate(row)) for y, row in enumerate(grid)
        )

    return min((starred(random.sample(planets, rows.count("*"))) for _ in range(20)), key=access_ratio)


def access_ratio(rows: str) -> float:
    access = [outlook.access for outlook in outlooks(rows)]
    return min(access) / max(access)


def winning_start(name: str, rows: str, game: int) -> int | None:
    bot, chance = find_bot(name), RandomChance(Random(f"{rows} {game}"))
    starts = [planet.square for planet in board_of(rows).planets.values() if planet.starting]
    dealt = {color: (seat + game) % len(starts) for seat, color in enumerate(COLORS)}
    position, _ = new_game(rows, CUBES, chance)
    for _plan in range(MOST_PLANS):
        if position.winner:
            return dealt[position.winner]
        asking = position.asking
        answer = Home(starts[dealt[asking.player]]) if isinstance(asking, HomeDecision) else bot(position)
        for order in answer if isinstance(answer, list) else [answer]:
            position = apply(position, order, chance).position
    return None


def chance_of_such_scatter(tallies: list[list[int]]) -> float:
    """Pearson's chi-squared test of equal starts, by the Wilson-Hilferty approximation."""
    statistic = sum((wins - fmean(tally)) ** 2 / fmean(tally) for tally in tallies for wins in tally)
    freedom = sum(len(tally) - 1 for tally in tallies)
    variance = 2 / (9 * freedom)
    return 1 - NormalDist(1 - variance, variance**0.5).cdf((statistic / freedom) ** (1 / 3))


def report(label: str, maps: list[str], tallies: list[list[int]]) -> None:
    games, favoured = sum(map(sum, tallies)), 0
    for rows, tally in zip(maps, tallies, strict=True):
        access = [outlook.access for outlook in outlooks(rows)]
        favoured += tally[access.index(max(access))]
    low, high = wilson_interval(favoured, games)
    print(
        f"{len(tallies[0])} players, {label:8}  fairness {fmean(map(fairness, maps)):.2f}  {games} games finished  "
        f"best access won {favoured / games:.0%} ({low:.0%} to {high:.0%})  p = {chance_of_such_scatter(tallies):.3f}",
        flush=True,
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--maps", type=int, default=6, help="for each number of players")
    parser.add_argument("--games", type=int, default=36, help="on each map")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for players in options.players:
            fair = [random_map(players, seed).rows for seed in range(options.maps)]
            for label, maps in (("random", fair), ("lopsided", [*map(lopsided, fair)])):
                wins = [
                    Counter(pool.map(partial(winning_start, options.bot, rows), range(options.games))) for rows in maps
                ]
                report(label, maps, [[tally[start] for start in range(players)] for tally in wins])


if __name__ == "__main__":
    main()
