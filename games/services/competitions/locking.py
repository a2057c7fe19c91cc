"""The lock that every change to a competition takes, and what follows from any change: results, games and the end.

No game is changed under it. A match is marked as due instead, and `match_games` then takes one game to a commit.
Work that grows with the number of entrants is stored too, and done a piece to a commit.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from msgspec.structs import replace

from games.models import Account, Competition, CompetitionIncident, Entrant, Game, Heartbeat, Match
from games.models.competitions import EntrantStatus, no_such_competition
from games.outgoing.competitions import CompetitionSummary
from games.problems import Problem
from games.services.competitions import tables
from games.services.competitions.announcements import Announcements
from games.services.competitions.formats import FORMATS, Schedule, ladder, league
from games.services.workers import wake

SUMMARY_EVERY = timedelta(days=7)
LOOK_EVERY = timedelta(hours=1)
LOOK_WHEN_OVERDUE = timedelta(minutes=1)
RESULTS_AT_A_TIME = 32
# By `decided_at` and not by status, so that the database uses the index of due matches.
HAS_A_RESULT = Q(decided_at=None, game__status="finished")
_STATES = {
    "open": "has not started yet",
    "running": "has started",
    "finished": "is over",
    "cancelled": "was called off",
}


class LockedCompetition:
    def __init__(self, competition: Competition) -> None:
        self.competition, self.now = competition, timezone.now()
        self.format = FORMATS[competition.format]
        self.schedule = Schedule(competition, self.now)
        self.announce = Announcements(competition, self.now)

    def require(self, *statuses: str) -> None:
        require_status(self.competition, *statuses)

    def require_organiser(self, account: Account) -> None:
        if not self.competition.is_organised_by(account):
            raise Problem("not_the_organiser") if self.competition.is_visible_to(account) else no_such_competition()

    def set_status(self, entrant: Entrant, status: EntrantStatus) -> None:
        """Save an entrant who has come or gone, and have their games and the format follow."""
        entrant.status = status
        entrant.save_changes()
        if self.competition.status == "running":
            for match in entrant.running_matches():
                match.due_at = self.now
                match.save_changes()
            self.format.follow_entrant(self.schedule, entrant)

    def close(self) -> None:
        """Begin no more games, and have the running ones ranked as they stand."""
        self.competition.finished_at = self.now
        self.competition.matches.filter(status="playing").update(due_at=self.now)

    def do_what_is_due(self) -> None:
        """One piece of each kind of stored work."""
        competition = self.competition
        if broadcast := competition.broadcasts.filter(due_at__lte=self.now).order_by("pk").first():
            self.announce.carry_on(broadcast)
        if division := competition.due_divisions.filter(due_at__lte=self.now).order_by("number").first():
            league.advance(self.schedule, division.number)

    def _take_results(self) -> None:
        """In the order in which the games ended. A match is decided once, so no result can count twice."""
        ended = Match.objects.filter(HAS_A_RESULT, competition=self.competition, due_at__isnull=False)
        matches = list(ended.order_by("game__finished_at", "game")[:RESULTS_AT_A_TIME])
        games = Game.objects.with_seats().in_bulk([match.game_id for match in matches])
        for match in matches:
            self._take_result(match, games[match.game_id])

    def _take_result(self, match: Match, game: Game) -> None:
        ranks = match.ranks_in(game)
        match.due_at = None
        self.schedule.decide(match, "played" if ranks else "void", ranks)
        for pk, seat in zip(match.seating, game.seating, strict=True):
            if seat.retired == "forfeited":
                self._note_forfeit(match, Entrant.objects.get(pk=pk), seat.account)
        self.format.follow_match(self.schedule, match)

    def _note_forfeit(self, match: Match, entrant: Entrant, player: Account | None) -> None:
        if entrant.account != player:
            return
        is_a_ladder = self.competition.format == "ladder"
        if entrant.is_in:
            incident = CompetitionIncident(what="forfeited", player=player, game_id=match.game_id)
            self.announce.record(incident, mail_to=[player if is_a_ladder else self.competition.organiser])
        if is_a_ladder and entrant.status in ("entered", "forfeited"):
            ladder.note_forfeit(match, entrant)

    def _watch_end_date(self) -> None:
        """Nobody could play in an outage, and a system clock that is set forward looks like one."""
        end = self.competition.rules.ends_at
        if end is None or end > self.now or self.schedule.is_closing:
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

    def announce_results(self) -> None:
        decided, self.schedule.decided = self.schedule.decided, []
        self.announce.results([match for match in decided if match.entrants])

    def _finish_if_over(self) -> None:
        competition = self.competition
        self.announce_results()
        if competition.status != "running":
            return
        is_closed = self.schedule.is_closing and not competition.matches.filter(status="playing").exists()
        if is_closed or self.format.is_played_out(competition):
            competition.status, competition.finished_at = "finished", self.now
            competition.entrants.filter(status="invited").delete()
            winner = tables.winner(competition)
            self.announce.proclaim(CompetitionIncident(what="finished", player=winner.account if winner else None))

    def _summarise(self) -> None:
        competition, since = self.competition, self.competition.summarised_at or self.now
        if self.now - since < SUMMARY_EVERY:
            return
        competition.summarised_at = self.now
        if competition.matches.undecided().exists() or competition.matches.filter(decided_at__gt=since).exists():
            self.announce.tell_everyone(CompetitionSummary(since))

    def _next_look(self) -> datetime | None:
        competition = self.competition
        times = [
            *competition.broadcasts.order_by("due_at").values_list("due_at", flat=True)[:1],
            *competition.due_divisions.order_by("due_at").values_list("due_at", flat=True)[:1],
        ]
        if competition.status == "running":
            times.append(self.now + LOOK_EVERY)
            if end := competition.rules.ends_at:
                times.append(end if end > self.now else self.now + LOOK_WHEN_OVERDUE)
        return min(times, default=None)

    def _commit(self) -> None:
        competition = self.competition
        self._finish_if_over()
        if competition.status == "running":
            self._summarise()
        competition.due_at = self._next_look()
        competition.version += 1
        competition.save_changes()
        if (competition.due_at and competition.due_at <= self.now) or due_matches(competition.pk).exists():
            wake("run_competitions")
        self.announce.write()


def require_status(competition: Competition, *statuses: str) -> None:
    is_closing = competition.status == "running" and competition.finished_at is not None
    status = "finished" if is_closing else competition.status
    if status not in statuses:
        code = "competition_not_open" if "open" in statuses else "competition_not_running"
        raise Problem(code, f"{competition} {_STATES[status]}.")


def due_matches(competition_id: str) -> QuerySet[Match]:
    return Match.objects.filter(competition=competition_id, due_at__lte=timezone.now())


def lock_row(competition_id: str) -> Competition:
    """Lock a competition's row. This lock is always taken before any game's."""
    found = Competition.objects.select_for_update(no_key=True).filter(pk=competition_id).first()
    if found is None:
        raise no_such_competition()
    return found


@contextmanager
def lock_competition(competition_id: str) -> Iterator[LockedCompetition]:
    """Lock a competition, and bring it up to date with its games and the calendar. Leaving commits.

    So the caller sees what waiting results lead to: a ladder's new order, a round that has begun, or the end.
    """
    with transaction.atomic():
        locked = LockedCompetition(lock_row(competition_id))
        if locked.competition.status == "running":
            locked._take_results()
            locked._watch_end_date()
            locked._finish_if_over()
        yield locked
        locked._commit()
