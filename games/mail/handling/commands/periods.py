"""What a day or a period in a command comes to, by the clock and the sender's time zone."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from msgspec.structs import replace

from games.problems import Problem
from games.reader import commands
from games.reader.commands import Command
from games.reader.times import DAY, Day, Period

_FARTHEST = 100 * 365 * DAY
_END_OF_DAY = time(23, 59, 30)


def seconds_of(period: Period, zone: str, now: datetime | None = None) -> int:
    """A day that is named is included."""
    seconds = period.seconds
    if period.until:
        now = now or timezone.now()
        day = _date_of(period.until, zone, now)
        seconds = round(datetime.combine(day, _END_OF_DAY, ZoneInfo(zone)).timestamp() - now.timestamp())
    if not 0 < seconds < _FARTHEST:
        raise Problem("invalid_request", 'Give a time that lies a little ahead, such as "3 days" or "until Friday".')
    return seconds


def _date_of(day: Day, zone: str, now: datetime) -> date:
    try:
        return day.after(now.astimezone(ZoneInfo(zone)).date())
    except ValueError:
        advice = "Write one like Friday, 25 March or 2027-03-25."
        raise Problem("invalid_request", f'"{day}" is not a day. {advice}') from None


def with_its_date(command: Command | None, zone: str) -> Command | None:
    """For a command that waits for a yes, since by then "tomorrow" or "Tuesday" may be another day."""

    def dated(day: Day) -> Day:
        found = _date_of(day, zone, timezone.now())
        return Day(found.day, found.month, found.year)

    match command:
        case commands.Vacation(Period(until=Day() as day)) | commands.Pause(Period(until=Day() as day)):
            return replace(command, period=Period(until=dated(day)))
        case commands.EndDate(last_day=Day() as day) | commands.NewCompetition(last_day=Day() as day):
            return replace(command, last_day=dated(day))
    return command


def last_moment_of(day: Day, zone: str) -> datetime:
    now = timezone.now().replace(microsecond=0)
    return now + timedelta(seconds=seconds_of(Period(until=day), zone, now))
