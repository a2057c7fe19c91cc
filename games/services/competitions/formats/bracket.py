"""A knock-out's shape. A match's slot is the seed, from 0, that is expected to win it, so a bracket needs no links."""

from math import ceil
from typing import NamedTuple, Self

from games.models import Competition

# A round, and a slot in it.
Place = tuple[int, int]


class Bracket(NamedTuple):
    seats: int
    rounds: int

    @classmethod
    def for_entrants(cls, count: int, seats: int) -> Self:
        rounds = 1
        while seats**rounds < count:
            rounds += 1
        return cls(seats, rounds)

    @classmethod
    def of(cls, competition: Competition) -> Self:
        """It has no rounds before the draw, or in another format."""
        if competition.format != "knockout":
            return cls(competition.table_size, 0)
        rounds = competition.matches.filter(division=1).order_by("-round").values_list("round", flat=True)
        return cls(competition.table_size, rounds.first() or 0)

    def slots_in(self, round: int) -> int:
        return int(self.seats ** (self.rounds - round))

    def first_round(self, count: int) -> dict[int, list[int]]:
        """The seeds, from 0, in each slot. As few tables as leave a full bracket, and byes for the best seeds."""
        tables = ceil((count - self.slots_in(1)) / (self.seats - 1))
        byes = self.slots_in(1) - tables
        dealt: dict[int, list[int]] = {}
        for seed in range(byes, count):
            dealt.setdefault(byes + _deal(seed - byes, tables), []).append(seed)
        return dealt

    def path_after(self, place: Place) -> list[Place]:
        """Where the winner goes on to, as far as the final."""
        first, slot = place
        path = []
        for round in range(first + 1, self.rounds + 1):
            slot = _deal(slot, self.slots_in(round))
            path.append((round, slot))
        return path

    def leading_to(self, place: Place) -> list[Place]:
        """Whose winners meet here, the best seed's first. A slot of the first round that has no match is a bye."""
        round, slot = place
        tables = self.slots_in(round)
        return [(round - 1, lap * tables + _deal(lap * tables + slot, tables)) for lap in range(self.seats)]

    def round_name(self, round: int) -> str:
        if not self.rounds:
            return ""
        names = ("final", "semi-final", "quarter-final") if self.seats == 2 else ("final", "semi-final")
        return names[self.rounds - round] if self.rounds - round < len(names) else f"round {round}"


def _deal(seed: int, tables: int) -> int:
    """The table for a seed, dealing there and back, so that the strongest meet the weakest."""
    lap, table = divmod(seed, tables)
    return tables - 1 - table if lap % 2 else table
