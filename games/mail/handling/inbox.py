"""Playing the stored messages, each player's in order. A message's effect and its answer are one commit."""

import logging
from datetime import datetime, timedelta
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.mail.handling import follow_ups, preparing, senders
from games.mail.handling.parsed_mail import ParsedMail, read
from games.models import InboundMail
from games.models.compiled import compiled, compiled_update
from games.models.mail import ReplyAddress
from games.outgoing.answers import Answer
from games.outgoing.parts import Paragraph
from games.services import fair_share
from games.services.accounts.display_names import DELETED_NAME
from games.services.notifications import reply_addresses
from games.services.notifications.outbox import queue_mail

logger = logging.getLogger(__name__)

MOST_FAILURES = 8
LARGEST_KEPT = 1_000_000
KEPT_OF_A_STRANGERS = 10_000
_NOTED = ("account_id", "game_id", "wait_number", "sender", "subject", "fingerprint", "fate")


def play_mail() -> None:
    for pk in fair_share.in_turn("reading", _due):
        for row in _unplayed(pk):
            _try_to_play(row)
    follow_ups.follow_up()


def _due() -> list[tuple[str, int]]:
    """Anyone can forge a sender, so only a reply address shows who pays for a message."""
    return [
        (fair_share.known_by(reader or owner, address if is_invited else None), pk)
        for _, pk, reader, owner, address, is_invited in sorted(_due_by(timezone.now()))
    ]


@compiled
def _due_by(now: datetime) -> QuerySet[InboundMail, Any]:
    """Asked to sort them, SQLite would read every stored message through the index of `received_at`."""
    due = InboundMail.objects.filter(due_at__lte=now)
    address = "reply_address__address"
    return due.values_list(
        "received_at", "pk", "reply_address__mail__account", f"{address}__account", address, f"{address}__may_sign_up"
    )


@compiled
def _unplayed(pk: int) -> QuerySet[InboundMail]:
    return InboundMail.objects.filter(pk=pk, due_at__isnull=False)


@compiled
def _lock_if_unplayed(pk: int) -> QuerySet[InboundMail, int]:
    return InboundMail.objects.select_for_update().filter(pk=pk, due_at__isnull=False).values_list("pk", flat=True)


@compiled_update
def _note_played(pk: int, **fields: object) -> tuple[QuerySet[InboundMail], dict[str, object]]:
    return InboundMail.objects.filter(pk=pk), {"due_at": None, **fields}


@compiled
def _delivered_as(fingerprint: str) -> QuerySet[InboundMail, int]:
    return InboundMail.objects.filter(fingerprint=fingerprint).values_list("pk", flat=True)


def _try_to_play(row: InboundMail) -> None:
    try:
        used = _reply_address_of(row)
        parsed = read(row, bytes(used.wording) if used else b"")
        if used:
            # A mailbox whose clock is slow must not put time back on a player's.
            row.received_at = max(row.received_at, used.mail.created_at)
            row.account, row.game_id = used.owner, used.game_id
        _play(row, parsed, preparing.prepare(row, parsed, used), used)
    except (OperationalError, InterfaceError):
        # The database is away, which is no fault of this message.
        raise
    except Exception:
        logger.exception("Inbound mail %s could not be played", row.pk)
        _put_off(row)


@transaction.atomic
def _play(row: InboundMail, parsed: ParsedMail, step: preparing.Step, used: ReplyAddress | None) -> None:
    # A second worker waits here rather than pass on, so that a player's mails are played in order.
    if not _lock_if_unplayed(row.pk):
        return
    if parsed.fingerprint and _delivered_as(parsed.fingerprint):
        row.fate = "It is a second delivery of an earlier mail, so it was ignored."
    else:
        row.fingerprint = parsed.fingerprint
        row.fate = step()[:300]
    if row.account and row.account.deleted_at:
        row.delete()
        return
    row.sender, row.subject = parsed.sender[:320], parsed.subject
    if used and DELETED_NAME in used.mail.subject:
        # The reply quotes a mail that went out before a player was deleted, and so it brings their name back.
        row.subject = f"Re: {used.mail.subject}"[:300]
        _cut(row, 0)
    elif len(row.raw) > (LARGEST_KEPT if used else KEPT_OF_A_STRANGERS):
        _cut(row, KEPT_OF_A_STRANGERS)
    _note_played(row.pk, **{name: getattr(row, name) for name in _NOTED})


def _cut(row: InboundMail, length: int) -> None:
    InboundMail.objects.filter(pk=row.pk).update(raw=bytes(row.raw[:length]))


@transaction.atomic
def _put_off(row: InboundMail) -> None:
    """Retry a message that raised an error, and in the end apologise, so that it holds up no others and no clock."""
    waiting = InboundMail.objects.filter(pk=row.pk, due_at__isnull=False)
    fate = "A fault in the server kept it from being played."
    if row.failures < MOST_FAILURES:
        waiting.update(due_at=timezone.now() + timedelta(seconds=3**row.failures), failures=row.failures + 1)
    elif waiting.update(due_at=None, fate=fate) and (used := _reply_address_of(row)):
        apology = Answer("Your mail was not played", [Paragraph(f"{fate} Please send it again.")], with_board=True)
        owner = used.owner
        home = senders.own_address(owner, used.address)
        queue_mail(apology, account=owner, address=home, game=used.game)


def _reply_address_of(row: InboundMail) -> ReplyAddress | None:
    return reply_addresses.get(row.reply_address_id) if row.reply_address_id else None
