"""Sending the rows that are due. Any number of workers may do so at once."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta

from django.db import DatabaseError
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Least
from django.utils import timezone

from games.mail.sending import budget
from games.mail.sending.messages import message_for
from games.mail.sending.transport import Refused, ServerDown, Transport
from games.mail.writing.compose import is_still_true, letter_for
from games.models import Account, Address, Game, Mail
from games.models.mail import CODE_KINDS
from games.services.accounts import addresses
from games.services.notifications import delivery_preferences

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=1)
LONGEST_WAIT_FOR_SERVER = timedelta(minutes=2)
LONGEST_WAIT_AFTER_REFUSAL = timedelta(hours=1)
REFUSALS_LAST = timedelta(days=14)
_MOST_FAILURES_COUNTED = 1000
_BATCH, _BATCH_SECONDS = 500, 2


def send_mail() -> None:
    with closing(Transport()) as transport:
        for mail, urgency in _claims():
            try:
                _send(mail, urgency, transport)
            except ServerDown as error:
                _wait_for_server(mail, error)
                return
            except Refused as refusal:
                _note_refusal(mail, refusal)
            except DatabaseError:
                raise
            except Exception:
                logger.exception("Mail %s could not be written", mail.pk)
                _retry(mail, "A fault in the server kept it from being written.", may_give_up=True)


def _claims() -> Iterator[tuple[Mail, int]]:
    """The due rows, most urgent first, each leased as its turn comes. If this worker dies, it falls due again."""
    ranked = Mail.objects.annotate(urgency=budget.URGENCY).order_by("urgency", "pk").values_list("pk", "urgency")
    while batch := list(ranked.filter(due_at__lte=timezone.now())[:_BATCH]):
        # Sorting a long queue for each mail would be quadratic, and never sorting again would keep urgent mail waiting.
        sort_again_at = time.monotonic() + _BATCH_SECONDS
        for pk, urgency in batch:
            row, now = Mail.objects.select_related("account", "address__account").filter(pk=pk), timezone.now()
            if row.filter(due_at__lte=now).update(due_at=now + LEASE) and (mail := row.first()):
                yield mail, urgency
            if time.monotonic() > sort_again_at:
                break


def _send(mail: Mail, urgency: int, transport: Transport) -> None:
    account = mail.account or (mail.address.account if mail.address else None)
    address = mail.address or (account.main_address if account else None)
    game = (Game.objects.with_seats().filter(pk=mail.game_id)).first() if mail.game_id else None
    if address is None or (account and not account.is_active):
        _settle(mail, "dropped", "The account is closed.")
    elif not _is_held_back(mail, urgency, game, account, address):
        transport.open()
        letter = letter_for(mail, game, account)
        if letter is None:
            _settle(mail, "dropped", "There was nothing left to tell.")
            return
        message = message_for(mail, letter, address, account)
        # Noted first, since a bounce can be back before this worker is. A code in a subject is not kept.
        subject = letter.headline if mail.kind in CODE_KINDS else str(message["Subject"])
        mail.sent_to = address.email
        _update(mail, sent_to=address.email, subject=subject, due_at=timezone.now() + LEASE)
        transport.send(message, address.email)
        sent = {"sent_at": timezone.now(), "talk_through": letter.talk_through}
        _settle(mail, "sent", "The mail server accepted it.", **sent)


def _is_held_back(mail: Mail, urgency: int, game: Game | None, account: Account | None, address: Address) -> bool:
    choice = delivery_preferences.choice_for(mail, game, account, address)
    if not is_still_true(mail, game, account):
        _settle(mail, "dropped", "It was no longer true when it came to be sent.")
    elif choice == "none":
        _settle(mail, "dropped", "You have turned this mail off.")
    elif choice == "digest" and account:
        _settle(mail, "dropped", "It was kept for your daily digest.", digest=delivery_preferences.next_digest(account))
    elif address.paused_at and mail.kind not in CODE_KINDS:
        _settle(mail, "failed", "Mail to this address is paused, since it bounced. Sign in to lift the pause.")
    elif slot := budget.next_slot(urgency):
        no_more_urgent = _due_with(mail).alias(urgency=budget.URGENCY).filter(urgency__gte=urgency)
        no_more_urgent.update(due_at=slot, fate="It is waiting for the host's hourly limit on mail.")
    else:
        return False
    return True


def _due_with(mail: Mail) -> QuerySet[Mail]:
    return Mail.objects.filter(Q(due_at__lte=timezone.now()) | Q(pk=mail.pk), status="pending")


def _wait_for_server(mail: Mail, error: ServerDown) -> None:
    """Every row that is due waits with this one, for as long as it takes."""
    logger.warning("The mail server cannot be used, so mail waits: %s", error)
    now = timezone.now()
    _due_with(mail).update(
        due_at=now + min(_back_off(mail), LONGEST_WAIT_FOR_SERVER),
        failures=Least(F("failures") + 1, _MOST_FAILURES_COUNTED),
        fate="The host's mail server cannot be reached. It will be tried again.",
    )


def _note_refusal(mail: Mail, refusal: Refused) -> None:
    logger.warning("The mail server refused mail %s: %s", mail.pk, refusal)
    if refusal.no_such_address:
        addresses.pause(mail.sent_to)
        _settle(mail, "failed", f"The address was refused, so mail to it is paused: {refusal}")
    else:
        _retry(mail, f"The mail server said: {refusal}", may_give_up=refusal.is_permanent)


def _retry(mail: Mail, cause: str, *, may_give_up: bool) -> None:
    if may_give_up and timezone.now() - mail.created_at > REFUSALS_LAST:
        _settle(mail, "failed", f"It was given up. {cause}")
        return
    due_at = timezone.now() + min(_back_off(mail), LONGEST_WAIT_AFTER_REFUSAL)
    failures = min(mail.failures + 1, _MOST_FAILURES_COUNTED)
    _update(mail, due_at=due_at, failures=failures, fate=f"It will be tried again. {cause}"[:300])


def _back_off(mail: Mail) -> timedelta:
    return timedelta(seconds=2 ** min(mail.failures, 12))


def _settle(mail: Mail, status: str, fate: str, **more: object) -> None:
    _update(mail, status=status, fate=fate[:300], due_at=None, **more)


def _update(mail: Mail, **fields: object) -> None:
    """Change a row only while it is pending: a bounce may have settled it meanwhile."""
    Mail.objects.filter(pk=mail.pk, status="pending").update(**fields)
