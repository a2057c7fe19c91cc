"""The one function behind every way in."""

from collections.abc import Callable
from datetime import datetime
from typing import ParamSpec, TypeVar

from django.db import close_old_connections, transaction
from django.utils import timezone

from games.mail import addressing
from games.mail.reading import storable
from games.mail.reading.limits import MOST_BYTES
from games.mail.receiving.answered_mail import reply_address_of
from games.models import InboundMail
from games.models.batch import insert
from games.problems import Problem
from games.services.accounts import addresses
from games.services.notifications import reply_addresses
from games.services.quotas import HOUR, Quota
from games.services.workers import wake

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Anyone can write to the bare mailbox, so it has limits of its own, and a flood there holds up no reply.
MOST_BYTES_WITH_NO_TOKEN = 1_000_000
TO_THE_MAILBOX = Quota("mails to the mailbox", 300, HOUR)
TO_A_REPLY_ADDRESS = Quota("mails to a reply address", 200, HOUR)


def is_deliverable(recipient: str, sender: str) -> bool:
    """An unknown reply address is taken from a player, so that they can be sent one that works."""
    tag = addressing.tag_of(recipient)
    if not tag:
        return tag == ""
    return bool(reply_addresses.id_of(tag)) or addresses.is_known(storable(sender).lower())


@transaction.atomic
def store(raw: bytes, *, sender: str | None, recipient: str, received_at: datetime | None = None) -> None:
    """`sender` and `recipient` are the envelope's. When this returns, the message survives a crash."""
    _store(raw, sender, recipient, reply_address_of(raw, recipient), received_at)


@transaction.atomic
def store_within_limits(raw: bytes, *, sender: str | None, recipients: list[str], cut: bool = False) -> None:
    """For mail that is pushed at us. Raises `rate_limited`, or `too_large` unless it may be `cut`."""
    ours = sorted({addressing.with_tag(addressing.tag_of(recipient) or "") for recipient in recipients})
    found = {recipient: reply_address_of(raw, recipient) for recipient in ours}
    # "Reply to all" names the mailbox beside the reply address, which sorts before it.
    known = [each for each in ours if found[each] and addressing.tag_of(each)]
    for recipient in known or ours[:1]:
        used = found[recipient]
        most = MOST_BYTES if used else MOST_BYTES_WITH_NO_TOKEN
        if len(raw) > most and not cut:
            raise Problem("too_large", f"A mail to this address is at most {most:,} bytes.")
        (TO_A_REPLY_ADDRESS if used else TO_THE_MAILBOX).spend(used or "")
        _store(raw[: most + 1], sender, recipient, used)


def _store(
    raw: bytes, sender: str | None, recipient: str, used: int | None, received_at: datetime | None = None
) -> None:
    row = InboundMail(
        raw=raw,
        envelope_sender=None if sender is None else storable(sender)[:320],
        envelope_recipient=storable(recipient).lower()[:320],
        reply_address_id=used,
        received_at=min(received_at or timezone.now(), timezone.now()),
    )
    insert(row)
    wake("play_mail")


def on_own_connection(work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    """Run some work and give its database connection back, which Django and Celery do only for their own threads."""
    try:
        return work(*args, **kwargs)
    finally:
        close_old_connections()
