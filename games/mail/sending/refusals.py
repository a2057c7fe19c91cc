"""Deciding whether a refusal is about one mail or about all of them.

Relays word their own faults as if the recipient were to blame, so the words settle nothing. A refusal is put down to
the one mail only when the relay has just taken another recipient, or another mail.
"""

import logging
from datetime import timedelta

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from games.mail.sending.transport import Refused, RelayDown, Transport
from games.models import Address, Mail
from games.services.accounts import undelivered_mail
from games.services.notifications import mail_faults

logger = logging.getLogger(__name__)

# Greylisting and the like pass within this time.
PASSING = timedelta(hours=1)
_WITNESSES = 3


def note(mail: Mail, refusal: Refused) -> None:
    """Record a refusal that is about this mail alone."""
    logger.warning("The mail server refused mail %s: %s", mail.pk, refusal)
    cause = f"The mail server said: {refusal}"
    if refusal.is_permanent or timezone.now() - mail.ready_at > PASSING:
        undelivered_mail.note_failure(mail, cause, address_is_gone=refusal.address_is_gone)
    else:
        put_off(mail, cause)


def put_off(mail: Mail, cause: str) -> None:
    """Try a mail again soon, and blame nobody."""
    wait = timedelta(seconds=2 ** min(mail.failures + 2, 12))
    undelivered_mail.retry_later(mail, cause, wait, undeliverable=mail.undeliverable)


def takes_others(transport: Transport, mail: Mail) -> bool:
    """Ask the relay whether it would take mail for other players. Nothing is sent to them."""
    players = Address.objects.filter(is_main=True, account__is_active=True).exclude(email=mail.sent_to)
    likeliest = players.order_by(F("failing_since").asc(nulls_first=True), "pk").values_list("email", flat=True)
    # Our own mailbox is the last resort, since a relay that refuses to relay still takes mail for its own domain.
    return any(map(transport.would_take, likeliest[:_WITNESSES] or [settings.QUANTUM_MAIL_ADDRESS]))


def back_off(tried: list[Mail], error: RelayDown | Refused) -> None:
    """Have all mail wait. What was just tried waits longer, so that one bad mail cannot keep the rest behind it."""
    logger.warning("The mail server cannot be used, so mail waits: %s", error)
    retry_at, now = mail_faults.report("relay", str(error)).retry_at, timezone.now()
    fate = "waits_for_relay"
    Mail.objects.filter(due_at__lte=now).exclude(fate=fate).update(fate=fate)
    for mail in tried:
        Mail.objects.filter(pk=mail.pk, status="pending").update(
            due_at=retry_at + (retry_at - now) * isinstance(error, Refused), failures=mail.one_more_failure, fate=fate
        )
