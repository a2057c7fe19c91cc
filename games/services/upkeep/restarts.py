"""Taking up work again when the server has been stopped."""

from django.utils import timezone

from games.models import Game, InboundMail, Mail, MailFault
from games.services.clocks import outages


def resume() -> None:
    """Give the clocks back the time that was lost, and do now what the last process held or had put off."""
    outages.beat(restarted=True)
    now = timezone.now()
    Game.objects.filter(bot_due_at__gt=now).update(bot_due_at=now)
    InboundMail.objects.filter(due_at__gt=now).update(due_at=now)
    Mail.objects.filter(due_at__gt=now, ready_at__lte=now, undeliverable=False).make_due()
    # The host may have raised the limit.
    Mail.objects.unsent().filter(fate="waits_for_share").update(due_at=now, ready_at=now)
    MailFault.objects.update(retry_at=now)
