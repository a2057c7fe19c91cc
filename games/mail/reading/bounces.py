"""What a bounce says: who could not be reached, for good or for now, and with which of our mails."""

import re
from email.message import Message

from msgspec import Struct

from games.mail.reading import headers
from games.mail.reading.bodies import text_of
from games.mail.reading.headers import ADDRESS, MESSAGE_ID, header
from games.mail.reading.limits import LONGEST_BODY
from games.mail.reading.machines import is_delivery_notice, notice_text

_QUOTED_ID = re.compile(rf"message-id:\s{{0,20}}({MESSAGE_ID.pattern})", re.IGNORECASE)
_RETURNED_HEADERS = re.compile(r"^[ >]{0,4}(?:received|return-path|dkim-signature|message-id):", re.I | re.M)
_OF_THE_ORIGINAL = re.compile(r"^[ \t>]{0,8}(?:from|reply-to|sender|mail from):.*", re.I | re.M)
_PASSING = re.compile(
    r"(?<![\d.])(?:4\.\d\.\d{1,3}|5\.2\.2|5\.[67]\.\d{1,3})(?!\.?\d)"
    r"|mailbox (?:is )?full|quota|delayed|warning (?:message )?only"
    r"|(?:will|still) (?:be )?(?:keep |being )?(?:re)?tr(?:y|ied)|not yet been delivered",
    re.IGNORECASE,
)
# These say nothing against the address: our own sender refused, a full mailbox, an oversized mail, a spam filter.
_NOT_THE_ADDRESS = ("4.", "5.1.7", "5.1.8", "5.2.2", "5.2.3", "5.3.4", "5.6.", "5.7.")
# Servers also give the codes of a missing address for these.
OTHER_CAUSE = re.compile(
    r"sender (?:address )?(?:rejected|refused|verif)|at a rate|rate limit|too many|(?:black|block) ?list|\bspam\b(?!@)",
    re.IGNORECASE,
)


class Bounce(Struct, frozen=True):
    """`hard` is a permanent failure. `recipients` are in lower case, and `message_ids` keep their angle brackets."""

    hard: bool
    recipients: list[str]
    message_ids: list[str]


def bounce(message: Message) -> Bounce | None:
    """None for anything but a notice of failure or delay. Anyone can forge one: match it to a mail that was sent."""
    if not is_delivery_notice(message):
        return None
    reports = [part for part in message.walk() if header(part, "action") and _recipient(part)]
    if not reports:
        return _from_prose(message)
    failures = [part for part in reports if not re.match("deliver|relay|expand", header(part, "action").lower())]
    hard = list(filter(_is_hard, failures))
    failed = list(dict.fromkeys(address for part in hard or failures for address in _recipient(part)))
    return Bounce(bool(hard), failed, _message_ids(message)) if failures else None


def _recipient(report: Message) -> list[str]:
    """The address as we wrote it, and where it was forwarded to (RFC 3464)."""
    return ADDRESS.findall(
        f"{header(report, 'original-recipient')[:400]} {header(report, 'final-recipient')[:400]}".lower()
    )


def _is_hard(report: Message) -> bool:
    failed = header(report, "action").lower().startswith("fail")
    if OTHER_CAUSE.search(header(report, "diagnostic-code")):
        return False
    # Many servers report a bare 5.0.0, and the true status only in the remote server's words.
    status = re.search(r"\b[45]\.[1-9]\.\d+", f"{header(report, 'status')} {header(report, 'diagnostic-code')}")
    return failed and not (status[0] if status else header(report, "status")).startswith(_NOT_THE_ADDRESS)


def _from_prose(message: Message) -> Bounce:
    notice = _RETURNED_HEADERS.split(notice_text(message), maxsplit=1)[0]
    named = [address.lower().strip(".'") for address in ADDRESS.findall(_OF_THE_ORIGINAL.sub("", notice))]
    parties = {*headers.addresses(message, "from"), *headers.addresses(message, "to")}
    failed = headers.addresses(message, "x-failed-recipients") or [
        address for address in dict.fromkeys(named) if address not in parties and not address.startswith("postmaster@")
    ]
    words = f"{headers.subject(message)}\n{notice}"
    return Bounce(not (_PASSING.search(words) or OTHER_CAUSE.search(words)), failed, _message_ids(message))


def _message_ids(message: Message) -> list[str]:
    found: list[str] = []
    for part in message.walk():
        if part is not message:
            found += MESSAGE_ID.findall(header(part, "message-id"))
        if part.get_content_maintype() in ("text", "message", "multipart") and not part.is_multipart():
            found += _QUOTED_ID.findall(text_of(part)[:LONGEST_BODY])
    # References is left out: it names the whole thread, and not just the mail that failed.
    return list(dict.fromkeys(found + MESSAGE_ID.findall(header(message, "in-reply-to"))))
