from django.db import models
from django.utils import timezone


class IdempotencyRecord(models.Model):
    """The first answer to a request with an `Idempotency-Key`, encrypted, since it may hold a token."""

    key = models.CharField(primary_key=True, max_length=64)
    sealed_answer = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
