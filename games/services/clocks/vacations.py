"""Time away from every game at once, out of a yearly budget. The player's clocks stand still."""

from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.models import Account, Game
from games.news import Notice, NoticeKind
from games.problems import Problem
from games.services import journal, quotas
from games.services.gameplay.locking import lock_game
from games.words import duration

YEARLY_BUDGET = timedelta(days=30)


def budget_left(account: Account) -> timedelta:
    """A vacation counts toward the calendar year, in UTC, in which it begins."""
    taken = account.vacations.filter(start__year=timezone.now().year)
    return YEARLY_BUDGET - sum((vacation.end - vacation.start for vacation in taken), timedelta())


@transaction.atomic
def begin_vacation(*, account: Account, seconds: int) -> None:
    _lock(account)
    if account.away_until:
        raise Problem("already_away", "You are already on vacation; end that one first.")
    if seconds > (left := budget_left(account).total_seconds()):
        raise Problem("no_time_left", f"You have {duration(left)} of vacation left this year.")
    quotas.VACATIONS.spend(account.pk)
    now = timezone.now()
    vacation = account.vacations.create(start=now, end=now + timedelta(seconds=seconds))
    _set_end(account, vacation.end, seconds)


@transaction.atomic
def end_vacation(*, account: Account) -> None:
    """Come back early. The rest returns to the budget."""
    _lock(account)
    now = timezone.now()
    if account.vacations.filter(end__gt=now).update(end=now):
        _set_end(account, now)


def _lock(account: Account) -> None:
    account.refresh_from_db(from_queryset=Account.objects.select_for_update(no_key=True))


def _set_end(account: Account, end: datetime, seconds: int | None = None) -> None:
    account.vacation_until = end
    account.save(update_fields=["vacation_until"])
    journal.note("vacation_set", account, int(end.timestamp()))
    # Should the announcements be cut short, the sweep still brings these deadlines up to date.
    Game.objects.waiting_on(account).recheck_clocks()
    transaction.on_commit(partial(_announce, account, seconds))


def _announce(account: Account, seconds: int | None) -> None:
    until = account.vacation_until if seconds else None
    for game_id in account.seats.filter(game__status="playing", retired="").values_list("game_id", flat=True):
        with lock_game(game_id) as locked:
            seat = locked.game.require_seat(account)
            what: NoticeKind = "vacation_began" if until else "vacation_ended"
            notice = Notice(game=game_id, what=what, player=seat.color, seconds=seconds, until=until)
            locked.record(notice, mail_to=locked.game.other_people(seat))
