"""Limits that guard people's mailboxes and accounts. They are counted in the database, so they always hold."""

from datetime import timedelta
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from django.utils import timezone

from games.models import Tally
from games.problems import Problem
from games.words import duration


class Allowance(NamedTuple):
    what: str
    most: int
    period: timedelta

    def spend(self, who: object) -> None:
        """Count one use, or raise `rate_limited`."""
        now = timezone.now()
        key = sha256(f"{self.what}:{self.period}:{who}".encode()).hexdigest()
        uses = Tally.objects.filter(key=key, expires_at__gt=now).order_by("-expires_at")
        if oldest := uses[self.most - 1 : self.most].first():
            wait = ceil((oldest.expires_at - now).total_seconds())
            limit = f"{self.most} {self.what} in {duration(self.period.total_seconds())}"
            raise Problem("rate_limited", f"The limit is {limit}. Try again in {duration(wait)}.", retry_after=wait)
        Tally.objects.create(key=key, expires_at=now + self.period)


HOUR, DAY = timedelta(hours=1), timedelta(days=1)

CODES_AN_HOUR = Allowance("codes for an address", 10, HOUR)
CODES_A_DAY = Allowance("codes for an address", 30, DAY)
INVITATIONS_BY_ADDRESS = Allowance("invitations by address", 50, DAY)
INVITATIONS_BY_NAME = Allowance("invitations by name", 2000, DAY)
NEW_ADDRESSES = Allowance("new addresses", 20, DAY)
MESSAGES = Allowance("messages in a game", 120, HOUR)
LAST_WORDS = Allowance("messages after a game's end", 20, DAY)
NOTICES = Allowance("proposals and gifts of time in a game", 30, DAY)
VACATIONS = Allowance("vacations", 10, DAY)
