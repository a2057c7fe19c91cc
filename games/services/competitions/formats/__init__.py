"""Who plays whom, and who stands where.

A format reads and writes only the part that a change touches: a division, a path through the bracket, or a few rungs.
"""

from typing import Protocol

from games.competition_options import Format
from games.models import Competition, Entrant, Match
from games.services.competitions.formats import knockout, ladder, league
from games.services.competitions.formats.competition_state import CompetitionState, Standing
from games.services.competitions.formats.schedule import Schedule

__all__ = ["FORMATS", "CompetitionState", "Schedule", "Standing"]


class Rules(Protocol):
    def draw(self, schedule: Schedule, seeded: list[Entrant]) -> None:
        """Lay the competition out, from its entrants with the strongest first. The caller saves the entrants."""

    def follow_match(self, schedule: Schedule, match: Match) -> None:
        """Do what follows from a match's result, from a change of that, or from its waiting again."""

    def follow_entrant(self, schedule: Schedule, entrant: Entrant) -> None:
        """Do what follows from someone's coming or going."""

    def is_played_out(self, competition: Competition) -> bool: ...

    def has_a_place(self, entrant: Entrant) -> bool:
        """Whether there is anything for a substitute to take over."""

    def standings(self, state: CompetitionState) -> list[Standing]:
        """Best first."""

    def excerpt(self, competition: Competition, entrant: Entrant | None) -> list[Standing]:
        """The rows that matter most to an entrant or an onlooker. The rest is not read."""

    def leader(self, competition: Competition) -> Entrant | None:
        """Who wins if it ends now."""

    def hold_ups(self, competition: Competition, waiting: list[Match], zone: str) -> dict[Match, str]:
        """Why these matches have not begun."""

    def in_words(self, competition: Competition) -> list[str]:
        """How it runs and how places are decided, as players are shown it."""

    def fine_print(self, competition: Competition) -> list[str]:
        """The rules that can wait until it starts."""


FORMATS: dict[Format, Rules] = {"league": league, "knockout": knockout, "ladder": ladder}
