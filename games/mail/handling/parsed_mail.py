"""Reading a stored message. It can take seconds, so it is done before any lock is taken."""

import re
from dataclasses import dataclass, field
from email.message import Message
from hashlib import sha256

from games.mail import addressing, reading
from games.mail.reading import Bounce, Reply, storable
from games.mail.reading.commands import read_command
from games.mail.reading.headers import header
from games.models import InboundMail

# Narrower than the standard allows, since it goes back out in a header.
_PLAIN_MESSAGE_ID = re.compile(r"<[\w.+$%=/@!#&*~^|{}-]+>", re.ASCII)
_BAR_NOTE = 'A line that begins with a bar, "|", counts as quoted and is never played. Send it again without the bar.'
_AUTOMATIC_NOTE = "It calls itself an automatic reply, so nothing was played. If it is not one, leave that line out."


@dataclass
class ParsedMail:
    sender: str = ""
    subject: str = ""
    message_id: str = ""
    token: str = ""
    is_machine: bool = False
    bounce: Bounce | None = None
    reply: Reply = field(default_factory=Reply)
    unreadable: str = ""
    fingerprint: str | None = None


def read(row: InboundMail) -> ParsedMail:
    raw, parsed = bytes(row.raw), ParsedMail()
    try:
        message = reading.parse(raw)
    except reading.UnreadableMail as error:
        parsed.unreadable, message = str(error), reading.parse_headers(raw)
    parsed.sender = storable(reading.sender(message) or "")
    parsed.subject = storable(reading.subject(message))[:300]
    message_id = reading.message_id(message) or ""
    parsed.message_id = message_id if _PLAIN_MESSAGE_ID.fullmatch(message_id) else ""
    parsed.token = addressing.token_among([row.envelope_recipient, *reading.recipients(message)])
    parsed.is_machine = reading.is_machine_mail(message, row.envelope_sender)
    if parsed.is_machine:
        parsed.bounce = reading.bounce(message)
        return parsed
    if not parsed.unreadable:
        parsed.reply = read_request(message, has_token=bool(parsed.token))
    if any(map(reading.calls_itself_automatic, parsed.reply.ignored)):
        # With orders in it, it may be a player's joke, and a move must not vanish without a word.
        parsed.is_machine = not parsed.reply.orders
        parsed.reply, parsed.unreadable = Reply(), _AUTOMATIC_NOTE
    # What it says counts too: a mail program that repeats a Message-ID must not lose a move by it.
    same = (parsed.token, parsed.sender, message_id or header(message, "date"), parsed.reply)
    parsed.fingerprint = sha256(ascii(same).encode()).hexdigest()
    return parsed


def read_request(message: Message, *, has_token: bool) -> Reply:
    """In a fresh mail to the mailbox, the subject may be the command."""
    reply = reading.understand(storable(reading.own_words(message)))
    reply.stray, reply.stray_comes_first = reading.orders_inside_quote(message, reply.orders)
    pasted, comes_first = reading.pasted_with_bar(message, reply.orders)
    if comes_first:
        # With its bar it is no order, so it stops those after it as any slip does.
        reply.orders = "\n".join([*pasted, reply.orders])
    if pasted and (comes_first or not reply.asks_something):
        reply.notes.append(_BAR_NOTE)
    if not (has_token or reply.orders or reply.command) and len(reply.ignored) <= 3:
        reply.command = read_command(storable(reading.subject(message)))
    return reply
