"""Taking up work again when the server has been stopped."""

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Game, InboundMail, KeyPrint, Mail
from games.services import uptime


def resume() -> None:
    """Give the clocks back the time that was lost, and do now what the last process held or had put off."""
    uptime.beat(restarted=True)
    now = timezone.now()
    Game.objects.filter(bot_due_at__gt=now).update(bot_due_at=now)
    InboundMail.objects.filter(due_at__gt=now).update(due_at=now)
    Mail.objects.filter(due_at__gt=now).exclude(kind="digest", failures=0).update(due_at=now)


def has_the_right_key() -> bool:
    """The first process to use a database settles which secret key goes with it."""
    if not KeyPrint.objects.exists():
        KeyPrint.objects.get_or_create(digest=_key_digest())
    return not KeyPrint.objects.exclude(digest=_key_digest()).exists()


def adopt_key() -> None:
    KeyPrint.objects.get_or_create(digest=_key_digest())
    KeyPrint.objects.exclude(digest=_key_digest()).delete()


def _key_digest() -> str:
    return salted_hmac("key print", "", algorithm="sha256").hexdigest()
