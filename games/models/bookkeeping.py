"""The server's own bookkeeping."""

from datetime import datetime, timedelta
from typing import Literal

from django.db import models
from django.utils import timezone

from games.models.base import choice_field

SHORTEST_OUTAGE = timedelta(seconds=10)

FaultName = Literal["relay", "bounces", "imap", "listener", "webhook"]
_SUMMARIES: dict[FaultName, str] = {
    "relay": "The mail server is not taking our mail.",
    "bounces": "All of our mail is bouncing.",
    "imap": "The IMAP mailbox cannot be read.",
    "listener": "The SMTP listener is not running.",
    "webhook": "The provider's webhook is being turned away.",
}


class Heartbeat(models.Model):
    """When some recurring work was last known to be done: the sweep, a purge, a backup, or reading replies."""

    name = models.CharField(primary_key=True, max_length=20)
    at = models.DateTimeField()
    steady_since = models.DateTimeField(null=True, help_text="The end of the latest outage.")
    deaf_since = models.DateTimeField(null=True, help_text="Set while replies cannot be read.")
    # After an outage every clock is read again, in the order of the games' ids. Null once that is done.
    clocks_read_to = models.CharField(max_length=10, null=True)  # noqa: DJ001

    @classmethod
    def last(cls, name: str) -> datetime | None:
        return cls.objects.filter(name=name).values_list("at", flat=True).first()

    @classmethod
    def note(cls, name: str, at: datetime) -> None:
        cls.objects.update_or_create(name=name, defaults={"at": at})

    def outages(self, since: datetime, now: datetime) -> list[tuple[datetime, datetime]]:
        """For the sweep's heartbeat: the outages that reach past `since`, with one that is not yet recorded."""
        outages = [(self.at, now)] if now - self.at > SHORTEST_OUTAGE else []
        if self.deaf_since:
            outages.append((self.deaf_since, now))
        if self.steady_since and self.steady_since > since:
            outages += Outage.objects.filter(end__gt=since).values_list("start", "end")
        return outages


class Outage(models.Model):
    """A time with no sweep, or in which replies could not be read. It does not count against anyone's clock."""

    start = models.DateTimeField()
    end = models.DateTimeField(db_index=True)


class Restore(models.Model):
    """A return to a backup. What happened between the two times is lost."""

    backup_made_at = models.DateTimeField()
    at = models.DateTimeField(default=timezone.now)


class MailFault(models.Model):
    """A fault of the host's that keeps mail from going out or coming in. The row is deleted when it ends."""

    OUTGOING = ("relay", "bounces")

    name: FaultName = choice_field(FaultName, primary_key=True, max_length=10)
    since = models.DateTimeField()
    cause = models.CharField(max_length=300)
    failures = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField(default=timezone.now)
    alerted = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.summary} {self.cause}"

    @property
    def summary(self) -> str:
        """The fault in words that anyone may read, unlike `cause`, which may quote an address."""
        return _SUMMARIES[self.name]


class QuotaUse(models.Model):
    """One use of a quota that must hold across restarts and processes."""

    key = models.CharField(max_length=64)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["key", "expires_at"], name="tally_by_key")]


class RefusedAddress(models.Model):
    """A digest of an address that refused invitations, and that a restore has lost. It waits for the address's row."""

    digest = models.CharField(primary_key=True, max_length=64)


class IdempotencyRecord(models.Model):
    """The first answer to a request with an `Idempotency-Key`, encrypted, since it may hold a token."""

    key = models.CharField(primary_key=True, max_length=64)
    sealed_answer = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)


class KeyFingerprint(models.Model):
    """A digest of the secret key that this database's sessions, codes and links were made with."""

    digest = models.CharField(primary_key=True, max_length=64)
