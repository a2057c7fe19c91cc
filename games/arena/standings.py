"""Win rates, and how sure they are."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean

from games.arena.matches import MOST_ROUNDS, Result

_Z = NormalDist().inv_cdf(0.975)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% score interval, which stays honest near 0% and 100%."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0, centre - spread), min(1, centre + spread)


def standings(bots: Sequence[str], results: Sequence[Result]) -> str:
    games, width = len(results), max(len(name) for name in ("bot", *bots))
    lines = [f"{'bot':{width}}   wins  win rate    95% interval  CPU s a turn: mean    most"]
    for index, name in enumerate(bots):
        wins = sum(result.winner == index for result in results)
        interval = "{:.1%} to {:.1%}".format(*wilson_interval(wins, games))
        turns = [seconds for result in results for seconds in result.thinking[index]] or [0.0]
        lines.append(
            f"{name:{width}}  {wins:5}  {wins / games:8.1%} {interval:>15}  {fmean(turns):18.3f}  {max(turns):6.3f}"
        )
    if unfinished := sum(result.winner is None for result in results):
        lines.append(f"{unfinished} of {games} games had no winner after {MOST_ROUNDS} rounds.")
    return "\n".join(lines)
