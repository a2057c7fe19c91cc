from django.db import models


class KeyFingerprint(models.Model):
    """A digest of the secret key that this database's sessions, codes and links were made with."""

    digest = models.CharField(primary_key=True, max_length=64)
