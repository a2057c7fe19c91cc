"""The sweep finds work that is due and wakes a worker for it. It is why a lost Celery message loses nothing."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import Address, FeedItem, Game, InboundMail, Mail, MailedCode, Receipt, Tally, WebhookDelivery
from games.services import feed, uptime, webhooks
from games.services.wake import wake

RECEIPTS_KEPT = timedelta(days=1)
DELIVERIES_KEPT = timedelta(days=14)


def sweep() -> None:
    uptime.beat()
    now = timezone.now()
    if InboundMail.objects.filter(due_at__lte=now).exists():
        wake("play_mail")
    if Game.objects.filter(due_at__lte=now).exists():
        wake("run_clocks")
    if Game.objects.filter(bot_due_at__lte=now).exists():
        wake("move_bots")
    if Mail.objects.filter(due_at__lte=now).exists():
        wake("send_mail")
    if webhooks.due().exists():
        wake("deliver_webhooks")


def purge() -> None:
    """Drop bookkeeping that has expired. Games are never purged."""
    now = timezone.now()
    Tally.objects.filter(expires_at__lt=now).delete()
    MailedCode.objects.filter(expires_at__lt=now).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    Receipt.objects.filter(created_at__lt=now - RECEIPTS_KEPT).delete()
    FeedItem.objects.filter(created_at__lt=now - feed.KEPT).delete()
    WebhookDelivery.objects.filter(created_at__lt=now - DELIVERIES_KEPT).delete()
    # Anyone can type any address into the sign-in form, and that is no reason to keep it.
    unflagged = Address.objects.filter(account=None, may_sign_up=False, refuses_invitations=False, paused_at=None)
    unflagged.filter(codes=None, invitations=None, mail_sent=None, aliases=None).delete()
