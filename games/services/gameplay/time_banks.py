"""A seat's time bank runs while the game waits on it, except in outages, vacations and pauses."""

from datetime import datetime, timedelta
from typing import NamedTuple

from games.models import Game, Heartbeat, Seat

NO_TIME = timedelta()
LONGEST_BANK = timedelta(days=365)
CLAIM_PERIOD = timedelta(days=30)


class Unsettled(NamedTuple):
    """The part of a charge that falls after the last heartbeat, and so may yet prove to lie in an outage."""

    since: datetime
    time: timedelta


def charge(game: Game, seat: Seat, heartbeat: Heartbeat | None, until: datetime, now: datetime) -> Unsettled | None:
    """Take the time that has run up to `until` from the waiting seat."""
    if game.clock_since is None:
        return None
    since = min(game.clock_since, until)
    stops = heartbeat.outages(since, now) if heartbeat else []
    if game.paused_until:
        stops.append((since, game.paused_until))
    if seat.account and seat.account.vacation_until and seat.account.vacation_until > since:
        stops += seat.account.vacations.filter(end__gt=since).values_list("start", "end")
    # A mail may have been received before the clock was last read, and then the difference goes back.
    game.time_left += _running_time(since, game.clock_since, stops) - _running_time(since, until, stops)
    settled, game.clock_since = max(game.clock_since, min(heartbeat.at, now) if heartbeat else now), now
    return Unsettled(settled, _running_time(settled, now, stops))


def defer(game: Game, unsettled: Unsettled) -> None:
    """Give back the unsettled part of a charge, for the next reading of the clock to take."""
    if game.clock_since:
        game.clock_since = unsettled.since
        game.time_left += unsettled.time


def _running_time(since: datetime, until: datetime, stops: list[tuple[datetime, datetime]]) -> timedelta:
    running = NO_TIME
    for start, end in sorted([*stops, (until, until)]):
        running += max(NO_TIME, min(start, until) - since)
        since = max(since, end)
    return running


def pass_play(game: Game, coming: Seat | None, now: datetime) -> None:
    """End one wait and begin the next."""
    if leaving := game.waiting_seat:
        leaving.bank = max(NO_TIME, game.time_left)
    game.wait_number += 1
    game.waiting_color = coming.color if coming else ""
    game.waiting_account_id = coming.account_id if coming else None
    game.autopilot = game.claimable = False
    game.grace_given = NO_TIME
    game.deadline = None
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


def schedule(game: Game, now: datetime) -> None:
    """Work out the deadline, and when the sweep must next look at it."""
    seat = game.waiting_seat
    if seat is None or game.clock_since is None:
        game.deadline = game.due_at = None
        return
    away_until = seat.account.vacation_until if seat.account else None
    runs_out = max(filter(None, [now, game.paused_until, away_until])) + game.time_left
    if game.time_left > NO_TIME:
        game.deadline = runs_out
        game.due_at = runs_out - (next_reminder(game, seat) or NO_TIME)
    else:
        game.due_at = runs_out + CLAIM_PERIOD if game.claimable else now
