"""How much mail a player wants: each turn, a daily digest, or none."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Account, Address, Game, Mail, Seat
from games.models.accounts import MailChoice
from games.models.mail import CODE_KINDS

DIGEST_AT = time(7)
# A day later, these would be no use.
_NEVER_IN_A_DIGEST = ("invited", "reminder", "new_reply_address", "digest", "webhook_disabled", "nudge", "talk")


def refuses_invitations(account: Account) -> bool:
    return account.addresses.filter(refuses_invitations=True).exists()


def refuse_invitations(*, address: Address, refused: bool) -> None:
    """For every address of the same account."""
    same = Q(account=address.account_id) if address.account_id else Q(pk=address.pk)
    Address.objects.filter(same).update(refuses_invitations=refused)


@transaction.atomic
def choose_for_everything(*, address: Address, choice: MailChoice) -> None:
    """One choice for the account and each of its games. With no account, all the mail there can be is invitations."""
    if address.account_id is None or choice != "none":
        refuse_invitations(address=address, refused=choice == "none")
    if address.account_id:
        Account.objects.filter(pk=address.account_id).update(mail=choice)
        Seat.objects.filter(account=address.account_id).exclude(mail="").update(mail="")


def choice_for(mail: Mail, game: Game | None, account: Account | None, address: Address | None) -> MailChoice:
    """The choice that governs this mail. What the reader has asked for, and word of a fault, is always sent."""
    if mail.kind in (*CODE_KINDS, "answer", "restored", "mail_fault"):
        return "every_turn"
    if mail.kind == "invited" and address and address.refuses_invitations:
        return "none"
    if account is None:
        return "every_turn"
    if mail.kind == "digest" and account.seats.filter(mail="digest").exists():
        return "every_turn"
    seat = game.seat_of(account) if game else None
    choice = (seat.mail if seat else "") or account.mail
    return "every_turn" if choice == "digest" and mail.kind in _NEVER_IN_A_DIGEST else choice


def next_digest(account: Account) -> Mail:
    """The digest of the coming morning, in the player's own zone."""
    now = timezone.now().astimezone(ZoneInfo(account.time_zone))
    due_at = datetime.combine(now.date() + timedelta(days=now.time() >= DIGEST_AT), DIGEST_AT, now.tzinfo)
    # The key is unique, so that two workers agree on one row.
    key = salted_hmac("digest", f"{account.pk} {due_at.isoformat()}").hexdigest()[:32]
    fields = {
        "kind": "digest",
        "account": account,
        "ready_at": due_at,
        "due_at": due_at,
        "fate": "Waiting for the morning.",
    }
    return Mail.objects.get_or_create(message_key=key, defaults=fields)[0]
