"""Holding a database to the secret key that it was made with."""

from django.utils.crypto import salted_hmac

from games.models import KeyFingerprint


def has_the_right_key() -> bool:
    """Whether this process has the database's key. The first process to use a database settles which that is."""
    if not KeyFingerprint.objects.exists():
        KeyFingerprint.objects.get_or_create(digest=_key_digest())
    return not KeyFingerprint.objects.exclude(digest=_key_digest()).exists()


def adopt_key() -> None:
    KeyFingerprint.objects.get_or_create(digest=_key_digest())
    KeyFingerprint.objects.exclude(digest=_key_digest()).delete()


def _key_digest() -> str:
    return salted_hmac("key print", "", algorithm="sha256").hexdigest()
