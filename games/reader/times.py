"""Days and lengths of time, as they are said. What they come to depends on the clock, which the reader never sees."""

import calendar
from datetime import date, timedelta

from msgspec import Struct

MINUTE, HOUR, DAY = 60, 3600, 86400
_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}


class Day(Struct, frozen=True, omit_defaults=True):
    """A date, the next such day of the week or month, or with nothing given tomorrow."""

    day: int = 0
    month: int = 0
    year: int = 0
    weekday: int | None = None

    def after(self, today: date) -> date:
        """Raises a `ValueError` if the calendar has no such day."""
        if self.weekday is not None:
            return today + timedelta(days=(self.weekday - today.weekday() - 1) % 7 + 1)
        if not (self.day or self.month):
            return today + timedelta(days=1)
        if not self.month:
            is_next_month = self.day < today.day
            return (today.replace(day=1) + timedelta(days=31 * is_next_month)).replace(day=self.day)
        has_passed = (self.month, self.day) < (today.month, today.day)
        return date(self.year or today.year + has_passed, self.month, self.day)

    def __str__(self) -> str:
        if self.weekday is not None:
            return calendar.day_name[self.weekday]
        if not self.month:
            return f"the {self.day}{_ORDINAL_ENDINGS.get(self.day, 'th')}" if self.day else "tomorrow"
        month = calendar.month_name[self.month] if 1 <= self.month <= 12 else f"of month {self.month}"
        return f"{self.day} {month} {self.year or ''}".strip()


class Period(Struct, frozen=True, omit_defaults=True):
    """A length, or the time up to the end of a day."""

    seconds: int = 0
    until: Day | None = None
