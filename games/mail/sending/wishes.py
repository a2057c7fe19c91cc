"""How much mail its reader wants."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.mail.writing.kinds import CODES
from games.mail.writing.situation import seat_of
from games.models import Account, Address, Game, Mail

DIGEST_AT = time(7)
# A day later, these would be no use.
_NEVER_IN_A_DIGEST = ("invited", "reminder", "new_reply_address", "digest", "webhook_disabled")


def wish_for(mail: Mail, game: Game | None, account: Account | None, address: Address) -> str:
    """`every_turn`, `digest` or `none`. What the reader has just asked for is always sent."""
    if mail.kind in (*CODES, "answer"):
        return "every_turn"
    if mail.kind == "invited" and address.refuses_invitations:
        return "none"
    if account is None:
        return "every_turn"
    if mail.kind == "digest" and account.seats.filter(mail="digest").exists():
        return "every_turn"
    seat = seat_of(game, account) if game else None
    wish = (seat.mail if seat else "") or account.mail
    return "every_turn" if wish == "digest" and mail.kind in _NEVER_IN_A_DIGEST else wish


def next_digest(account: Account) -> Mail:
    """The digest of the coming morning, in the player's own zone."""
    now = timezone.now().astimezone(ZoneInfo(account.time_zone))
    due_at = datetime.combine(now.date() + timedelta(days=now.time() >= DIGEST_AT), DIGEST_AT, now.tzinfo)
    # The key is unique, so that two workers agree on one row.
    key = salted_hmac("digest", f"{account.pk} {due_at.isoformat()}").hexdigest()[:32]
    fields = {"kind": "digest", "account": account, "due_at": due_at, "fate": "Waiting for the morning."}
    return Mail.objects.get_or_create(message_key=key, defaults=fields)[0]
