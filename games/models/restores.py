"""What is kept of a return to a backup."""

from django.db import models
from django.utils import timezone


class Restore(models.Model):
    """A return to a backup. What happened between the two times is lost."""

    backup_made_at = models.DateTimeField()
    at = models.DateTimeField(default=timezone.now)


class RefusedAddress(models.Model):
    """A digest of an address that refused invitations, and that a restore has lost. It waits for the address's row."""

    digest = models.CharField(primary_key=True, max_length=64)
