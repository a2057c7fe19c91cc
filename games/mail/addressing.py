"""Our own addresses and links: the mailbox, reply addresses, Message-IDs and unsubscribe links."""

import re
import secrets
from base64 import b32encode
from hashlib import sha256

from django.conf import settings
from django.core.signing import BadSignature, Signer

from games.models import Address, Game, Mail
from games.models.mail import ReplyAddress

_TOKEN = re.compile("[a-z2-7]{24}")
_UNSUBSCRIBING = "unsubscribe"


def domain() -> str:
    return str(settings.QUANTUM_MAIL_ADDRESS.partition("@")[2])


def with_tag(tag: str) -> str:
    return str(settings.QUANTUM_MAIL_ADDRESS.replace("@", f"+{tag}@" if tag else "@"))


def tag_of(recipient: str) -> str | None:
    """What follows the plus: empty for the bare mailbox, and None for an address that is not ours."""
    mailbox, _, our_domain = settings.QUANTUM_MAIL_ADDRESS.partition("@")
    ours = re.fullmatch(rf"{re.escape(mailbox)}(?:\+([^@]*))?@{re.escape(our_domain)}", recipient.lower())
    return (ours[1] or "") if ours else None


def token_among(recipients: list[str]) -> str:
    """The first, or nothing."""
    return next((tag for tag in map(tag_of, recipients) if tag and _TOKEN.fullmatch(tag)), "")


def new_reply_address(mail: Mail, address: Address, game: Game | None, version: int | None) -> str:
    """The token is 120 random bits in one letter case. Only its hash is kept."""
    token = b32encode(secrets.token_bytes(15)).decode().lower()
    ReplyAddress.objects.create(token_digest=_digest(token), mail=mail, address=address, game=game, version=version)
    return with_tag(token)


def find_reply_address(token: str) -> ReplyAddress | None:
    found = ReplyAddress.objects.filter(token_digest=_digest(token))
    return found.select_related("mail__account", "address__account").first()


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def message_id_of(mail: Mail) -> str:
    return f"<{mail.message_key}@{domain()}>"


def message_key_in(message_id: str) -> str:
    return message_id.strip("<>").partition("@")[0].lower()


def unsubscribe_link(address: Address, game_id: str, *, invitation: bool) -> str:
    """It names no mail, so it works for good. All that it can do is choose how much mail is sent."""
    value = f"{address.pk}.{address.account_id or 0}.{game_id}.{int(invitation)}"
    return f"{settings.QUANTUM_URL}/mail/stop/{Signer(salt=_UNSUBSCRIBING, sep='.').sign(value)}"


def read_unsubscribe_key(key: str) -> tuple[Address, str, bool] | None:
    try:
        address_id, account_id, game_id, invitation = Signer(salt=_UNSUBSCRIBING, sep=".").unsign(key).split(".")
    except BadSignature:
        return None
    address = Address.objects.select_related("account").filter(pk=address_id).first()
    if address is None or int(account_id) not in (0, address.account_id):
        return None
    return address, game_id, invitation == "1"
