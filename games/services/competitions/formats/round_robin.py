"""A division's tables. Players stand in a circle, and a few patterns of seats are turned all the way round it.

So everyone has each seat equally often, and how often two players meet depends only on how far apart they stand.
"""

from functools import cache
from itertools import count, permutations
from math import ceil
from random import Random

Table = tuple[int, ...]

_TRIES = 4000


@cache
def round_robin(players: int, seats: int, meetings: int) -> tuple[Table, ...]:
    """Tables of players' numbers, in seat order. Any two meet `meetings` times or more, and evenly to within one."""
    if seats == 2:
        gaps = range(1, players if meetings == 2 else players // 2 + 1)
        # Those who stand opposite each other would meet twice on the way round.
        firsts = {gap: range(gap if meetings == 1 and 2 * gap == players else players) for gap in gaps}
        return tuple((first, (first + gap) % players) for gap in gaps for first in firsts[gap])
    fewest = ceil(meetings * (players - 1) / (seats * (seats - 1)))
    patterns = next(filter(None, (_even_patterns(players, seats, many) for many in count(fewest))))
    return tuple(tuple((seat + turn) % players for seat in pattern) for pattern in patterns for turn in range(players))


def _even_patterns(players: int, seats: int, many: int) -> list[Table] | None:
    """Patterns whose gaps are evenly spread, by a search that is the same every time. For some sizes there are none."""
    chance = Random(0)
    patterns = [tuple(chance.sample(range(players), seats)) for _ in range(many)]
    gaps = [0] * players
    for pattern in patterns:
        _count(gaps, pattern, 1)
    for _ in range(_TRIES):
        if max(gaps[1:]) - min(gaps[1:]) <= 1:
            return patterns
        index, tried = chance.randrange(many), tuple(chance.sample(range(players), seats))
        gain = _count(gaps, patterns[index], -1) + _count(gaps, tried, 1)
        # A step for the worse now and then gets it out of a dead end.
        if gain <= 0 or (gain <= 4 and chance.random() < 0.05):
            patterns[index] = tried
        else:
            _count(gaps, tried, -1)
            _count(gaps, patterns[index], 1)
    return None


def _count(gaps: list[int], pattern: Table, step: int) -> int:
    """Add or remove a pattern's gaps. Gives the change in the sum of the counts' squares."""
    change = 0
    for one, other in permutations(pattern, 2):
        gap = (one - other) % len(gaps)
        change += 2 * gaps[gap] * step + 1
        gaps[gap] += step
    return change
