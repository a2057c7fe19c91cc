"""The headers that the door needs, read so that a broken one is only missing."""

import re
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import getaddresses

from games.mail.reading.charsets import decoded, storable
from games.mail.reading.limits import LONGEST_HEADER

MESSAGE_ID = re.compile(r"<[^<>\s]{1,250}>")
ADDRESS = re.compile(r"[^\s@<>()\[\],;:\"]{1,64}@[\w.-]{1,253}")

_RECIPIENT_HEADERS = ("delivered-to", "x-original-to", "envelope-to", "x-envelope-to", "to", "cc", "resent-to", "bcc")
_ENCODED_WORDS = re.compile(r"(?:=\?[^?\s]+\?[bq]\?[^?]*\?=(?:\s+(?==\?))?)+", re.IGNORECASE)
_LONGEST_SUBJECT = 2_000
_MOST_ANCESTORS = 20


def unfolded(value: object) -> str:
    """One line of text. Bytes beyond ASCII are UTF-8 (RFC 6532)."""
    raw = str(value)[:LONGEST_HEADER].encode("utf-8", "surrogateescape")
    return " ".join(storable(raw.decode(errors="replace")).split())


def values(message: Message, name: str) -> list[str]:
    return [unfolded(value) for key, value in message.raw_items() if key.lower() == name]


def header(message: Message, name: str) -> str:
    return next(iter(values(message, name)), "")


def addresses(message: Message, name: str) -> list[str]:
    try:
        # Outlook separates addresses with semicolons, which patched Pythons refuse.
        found = getaddresses([", ".join(values(message, name))[:LONGEST_HEADER].replace(";", ",").rstrip(", ")])
    except RecursionError:
        return []
    return [address.lower() for _, address in found if ADDRESS.fullmatch(address)]


def sender(message: Message) -> str | None:
    """The From address in lower case, or None unless there is exactly one."""
    found = set(addresses(message, "from"))
    return found.pop() if len(found) == 1 and len(values(message, "from")) == 1 else None


def sender_name(message: Message) -> str:
    """The name before the From address."""
    name = header(message, "from")[:_LONGEST_SUBJECT].rpartition("<")[0]
    return " ".join(_ENCODED_WORDS.sub(_decode_words, name).strip(' "').split())


def recipients(message: Message) -> list[str]:
    """Every address that the mail went to, in lower case, those noted on delivery first."""
    return list(dict.fromkeys(address for name in _RECIPIENT_HEADERS for address in addresses(message, name)))


def subject(message: Message) -> str:
    """The subject as one line of text."""
    return " ".join(_ENCODED_WORDS.sub(_decode_words, header(message, "subject")[:_LONGEST_SUBJECT]).split())


def message_id(message: Message) -> str | None:
    """The Message-ID, with its angle brackets."""
    value = header(message, "message-id")
    found = MESSAGE_ID.search(value) or MESSAGE_ID.fullmatch(f"<{value}>")
    return found[0] if found else None


def ancestors(message: Message) -> list[str]:
    """The Message-IDs of the mails that it follows, the nearest first."""
    references = MESSAGE_ID.findall(header(message, "references"))
    return [*MESSAGE_ID.findall(header(message, "in-reply-to")), *reversed(references)][:_MOST_ANCESTORS]


def _decode_words(words: re.Match[str]) -> str:
    with suppress(HeaderParseError, ValueError):
        pieces = decode_header(words[0])
        return "".join(decoded(data, charset) if isinstance(data, bytes) else data for data, charset in pieces)
    return words[0]
