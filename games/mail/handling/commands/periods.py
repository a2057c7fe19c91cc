"""What a day or a period in a command comes to, by the clock and the sender's time zone."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from games.problems import Problem
from games.reader.times import DAY, Day, Period

_FARTHEST = 100 * 365 * DAY
_END_OF_DAY = time(23, 59, 30)


def seconds_of(period: Period, zone: str, now: datetime | None = None) -> int:
    """A day that is named is included."""
    seconds = period.seconds
    if period.until:
        now = now or timezone.now()
        try:
            day = period.until.after(now.astimezone(ZoneInfo(zone)).date())
        except ValueError:
            advice = "Write one like Friday, 25 March or 2027-03-25."
            raise Problem("invalid_request", f'"{period.until}" is not a day. {advice}') from None
        seconds = round(datetime.combine(day, _END_OF_DAY, ZoneInfo(zone)).timestamp() - now.timestamp())
    if not 0 < seconds < _FARTHEST:
        raise Problem("invalid_request", 'Give a time that lies a little ahead, such as "3 days" or "until Friday".')
    return seconds


def last_moment_of(day: Day, zone: str) -> datetime:
    now = timezone.now().replace(microsecond=0)
    return now + timedelta(seconds=seconds_of(Period(until=day), zone, now))
