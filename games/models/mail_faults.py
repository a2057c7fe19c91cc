from typing import Literal

from django.db import models
from django.utils import timezone

from games.models.base import choice_field

FaultName = Literal["relay", "bounces", "imap", "listener", "webhook"]
_SUMMARIES: dict[FaultName, str] = {
    "relay": "The mail server is not taking our mail.",
    "bounces": "All of our mail is bouncing.",
    "imap": "The IMAP mailbox cannot be read.",
    "listener": "The SMTP listener is not running.",
    "webhook": "The provider's webhook is being turned away.",
}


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
