from django.db import models


class QuotaUse(models.Model):
    """One use of a quota that must hold across restarts and processes."""

    key = models.CharField(max_length=64)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["key", "expires_at"], name="tally_by_key")]
