"""The server's own bookkeeping."""

from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

SHORTEST_OUTAGE = timedelta(seconds=10)


class Heartbeat(models.Model):
    """When some recurring work was last known to be done: "sweep", or "imap" for the start of a finished poll."""

    name = models.CharField(primary_key=True, max_length=20)
    at = models.DateTimeField()
    steady_since = models.DateTimeField(null=True, help_text="The end of the latest outage.")

    @classmethod
    def last(cls, name: str) -> datetime | None:
        return cls.objects.filter(name=name).values_list("at", flat=True).first()

    def outages(self, since: datetime, now: datetime) -> list[tuple[datetime, datetime]]:
        """For the sweep's heartbeat: the outages that reach past `since`, with one that is not yet recorded."""
        outages = [(self.at, now)] if now - self.at > SHORTEST_OUTAGE else []
        if self.steady_since and self.steady_since > since:
            outages += Outage.objects.filter(end__gt=since).values_list("start", "end")
        return outages


class Outage(models.Model):
    """A time with no sweep. It does not count against anyone's clock."""

    start = models.DateTimeField()
    end = models.DateTimeField(db_index=True)


class Restore(models.Model):
    """A return to a backup. What happened between the two times is lost."""

    backup_made_at = models.DateTimeField()
    at = models.DateTimeField(default=timezone.now)


class QuotaUse(models.Model):
    """One use of a quota that must hold across restarts and processes."""

    key = models.CharField(max_length=64)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["key", "expires_at"], name="tally_by_key")]


class IdempotencyRecord(models.Model):
    """The first answer to a request with an `Idempotency-Key`, encrypted, since it may hold a token."""

    key = models.CharField(primary_key=True, max_length=64)
    sealed_answer = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)


class KeyFingerprint(models.Model):
    """A digest of the secret key that this database's sessions, codes and links were made with."""

    digest = models.CharField(primary_key=True, max_length=64)
