"""Sending the rows that are due. Any number of workers may do so at once."""

import logging
from contextlib import closing

from django.db import DatabaseError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.mail.sending import host_limits, leases, receipts, refusals
from games.mail.sending.messages import message_for
from games.mail.sending.transport import Refused, RelayDown, Transport
from games.mail.writing.compose import is_still_true, letter_for
from games.models import Account, Address, Game, Mail
from games.models.compiled import compiled_update
from games.models.mail import MailStatus
from games.outgoing import kinds
from games.outgoing.fates import Fate
from games.outgoing.policy import Priority
from games.services.accounts import addresses, undelivered_mail
from games.services.clocks import holds
from games.services.notifications import delivery_preferences, digests, mail_faults
from games.services.notifications.reply_addresses import Issuer

logger = logging.getLogger(__name__)

MOST_REFUSALS_IN_A_ROW = 2


def send_mail() -> None:
    if (fault := mail_faults.find("relay")) and fault.retry_at > timezone.now():
        return
    # Refusals that the next mail will show to be the relay's fault, or their own.
    in_doubt: list[tuple[Mail, Refused]] = []
    with closing(Transport()) as transport:
        for mail, priority in leases.claims():
            try:
                if _attempt(mail, priority, transport):
                    if fault:
                        mail_faults.clear("relay")
                    while in_doubt:
                        refusals.note(*in_doubt.pop())
            except RelayDown as error:
                refusals.back_off([mail, *(each for each, _ in in_doubt)], error)
                return
            except Refused as refusal:
                in_doubt.append((mail, refusal))
                if len(in_doubt) == MOST_REFUSALS_IN_A_ROW:
                    break
    if in_doubt:
        refusals.back_off([mail for mail, _ in in_doubt], in_doubt[-1][1])


def _attempt(mail: Mail, priority: Priority, transport: Transport) -> bool:
    """Deal with one row, and give whether the relay was seen to work. Raises if it may not."""
    try:
        with leases.renewing(mail):
            return _send(mail, priority, transport)
    except Refused as refusal:
        if refusal.of_recipient:
            is_its_own = refusals.takes_others(transport, mail)
        else:
            is_its_own = mail.undeliverable and not mail_faults.find("relay")
        if not is_its_own:
            raise
        refusals.note(mail, refusal)
        return refusal.of_recipient
    except (RelayDown, DatabaseError):
        raise
    except Exception:
        logger.exception("Mail %s could not be written", mail.pk)
        refusals.put_off(mail, "A fault in the server kept it from being written.")
        return False


def _send(mail: Mail, priority: Priority, transport: Transport) -> bool:
    """Gives whether it was sent."""
    account = mail.account or (mail.address.account if mail.address else None)
    address = addresses.where_to_send(mail, account)
    if address is None or (account and not account.is_active and not mail.content.reaches_closed_account):
        _settle(mail, "dropped", "account_closed")
        return False
    game = Game.find(mail.game_id)
    if _is_held_back(mail, priority, game, account, address):
        return False
    transport.open()
    if holds.settle_before_sending(mail, game):
        game = Game.find(mail.game_id)
    if isinstance(mail.content, kinds.Digest) and account:
        digests.plan(account)
    receipt = receipts.carried_by(mail, game, account)
    letter = letter_for(mail, game, account, receipt)
    if letter is None:
        _settle(mail, "dropped", "nothing_to_tell")
        return False
    issuer = Issuer(mail, address)
    message = message_for(mail, letter, address, account, issuer)
    # Noted first, since a bounce can be back before this worker is. A code in a subject is not kept.
    subject = letter.headline if mail.content.is_code else str(message["Subject"])
    mail.sent_to = address.email
    with transaction.atomic():
        issuer.store()
        _update(mail, sent_to=address.email, subject=subject, fate="being_sent")
    transport.send(message, address.email)
    sent = {"sent_at": timezone.now(), "talk_through": letter.talk_through}
    _settle(mail, "sent", "accepted", **sent)
    if receipt:
        _settle(receipt, "dropped", "carried")
    if address.paused_at and not mail.content.is_code:
        addresses.resume(Address.objects.filter(pk=address.pk, paused_at=address.paused_at))
    return True


def _is_held_back(mail: Mail, priority: Priority, game: Game | None, account: Account | None, address: Address) -> bool:
    choice = delivery_preferences.choice_for(mail.content, game, account, address)
    if not is_still_true(mail, game, account):
        _settle(mail, "dropped", "outdated")
    elif choice == "none":
        _settle(mail, "dropped", "unwanted")
    elif choice == "digest" and account:
        _settle(mail, "dropped", "kept_for_digest", digest_id=digests.coming(account).pk)
    elif until := delivery_preferences.push_awaited_until(mail, account):
        _update(mail, due_at=until, fate="waits_for_push")
    elif address.paused_at and not address.is_worth_a_try and not mail.content.is_code:
        undelivered_mail.hold_for_pause(mail, address.paused_at)
    elif until := receipts.held_until(mail, game, account):
        _update(mail, due_at=until, ready_at=until, fate="waits_for_next_mail")
    elif delay := host_limits.delay_for(mail.payer, priority):
        host_limits.put_off(mail, priority, delay)
    elif priority != Priority.CODE and (slot := undelivered_mail.next_trial()):
        _update(mail, due_at=slot, fate="waits_for_trial")
    else:
        return False
    return True


def _settle(mail: Mail, status: MailStatus, fate: Fate, **more: object) -> None:
    _update(mail, status=status, fate=fate, due_at=None, **more)


def _update(mail: Mail, **fields: object) -> None:
    """Change a row unless it has failed meanwhile: a bounce can be back before its sender has noted it as sent."""
    _update_row(mail.pk, mail.failures, **fields)


@compiled_update
def _update_row(pk: int, failures: int, **fields: object) -> tuple[QuerySet[Mail], dict[str, object]]:
    return Mail.objects.filter(pk=pk, status="pending", failures=failures), fields
