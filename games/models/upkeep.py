"""The server's own bookkeeping."""

from django.db import models
from django.utils import timezone


class Pulse(models.Model):
    """When some recurring work was last known to be done: "sweep", or "imap" for the start of a finished poll."""

    name = models.CharField(primary_key=True, max_length=20)
    at = models.DateTimeField()
    steady_since = models.DateTimeField(null=True, help_text="The end of the latest outage.")


class Outage(models.Model):
    """A time with no sweep. It does not count against anyone's clock."""

    start = models.DateTimeField()
    end = models.DateTimeField(db_index=True)


class Tally(models.Model):
    """One use of an allowance that must hold across restarts and processes."""

    key = models.CharField(max_length=64)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["key", "expires_at"], name="tally_by_key")]


class Receipt(models.Model):
    """The first answer to a request with an `Idempotency-Key`, sealed with that key, since it may hold a token."""

    key = models.CharField(primary_key=True, max_length=64)
    sealed_answer = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)


class KeyPrint(models.Model):
    """A digest of the secret key that this database's sessions, codes and links were made with."""

    digest = models.CharField(primary_key=True, max_length=64)
