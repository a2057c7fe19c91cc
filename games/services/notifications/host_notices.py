"""Telling the host of something that needs them."""

import logging

from django.conf import settings
from django.db import transaction

from games.models import Account, Address
from games.outgoing import kinds
from games.services.notifications.outbox import queue_mail
from games.services.quotas import DAY, Quota

logger = logging.getLogger(__name__)

_ON_ONE_SUBJECT = Quota("notices to the host on one subject", 1, DAY)


@transaction.atomic
def tell(headline: str, text: str) -> None:
    """Log it and mail it, unless that was done for this headline in the past day."""
    if not _ON_ONE_SUBJECT.try_to_spend(headline):
        return
    logger.warning("%s. %s", headline, text)
    mail_host(kinds.HostNotice(headline, text))


def mail_host(content: kinds.HostNotice | kinds.MailFault) -> None:
    """Mail each admin, and the address that the host gave `quantum setup`."""
    admins = list(Account.objects.filter(is_staff=True, is_active=True))
    for admin in admins:
        queue_mail(content, account=admin)
    if settings.QUANTUM_HOST_ADDRESS:
        address = Address.objects.get_or_create(email=settings.QUANTUM_HOST_ADDRESS)[0]
        if address.account not in admins:
            queue_mail(content, account=address.account, address=address)
