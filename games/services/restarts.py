"""Taking up work again when the whole server has been stopped."""

from django.utils import timezone

from games.models import Game, Mail
from games.services import uptime


def resume() -> None:
    """Give the clocks back the time that was lost, and do now what the last process held or had put off."""
    uptime.beat(restarted=True)
    now = timezone.now()
    Game.objects.filter(bot_due_at__gt=now).update(bot_due_at=now)
    # A restart is what follows a mended mail setting.
    Mail.objects.filter(due_at__gt=now, failures__gt=0).update(due_at=now)
