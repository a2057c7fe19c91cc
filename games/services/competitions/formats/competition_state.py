"""Some or all of a competition's entrants and matches, and the figures that every format's table has."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self

from games.models import Competition, Entrant, Match

TieBreak = Literal["head_to_head", "wins", "sonneborn_berger", "seed"]

# A longer table shows its top, and the rows round the reader's own.
LONGEST_TABLE, TOP, NEAR = 32, 10, 4


@dataclass
class Standing:
    entrant: Entrant
    place: int = 0
    """Within the division."""
    played: int = 0
    won: int = 0
    points: float = 0
    playing: int = 0
    round: int | None = None
    """The furthest reached in a knock-out."""
    is_beaten: bool = False
    """Out of a knock-out."""
    tie_breaks: tuple[float, ...] = ()
    ahead_on: TieBreak | None = None
    """What puts it above the next row, which is level with it."""
    moves: Literal["up", "down"] | None = None
    """Where the place leads next season."""
    took_over_from: str | None = None


@dataclass
class CompetitionState:
    competition: Competition
    entrants: dict[int, Entrant]
    """By id, in the order of their joining."""
    matches: list[Match]
    """In the order of their making."""

    @classmethod
    def of(cls, competition: Competition, entrants: Iterable[Entrant], matches: Iterable[Match]) -> Self:
        # Matches are read first, so that none names an entrant who joined after the entrants were read.
        in_order = sorted(matches, key=lambda match: match.pk)
        return cls(competition, {each.pk: each for each in sorted(entrants, key=lambda each: each.pk)}, in_order)

    @classmethod
    def whole(cls, competition: Competition) -> Self:
        return cls.of(competition, competition.entrants.holding_a_place(), competition.matches.all())

    @classmethod
    def of_entrants(cls, competition: Competition, entrants: Iterable[Entrant]) -> Self:
        """These entrants with all their matches, whose other players are left out."""
        entrants = list(entrants)
        return cls.of(competition, entrants, set(Match.objects.filter(entered__in=entrants)))

    @classmethod
    def of_matches(cls, competition: Competition, matches: Iterable[Match]) -> Self:
        """These matches, and only their entrants."""
        matches = list(matches)
        ids = {pk for match in matches for pk in match.entrants}
        return cls.of(competition, Entrant.objects.filter(pk__in=ids).select_related("account"), matches)

    def present(self, match: Match) -> tuple[int, ...]:
        return tuple(each for each in match.entrants if self.entrants[each].is_in)

    def games_running(self) -> Counter[int]:
        return Counter(each for match in self.matches if match.status == "playing" for each in match.seating)

    def totals(self) -> dict[int, Standing]:
        """Each entrant's figures, with no place yet."""
        played: Counter[int] = Counter()
        points = dict.fromkeys(self.entrants, 0.0)
        for match in self.matches:
            played.update(pk for pk, rank in match.ranks_by_entrant.items() if rank)
            for pk, _, scored in scores(match):
                points[pk] = points.get(pk, 0) + scored
        running, won = self.games_running(), Counter(match.sole_winner for match in self.matches)
        return {
            pk: Standing(entrant, played=played[pk], won=won[pk], points=points[pk], playing=running[pk])
            for pk, entrant in self.entrants.items()
        }


def scores(match: Match) -> list[tuple[int, int, float]]:
    """What each entrant scored against each other: 1 for finishing above them, and a half for a tie."""
    ranked = match.ranks_by_entrant.items()
    return [
        (pk, other, 0.5 if rank == theirs else 1)
        for pk, rank in ranked
        for other, theirs in ranked
        if rank and other != pk and (theirs is None or rank <= theirs)
    ]


def placed(ordered: list[Standing]) -> list[Standing]:
    for place, standing in enumerate(ordered, 1):
        standing.place = place
    return ordered
