"""Choosing a table from those who wait in one pool."""

from collections.abc import Sequence
from datetime import timedelta
from heapq import nsmallest
from itertools import combinations
from typing import NamedTuple

# In points of skill, of which a newcomer has 25.
FIRST_REACH, REACH_AN_HOUR = 8, 1
ANYONE_AFTER = timedelta(days=1)
# Only this many of the nearest ratings are tried. Looking further could help only if they block each other.
_NEAREST = 12


class Seeker(NamedTuple):
    account: int
    strength: float
    waited: timedelta
    avoids: set[int]
    """Blocks count both ways."""
    is_provisional: bool = False

    def gap(self, other: "Seeker") -> float:
        return abs(self.strength - other.strength)

    def time_to_reach(self, other: "Seeker") -> timedelta:
        """How much longer this player waits for someone nearer. A provisional rating is no reason to wait."""
        if self.is_provisional or other.is_provisional:
            return timedelta()
        needed = timedelta(hours=(self.gap(other) - FIRST_REACH) / REACH_AN_HOUR)
        return max(timedelta(), min(needed, ANYONE_AFTER) - self.waited)


def next_table(seekers: Sequence[Seeker], players: int) -> list[int]:
    """The accounts of the longest waiting player who can have a game, and of the nearest to them in strength."""
    in_order = sorted(seekers, key=lambda seeker: seeker.waited, reverse=True)
    for first in in_order:
        within = (
            other
            for other in in_order
            if other is not first and other.account not in first.avoids and not first.time_to_reach(other)
        )
        for others in combinations(nsmallest(_NEAREST, within, key=first.gap), players - 1):
            if not any(one.account in other.avoids for one, other in combinations(others, 2)):
                return [seeker.account for seeker in (first, *others)]
    return []
