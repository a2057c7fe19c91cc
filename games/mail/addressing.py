"""Our own addresses and links: the mailbox, reply addresses, Message-IDs and unsubscribe keys."""

import re
from collections.abc import Iterable
from itertools import islice
from urllib.parse import quote

from django.conf import settings
from django.core.signing import BadSignature, Signer

from games.models import Address, Mail

_TOKEN = re.compile("[a-z2-7]{24}")
_TOKEN_IN_SUBJECT = re.compile(rf"#({_TOKEN.pattern})\b")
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
    """The token of the first reply address among these, or an empty string."""
    return next((tag for tag in map(tag_of, recipients) if tag and _TOKEN.fullmatch(tag)), "")


def tokens_in(data: bytes) -> list[str]:
    """The first few things that look like reply tokens, in plain or URL-encoded text."""
    return [found[1].decode() for found in islice(re.finditer(rb"(?:\+|%2B)([a-z2-7]{24})(?:@|%40)", data), 3)]


def token_in_subject(subject: str) -> str:
    found = _TOKEN_IN_SUBJECT.search(subject)
    return found[1] if found else ""


def without_token(subject: str) -> str:
    return _TOKEN_IN_SUBJECT.sub("", subject).strip()


def mailto(subject: str, token: str = "") -> str:
    """A link that opens a mail to us. With no plus addresses, the token goes in its subject."""
    address = with_tag(token if settings.QUANTUM_MAIL_PLUS else "")
    if token and not settings.QUANTUM_MAIL_PLUS:
        subject += f" #{token}"
    # Some mail programs read a bare `+` as a space.
    return f"mailto:{quote(address, safe='@')}?subject={quote(subject)}"


def message_id_of(mail: Mail) -> str:
    return f"<{mail.message_key}@{domain()}>"


def reference_to(message_id: str) -> str:
    """How a mail names itself in its References. Its own Message-ID there would be a loop, which breaks threading."""
    return f"<{message_key_in(message_id)}@reply.{domain()}>"


def thread_of(game_id: str) -> str:
    """The root of a game's thread. No mail has this id, so the thread holds whichever of its mails are deleted."""
    return f"<game.{game_id}@{domain()}>"


def message_key_in(message_id: str) -> str:
    return message_id.strip("<>").partition("@")[0].lower()


def message_keys_in(message_ids: Iterable[str]) -> list[str]:
    """Those that could be ours, in their order."""
    return [key for key in map(message_key_in, message_ids) if re.fullmatch("[0-9a-f]{32}", key)]


def unsubscribe_key(address: Address, game_id: str, *, invitation: bool) -> str:
    """The key in an unsubscribe link. It never expires, and all that it can do is choose how much mail is sent."""
    value = f"{address.pk}.{address.account_id or 0}.{game_id}.{int(invitation)}"
    return Signer(salt=_UNSUBSCRIBING, sep=".").sign(value)


def unsubscribe_mailto(key: str) -> str:
    """Thunderbird sends the subject as it stands in the link, so it has nothing that must be escaped there."""
    return mailto(f"unsubscribe-{key}")


def unsubscribe_key_in(subject: str) -> str:
    found = re.search(r"\bunsubscribe(?:[- ]|%20)(\d+\.\d+\.\w*\.[01]\.[\w-]{43})", subject, re.IGNORECASE)
    return found[1] if found else ""


def read_unsubscribe_key(key: str) -> tuple[Address, str, bool] | None:
    try:
        address_id, account_id, game_id, invitation = Signer(salt=_UNSUBSCRIBING, sep=".").unsign(key).split(".")
    except BadSignature:
        return None
    address = Address.objects.select_related("account").filter(pk=address_id).first()
    if address is None or int(account_id) not in (0, address.account_id):
        return None
    return address, game_id, invitation == "1"
