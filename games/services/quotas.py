"""Limits that guard people's mailboxes and accounts. They are counted in the database, so they always hold."""

from datetime import datetime, timedelta
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from django.db.models import Func, QuerySet
from django.utils import timezone

from games.models import QuotaUse
from games.models.batch import insert
from games.models.compiled import compiled
from games.problems import Problem
from games.words import duration


class Quota(NamedTuple):
    what: str
    most: int
    period: timedelta

    def spend(self, who: object) -> None:
        """Count one use, or raise `rate_limited`."""
        now = timezone.now()
        key = sha256(f"{self.what}:{self.period}:{who}".encode()).hexdigest()
        if _uses(key, now)[0] >= self.most:
            expiries = QuotaUse.objects.filter(key=key).order_by("-expires_at").values_list("expires_at", flat=True)
            wait = ceil((max(expiries[self.most - 1 : self.most], default=now) - now).total_seconds())
            limit = f"{self.most} {self.what} in {duration(self.period.total_seconds())}"
            raise Problem("rate_limited", f"The limit is {limit}. Try again in {duration(wait)}.", retry_after=wait)
        insert(QuotaUse(key=key, expires_at=now + self.period))

    def try_to_spend(self, who: object) -> bool:
        try:
            self.spend(who)
        except Problem:
            return False
        return True


@compiled
def _uses(key: str, now: datetime) -> QuerySet[QuotaUse, int]:
    uses = QuotaUse.objects.filter(key=key, expires_at__gt=now)
    return uses.annotate(count=Func("pk", function="COUNT")).values_list("count", flat=True)


HOUR, DAY = timedelta(hours=1), timedelta(days=1)

CODES_AN_HOUR = Quota("codes for an address", 10, HOUR)
CODES_A_DAY = Quota("codes for an address", 30, DAY)
INVITATIONS_BY_ADDRESS = Quota("invitations by address", 50, DAY)
INVITATIONS_BY_NAME = Quota("invitations by name", 2000, DAY)
SIGN_INS_BY_LINK = Quota("sign-ins by one game's link", 30, DAY)
SIGN_INS_BY_COMPETITION = Quota("sign-ins by one competition's link", 200, DAY)
NEW_ADDRESSES = Quota("new addresses", 20, DAY)
MESSAGES = Quota("messages in a game", 120, HOUR)
MESSAGES_AFTER_THE_END = Quota("messages after a game's end", 20, DAY)
NOTICES = Quota("proposals and gifts of time in a game", 30, DAY)
RENAMES = Quota("changes of name", 10, DAY)
COMPETITIONS = Quota("new competitions", 30, DAY)
JOININGS = Quota("entries to one competition", 10, DAY)
END_DATES = Quota("changes of an end date", 5, DAY)
RULINGS = Quota("rulings in a competition", 500, DAY)
ANNOUNCEMENTS = Quota("announcements in a competition", 5, DAY)
COMPETITION_MESSAGES = Quota("messages in a competition", 50, DAY)
CHALLENGES = Quota("challenges on a ladder", 100, DAY)
VACATIONS = Quota("vacations", 10, DAY)
REVIEWS = Quota("new reviews", 50, DAY)
CONSENTS = Quota("sign-ins to apps", 100, DAY)
USER_CODES = Quota("tries at a device's code", 60, HOUR)
