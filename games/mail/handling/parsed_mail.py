"""Reading a stored message. It can take a second, so it is done before any lock is taken."""

import re
from dataclasses import dataclass
from email.message import Message
from hashlib import sha256

from games import reader
from games.mail import addressing, reading
from games.mail.reading import Bounce, limits, storable
from games.mail.reading.headers import header
from games.mail.receiving.answered_mail import token_of
from games.models import InboundMail
from games.reader.commands import Command

# Narrower than the standard allows, since it goes back out in a header.
_PLAIN_MESSAGE_ID = re.compile(r"<[\w.+$%=/@!#&*~^|{}-]+>", re.ASCII)
_LONGEST_OPENING_LINE = 300
_AUTOMATIC_NOTE = "It calls itself an automatic reply, so nothing was played. If it is not one, leave that line out."


@dataclass
class ParsedMail:
    sender: str = ""
    sender_name: str = ""
    subject: str = ""
    message_id: str = ""
    token: str = ""
    unsubscribe_key: str = ""
    is_machine: bool = False
    bounce: Bounce | None = None
    words: str = ""
    """What the sender wrote."""
    unreadable: str = ""
    fingerprint: str | None = None


def read(row: InboundMail, wording: bytes) -> ParsedMail:
    """`wording` is that of the mail that it answers, if there is one."""
    raw, parsed = bytes(row.raw), ParsedMail()
    # Anyone can send mail with no reply address, so only its opening is read.
    is_reply = row.reply_address_id is not None
    try:
        message = reading.parse(raw if is_reply else raw[: limits.LONGEST_BODY])
    except reading.UnreadableMail as error:
        message, parsed.unreadable = reading.parse_headers(raw), str(error)
    parsed.sender = storable(reading.sender(message) or "")
    parsed.sender_name = storable(reading.sender_name(message))
    parsed.subject = storable(addressing.without_token(reading.subject(message)))[:300]
    if key := addressing.unsubscribe_key_in(parsed.subject):
        parsed.unsubscribe_key, parsed.subject = key, "unsubscribe"
    message_id = reading.message_id(message) or ""
    parsed.message_id = message_id if _PLAIN_MESSAGE_ID.fullmatch(message_id) else ""
    parsed.token = token_of(message, row.envelope_recipient)
    parsed.is_machine = reading.is_machine_mail(message, row.envelope_sender)
    if parsed.is_machine:
        parsed.bounce = reading.bounce(message)
        return parsed
    if not parsed.unreadable:
        _read_words(parsed, message, wording, opening_only=not is_reply)
    # What it says counts too: a mail program that repeats a Message-ID must not lose a move by it.
    same = (parsed.token, parsed.sender, message_id or header(message, "date"), parsed.words.split())
    parsed.fingerprint = sha256(ascii(same).encode()).hexdigest()
    return parsed


def _read_words(parsed: ParsedMail, message: Message, wording: bytes, *, opening_only: bool) -> None:
    try:
        parsed.words = storable(reading.own_words(message, wording, opening_only=opening_only))
    except reading.UnreadableMail as error:
        parsed.unreadable = str(error)
    lines = [line for line in parsed.words.split("\n") if not line.casefold().startswith("say ")]
    if any(map(reading.calls_itself_automatic, lines)):
        # A mail that also has orders may be a player's joke. It is answered, so that no move vanishes without a word.
        parsed.is_machine = not any(map(reading.could_be_read, lines))
        parsed.words, parsed.unreadable = "", _AUTOMATIC_NOTE


def opening_command(words: str, subject: str) -> Command | None:
    """The command with which a fresh mail opens. In a short mail, the subject may be it."""
    lines = [line for line in words.split("\n") if line]
    scene = reader.Scene(settings=frozenset())
    opening = reader.read("\n".join(line[:_LONGEST_OPENING_LINE] for line in lines[:2]), scene)
    if opening.command or len(lines) > 3:
        return opening.command
    heading = reader.read(subject[:_LONGEST_OPENING_LINE], scene)
    return heading.command if heading.is_exact else None
