"""A seat's time bank runs while the game waits on it, except in outages, vacations and pauses."""

from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.conf import settings

from games.models import Game, Heartbeat, Seat

NO_TIME = timedelta()
LONGEST_BANK = timedelta(days=365)
CLAIM_PERIOD = timedelta(days=30)
MOST_SLEEP_IN_A_WAIT = timedelta(days=1)
SHORTEST_CLOCK_FOR_MAIL = timedelta(hours=1)
# Postfix's defaults, and Postmark's, whose waits are the longest of the three providers'.
_LONGEST_RETRY = {"listener": timedelta(minutes=75), "provider": timedelta(hours=6)}

Span = tuple[datetime, datetime]


class Unsettled(NamedTuple):
    """The part of a charge that falls after the last heartbeat, and so may yet prove to lie in an outage."""

    since: datetime
    time: timedelta


def charge(game: Game, seat: Seat, heartbeat: Heartbeat | None, until: datetime, now: datetime) -> Unsettled | None:
    """Take the time that has run up to `until` from the waiting seat."""
    if game.clock_since is None:
        return None
    # It lies ahead only if the system clock has been set back.
    game.clock_since = min(game.clock_since, now)
    since = min(game.clock_since, until)
    stopped = stops(game, seat, heartbeat, since, now)
    # A mail may have been received before the clock was last read, and then the difference goes back.
    game.time_left += running_time(since, game.clock_since, stopped) - running_time(since, until, stopped)
    settled, game.clock_since = max(game.clock_since, min(heartbeat.at, now) if heartbeat else now), now
    return Unsettled(settled, running_time(settled, now, stopped))


def defer(game: Game, unsettled: Unsettled) -> None:
    """Give back the unsettled part of a charge, for the next reading of the clock to take."""
    if game.clock_since:
        game.clock_since = unsettled.since
        game.time_left += unsettled.time


def stops(game: Game, seat: Seat, heartbeat: Heartbeat | None, since: datetime, now: datetime) -> list[Span]:
    """The outages, pause and vacations that reach past `since`."""
    stopped = _outages(game, heartbeat, since, now)
    if game.paused_until:
        stopped.append((since, game.paused_until))
    if seat.account and seat.account.vacation_until and seat.account.vacation_until > since:
        stopped += seat.account.vacations.filter(end__gt=since).values_list("start", "end")
    return stopped


def _outages(game: Game, heartbeat: Heartbeat | None, since: datetime, now: datetime) -> list[Span]:
    """Each with the time that whoever kept replies for us meanwhile may take to try again."""
    longest = _LONGEST_RETRY.get(settings.QUANTUM_REPLIES_COME_BY, NO_TIME)
    if game.options.clock.start < SHORTEST_CLOCK_FOR_MAIL.total_seconds():
        longest = NO_TIME
    outages = heartbeat.outages(since - longest, now) if heartbeat else []
    # The wait between tries doubles, from five minutes or so.
    return [(start, end + min(longest, 2 * (end - start) + timedelta(minutes=10))) for start, end in outages]


def running_time(since: datetime, until: datetime, stopped: list[Span]) -> timedelta:
    running = NO_TIME
    for start, end in sorted([*stopped, (until, until)]):
        running += max(NO_TIME, min(start, until) - since)
        since = max(since, end)
    return running


def pass_play(game: Game, coming: Seat | None, now: datetime) -> None:
    """End one wait and begin the next."""
    if leaving := game.waiting_seat:
        leaving.bank = max(NO_TIME, game.time_left - game.time_slept)
    game.wait_number += 1
    game.waiting_color = coming.color if coming else ""
    game.waiting_account_id = coming.account_id if coming else None
    game.autopilot = game.claimable = game.unreachable = False
    game.time_slept = NO_TIME
    game.deadline = game.credited_at = None
    game.clock_since = now if coming and coming.account_id else None
    if coming:
        gain = timedelta(seconds=game.options.clock.increment if leaving else 0)
        # A gift may have put the bank above the cap, and the cap does not take it away.
        game.time_left = game.reminded = max(
            coming.bank, min(coming.bank + gain, timedelta(seconds=game.options.clock.cap))
        )


def add_time(game: Game, seat: Seat, time: timedelta) -> None:
    if seat.color == game.waiting_color:
        game.time_left = min(LONGEST_BANK, max(NO_TIME, game.time_left) + time)
        game.claimable = False
    else:
        seat.bank = min(LONGEST_BANK, seat.bank + time)


def next_reminder(game: Game, seat: Seat) -> timedelta | None:
    """The longest lead time that is still to be sent in this wait."""
    leads = (timedelta(seconds=lead) for lead in (seat.account.reminders if seat.account else ()))
    return max((lead for lead in leads if lead < game.reminded), default=None)


def until_awake(game: Game, seat: Seat, runs_out: datetime) -> timedelta:
    """How far sleeping hours put a deadline off. It is limited in each wait, since the hours can be changed."""
    if seat.account is None or seat.account.sleeping_hours is None or game.claimable:
        return NO_TIME
    awake = seat.account.sleeping_hours.next_awake(runs_out, ZoneInfo(seat.account.time_zone))
    return min(awake - runs_out, MOST_SLEEP_IN_A_WAIT - game.time_slept)


def schedule(game: Game, heartbeat: Heartbeat | None, now: datetime) -> None:
    """Work out the deadline, and when the sweep must next look at it."""
    seat = game.waiting_seat
    if seat is None or game.clock_since is None:
        game.deadline = game.due_at = None
        return
    away_until = seat.account.vacation_until if seat.account else None
    caught_up = [end for _, end in _outages(game, heartbeat, now, now)]
    runs_out = max(filter(None, [now, game.paused_until, away_until, *caught_up])) + game.time_left
    if game.time_left > NO_TIME:
        game.deadline = runs_out + until_awake(game, seat, runs_out)
        game.due_at = runs_out - (next_reminder(game, seat) or NO_TIME)
    else:
        game.due_at = runs_out + CLAIM_PERIOD if game.claimable else now
