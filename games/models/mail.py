import secrets
from typing import Any

from django.db import models
from django.utils import timezone

from games.models.accounts import Account, Address
from games.models.games import Game


def new_message_key() -> str:
    return secrets.token_hex(16)


class Mail(models.Model):
    """A row of the outbox. It is written with the change that it tells of, and put into words when it is sent."""

    # A kind of news, or "sign_in", "new_address" and the mail door's own kinds.
    kind = models.CharField(max_length=20)
    data: "models.JSONField[dict[str, Any], dict[str, Any]]" = models.JSONField(default=dict)
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="mail_sent")
    # Null stands for the account's main address at the time of sending.
    address = models.ForeignKey(Address, models.CASCADE, null=True, related_name="mail_sent")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="mail_sent")
    wait = models.PositiveIntegerField(null=True, help_text="`Game.wait` when the row was written.")
    message_key = models.CharField(max_length=32, default=new_message_key, unique=True)

    # pending, sent, dropped (no longer true, or unwanted), or failed (it could not be sent)
    status = models.CharField(max_length=10, default="pending")
    fate = models.CharField(max_length=300, blank=True)
    failures = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="The next try, or a lease's end.")
    sent_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "mail"
        indexes = [models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="mail_due")]


class InboundMail(models.Model):
    """A message as it arrived, stored before it is acknowledged."""

    raw = models.BinaryField()
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="mail_received")
    fate = models.CharField(max_length=300, blank=True)
    received_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="Null once it has been dealt with.")

    class Meta:
        verbose_name_plural = "inbound mail"
        indexes = [models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="inbound_due")]
