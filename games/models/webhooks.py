from django.db import models
from django.utils import timezone

from games.models.accounts import Account


class Webhook(models.Model):
    """An address that is sent its owner's feed, in order."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="webhooks")
    url = models.CharField(max_length=2000)
    secret = models.CharField(max_length=100)
    enabled = models.BooleanField(default=True)
    cursor = models.BigIntegerField(default=0, help_text="The last feed item that was delivered.")
    failures = models.PositiveIntegerField(default=0)
    failing_since = models.DateTimeField(null=True)
    not_before = models.DateTimeField(default=timezone.now, help_text="The next try, or a lease's end.")
    created_at = models.DateTimeField(default=timezone.now)


class WebhookDelivery(models.Model):
    """One try."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    event_id = models.CharField(max_length=40)
    event_type = models.CharField(max_length=20)
    status = models.PositiveSmallIntegerField(null=True)
    error = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
