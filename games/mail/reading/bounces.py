"""What a bounce says: who could not be reached, whether their address is gone, and with which of our mails."""

import re
from email.message import Message

from msgspec import Struct

from games.mail.reading.bodies import text_of
from games.mail.reading.headers import ADDRESS, MESSAGE_ID, header
from games.mail.reading.limits import LONGEST_BODY
from games.mail.reading.machine_mail import is_delivery_notice, notice_text

_QUOTED_ID = re.compile(rf"message-id:\s{{0,20}}({MESSAGE_ID.pattern})", re.IGNORECASE)
_RETURNED_HEADERS = re.compile(r"^[ >]{0,4}(?:received|return-path|dkim-signature|message-id):", re.I | re.M)
_REPORT_FIELDS = ("original-recipient", "final-recipient", "status", "diagnostic-code")
# X.0.0, X.1.0 and X.5.0 say only "other", so they are left out.
_STATUS = re.compile(r"(?<![\d.])[45]\.(?![015]\.0)\d\.\d{1,3}(?!\.?\d)")
# No such mailbox or domain, moved, no mail host, disabled (RFC 3463 and 7505).
_GONE = {"5.1.1", "5.1.2", "5.1.6", "5.1.10", "5.2.1"}
_GONE_IN_WORDS = re.compile(
    r"(?:no such|unknown) (?:user|recipient|mailbox)|user unknown|does(?: not|n't) exist"
    r"|(?:user|recipient|mailbox) not found|does(?: not|n't) have an? (?:\S+ )?account",
    re.I,
)
# Servers use the same codes and words for our own address, and for a rate or a block.
_OTHER_CAUSE = re.compile(r"sender\b|\brate\b|\blimit|\bblock|blacklist|\bspam|\bspf\b|\bdmarc\b", re.I)


class Bounce(Struct, frozen=True):
    """`hard` means that the address is gone. `recipients` are in lower case; `message_ids` keep their brackets."""

    hard: bool
    recipients: list[str]
    message_ids: list[str]


def says_address_is_gone(refusal: str) -> bool:
    """Whether a mail server's words are positive evidence that the recipient does not exist."""
    words = ADDRESS.sub("", refusal)
    statuses = set(_STATUS.findall(words))
    return (statuses <= _GONE if statuses else bool(_GONE_IN_WORDS.search(words))) and not _OTHER_CAUSE.search(words)


def bounce(message: Message) -> Bounce | None:
    """None for anything but a notice of failure or delay. Anyone can forge one: match it to a mail that was sent."""
    if not is_delivery_notice(message):
        return None
    if reports := [part for part in message.walk() if header(part, "action") and header(part, "final-recipient")]:
        failures = [part for part in reports if not re.match("deliver|relay|expand", header(part, "action").lower())]
        notice = "\n".join(header(part, field)[:1000] for part in failures for field in _REPORT_FIELDS)
        if not failures:
            return None
    else:
        prose = _RETURNED_HEADERS.split(notice_text(message), maxsplit=1)[0]
        notice = f"{header(message, 'x-failed-recipients')[:1000]}\n{prose}"
    named = dict.fromkeys(address.lower().strip(".'") for address in ADDRESS.findall(notice))
    return Bounce(says_address_is_gone(notice), list(named), _message_ids(message))


def _message_ids(message: Message) -> list[str]:
    found: list[str] = []
    for part in message.walk():
        if part is not message:
            found += MESSAGE_ID.findall(header(part, "message-id"))
        if part.get_content_maintype() in ("text", "message", "multipart") and not part.is_multipart():
            found += _QUOTED_ID.findall(text_of(part)[:LONGEST_BODY])
    # References is left out: it names the whole thread, and not just the mail that failed.
    return list(dict.fromkeys(found + MESSAGE_ID.findall(header(message, "in-reply-to"))))
