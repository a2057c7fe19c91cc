"""The lock that every change to a competition takes, and what follows from any change: results, games and the end.

No game is changed under it. A match is marked as due instead, and `match_games` then takes one game to a commit.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from msgspec.structs import replace

from games.models import Account, Competition, CompetitionIncident, Entrant, Game, Heartbeat, Match
from games.models.base import Tracked
from games.models.competitions import no_such_competition
from games.outgoing.competitions import CompetitionSummary
from games.problems import Problem
from games.services.competitions import tables
from games.services.competitions.announcements import Announcements
from games.services.competitions.formats import FORMATS, Field
from games.services.workers import wake

SUMMARY_EVERY = timedelta(days=7)
# For what nothing announces, such as the end of a vacation.
LOOK_EVERY = timedelta(hours=1)
LOOK_WHEN_OVERDUE = timedelta(minutes=1)
_STATES = {
    "open": "has not started yet",
    "running": "has started",
    "finished": "is over",
    "cancelled": "was called off",
}


class LockedCompetition:
    def __init__(self, competition: Competition) -> None:
        self.competition, self.now = competition, timezone.now()
        self.announce = Announcements(competition)
        self.field = Field(competition, {}, [], self.now)
        """Empty until it runs. Only a knock-out's has the matches that were decided before."""

    def require(self, *statuses: str) -> None:
        competition = self.competition
        status = "finished" if competition.status == "running" and self.field.is_closing else competition.status
        if status not in statuses:
            code = "competition_not_open" if "open" in statuses else "competition_not_running"
            raise Problem(code, f"{competition} {_STATES[status]}.")

    def require_organiser(self, account: Account) -> None:
        if not self.competition.is_organised_by(account):
            raise Problem("not_the_organiser") if self.competition.is_visible_to(account) else no_such_competition()

    def own(self, entrant: Entrant) -> Entrant:
        """The field's copy of a row, whose changes the commit writes."""
        return self.field.entrants.setdefault(entrant.pk, entrant)

    def own_match(self, match: Match) -> Match:
        if match not in self.field.matches:
            self.field.matches.append(match)
        return next(each for each in self.field.matches if each == match)

    def read_field(self) -> None:
        undecided = None if self.competition.format == "knockout" else Q(status__in=("waiting", "playing"))
        self.field = tables.field_of(self.competition, matches=undecided)

    def running_matches(self, entrant: Entrant) -> list[Match]:
        return [match for match in self.field.matches if match.status == "playing" and entrant.pk in match.seating]

    def accounts_of(self, entrant_ids: Iterable[int]) -> list[Account | None]:
        return [self.field.entrants[pk].account for pk in entrant_ids]

    def close(self) -> None:
        """Begin no more games, and have the running ones ranked as they stand."""
        self.competition.finished_at = self.now
        for match in self.field.matches:
            if match.status == "playing":
                match.due_at = self.now

    def save(self) -> None:
        """Write the changes so far. The commit does this too."""
        new = [match for match in self.field.matches if match.pk is None]
        Match.objects.bulk_create(new)
        for match in new:
            match.note_stored()
        rows: list[Tracked] = [self.competition, *self.field.entrants.values(), *self.field.matches]
        for row in rows:
            row.save_changes()

    def _take_results(self) -> None:
        """In the order in which the games ended. A match is decided once, so no result can count twice."""
        due = {match.game_id: match for match in self.field.matches if match.due_at and match.status == "playing"}
        ended = Game.objects.filter(match__competition=self.competition, match__due_at__isnull=False, status="finished")
        for game in ended.with_seats().order_by("finished_at", "pk"):
            if match := due.get(game.pk):
                self._take_result(match, game)

    def _take_result(self, match: Match, game: Game) -> None:
        seats = dict(zip(match.seating, game.seating, strict=True))
        ranks = tuple(seats[pk].rank if pk in seats else None for pk in match.entrants)
        self.field.decide(match, "played" if any(ranks) else "void", ranks if any(ranks) else ())
        match.due_at = None
        for pk, seat in seats.items():
            entrant = self.field.entrants[pk]
            if seat.retired == "forfeited" and seat.account_id == entrant.account_id and entrant.is_in:
                is_out = self.competition.format == "ladder"
                entrant.status = "forfeited" if is_out else entrant.status
                incident = CompetitionIncident(what="forfeited", player=entrant.account, game=game)
                self.announce.record(incident, mail_to=[entrant.account if is_out else self.competition.organiser])

    def _watch_end_date(self) -> None:
        """Nobody could play in an outage, and a system clock that is set forward looks like one."""
        end = self.competition.rules.ends_at
        if end is None or end > self.now or self.field.is_closing:
            return
        heartbeat = Heartbeat.objects.filter(name="sweep").first()
        outages = heartbeat.outages(end, self.now) if heartbeat else []
        if over_it := [until - since for since, until in outages if since < end <= until]:
            # One that is still going on is looked at again when it has ended.
            if all(until < self.now for _, until in outages):
                self._put_off_end(end + max(over_it))
        else:
            self.close()

    def _put_off_end(self, end: datetime) -> None:
        self.competition.rules = replace(self.competition.rules, ends_at=end)
        self.announce.record(CompetitionIncident(what="end_date_put_off", seconds=int(end.timestamp())))

    def _advance(self) -> None:
        field = self.field
        is_played_out = FORMATS[self.competition.format].advance(field)
        while field.decided:
            match = field.decided.pop(0)
            if match.entrants:
                self.announce.result(field, match)
        if is_played_out or (field.is_closing and not field.games_running()):
            self._finish()

    def _finish(self) -> None:
        competition = self.competition
        competition.status, competition.finished_at = "finished", self.now
        competition.entrants.filter(status="invited").delete()
        self.save()
        winner = tables.winner(competition, tables.standings(tables.field_of(competition)))
        incident = CompetitionIncident(what="finished", player=winner.account if winner else None)
        self.announce.record(incident, mail_to=self.announce.everyone())

    def _summarise(self) -> None:
        competition, since = self.competition, self.competition.summarised_at or self.now
        if self.now - since < SUMMARY_EVERY:
            return
        competition.summarised_at = self.now
        if self.field.games_running() or competition.matches.filter(decided_at__gt=since).exists():
            for account in self.announce.everyone():
                if account.pk not in competition.unsummarised:
                    self.announce.mail(CompetitionSummary(since), account)

    def _next_look(self) -> datetime:
        end = self.competition.rules.ends_at or self.now + LOOK_EVERY
        return min(end, self.now + LOOK_EVERY) if end > self.now else self.now + LOOK_WHEN_OVERDUE

    def _commit(self) -> None:
        competition = self.competition
        if competition.status == "running":
            self._advance()
        if competition.status == "running":
            self._summarise()
        competition.due_at = self._next_look() if competition.status == "running" else None
        competition.version += 1
        self.save()
        if any(match.due_at for match in self.field.matches):
            wake("run_competitions")
        self.announce.write()


def lock_row(competition_id: str) -> Competition:
    """It is taken before any game's."""
    found = Competition.objects.select_for_update(no_key=True).filter(pk=competition_id).first()
    if found is None:
        raise no_such_competition()
    return found


@contextmanager
def lock_competition(competition_id: str) -> Iterator[LockedCompetition]:
    """Lock a competition, and bring it up to date with its games and the calendar. Leaving commits.

    The format advances twice. First the caller must see what waiting results lead to: a ladder's new order, a round
    that has begun, or the end. Then the commit must hold what the caller's own change leads to.
    """
    with transaction.atomic():
        locked = LockedCompetition(lock_row(competition_id))
        if locked.competition.status == "running":
            locked.read_field()
            locked._take_results()
            locked._watch_end_date()
            locked._advance()
        yield locked
        locked._commit()
