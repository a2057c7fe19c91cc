"""Making, beginning and deciding matches, under their competition's lock. Each change is written at once."""

from datetime import datetime

from games.models import Competition, Match
from games.models.competitions import MatchStatus, Ranks


class Schedule:
    def __init__(self, competition: Competition, now: datetime) -> None:
        self.competition, self.now = competition, now
        self.decided: list[Match] = []
        """The matches whose results are yet to be announced."""

    @property
    def is_closing(self) -> bool:
        return self.competition.finished_at is not None

    def add(self, matches: list[Match]) -> None:
        for match in matches:
            match.competition = self.competition
        Match.objects.bulk_create(matches)
        for match in matches:
            match.note_stored()
        link = Match.entered.through
        link.objects.bulk_create(link(match_id=match.pk, entrant_id=pk) for match in matches for pk in match.entrants)

    def begin(self, match: Match, present: tuple[int, ...]) -> None:
        """Ask for the match's game, or give a walkover if there is nobody to play."""
        if len(present) < 2:
            self.decide(match, "walkover", tuple(1 if each in present else None for each in match.entrants))
        elif not self.is_closing:
            match.status, match.seating, match.due_at = "playing", present, self.now
            _save(match)

    def decide(self, match: Match, status: MatchStatus, ranks: Ranks) -> None:
        match.status, match.ranks, match.decided_at = status, ranks, self.now
        _save(match)
        self.decided.append(match)

    def put_back(self, match: Match, entrants: tuple[int, ...]) -> None:
        """Make a match that has no game wait, with these entrants."""
        if entrants != match.entrants:
            match.entered.set(entrants)
        match.status, match.entrants, match.seating, match.ranks = "waiting", entrants, (), ()
        match.decided_at = match.due_at = None
        _save(match)


def _save(match: Match) -> None:
    """A match of a draw is begun before it is added, so that it is written only once."""
    if match.pk:
        match.save_changes()
