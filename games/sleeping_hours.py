"""The hours of each night in which a player's deadlines do not fall."""

from datetime import UTC, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct

LONGEST_SLEEP = timedelta(hours=12)

ClockTime = Annotated[
    str, Meta(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$", max_length=5, description="Such as `23:30`.")
]


class SleepingHours(Struct, frozen=True, forbid_unknown_fields=True):
    """In your own time zone, and 12 hours at most. A deadline that would fall in them moves to their end."""

    start: ClockTime
    end: ClockTime

    @property
    def length(self) -> timedelta:
        start, end = (datetime.combine(datetime.min, time.fromisoformat(each)) for each in (self.start, self.end))  # noqa: DTZ901
        return (end - start) % timedelta(days=1)

    def covers(self, moment: datetime, zone: ZoneInfo) -> bool:
        now = f"{moment.astimezone(zone):%H:%M}"
        return self.start <= now < self.end if self.start < self.end else not self.end <= now < self.start

    def next_awake(self, moment: datetime, zone: ZoneInfo) -> datetime:
        """This moment, or the end of the sleep that it falls in."""
        moment = moment.astimezone(UTC)
        # Stepping through real minutes is right for an hour that daylight saving skips or repeats.
        while self.covers(moment, zone):
            moment = moment.replace(second=0, microsecond=0) + timedelta(minutes=1)
        return moment
