"""Which of our mails a message answers."""

import re
from email.message import Message

from games.mail import addressing, reading
from games.services.notifications import reply_addresses


def is_forward(subject: str) -> bool:
    """A forward names our mail in its headers as a reply does, and may be meant for the mailbox's owner."""
    return bool(re.match(r"(?:fwd?|wg|tr|rv|enc) ?:", subject, re.IGNORECASE))


def token_of(headers: Message, recipient: str = "") -> str:
    """The token in the address that it went to, or else in its subject. Empty if there is none."""
    return (
        addressing.token_among([recipient])
        or addressing.token_among(reading.recipients(headers))
        or addressing.token_in_subject(reading.subject(headers))
    )


def reply_address_of(raw: bytes, recipient: str = "") -> int | None:
    """Its id, by its token. With none, a message that names one of our mails has used that mail's own reply address."""
    if token := addressing.token_among([recipient]):
        return reply_addresses.id_of(token)
    headers = reading.parse_headers(raw)
    if token := token_of(headers):
        return reply_addresses.id_of(token)
    if is_forward(reading.subject(headers)):
        return None
    named = reply_addresses.find_by_mail(addressing.message_keys_in(reading.ancestors(headers)))
    return named.pk if named else None
