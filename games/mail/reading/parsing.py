"""From bytes to a message, stopping as soon as a limit is passed."""

import re
from email import message_from_bytes
from email.message import EmailMessage
from email.parser import BytesHeaderParser
from email.policy import EmailPolicy
from itertools import count
from typing import Any, cast

from games.mail.reading import limits
from games.mail.reading.headers import unfolded

_LONGEST_MIME_HEADER = 1_000
_EXTENDED_PARAMETER = re.compile(r"\*[\d*]*=")


class _PlainHeaders(EmailPolicy):
    """Headers stay strings: the standard parsers raise, recurse or take quadratic time on broken ones."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        if name.lower().startswith("content-"):
            # RFC 2231 parameters hold only file names, which we never read, and decoding a broken one raises.
            return _EXTENDED_PARAMETER.sub("-extended=", unfolded(value)[:_LONGEST_MIME_HEADER])
        return unfolded(value)


class _Part(EmailMessage):
    def __init__(self, policy: Any = None) -> None:
        super().__init__(policy)
        self.depth = 0
        self.parts = count(1)

    def attach(self, payload: Any) -> None:
        payload.depth, payload.parts = self.depth + 1, self.parts
        limits.check(payload.depth, limits.DEEPEST_MIME, "levels of parts within parts")
        limits.check(next(self.parts), limits.MOST_PARTS, "parts")
        super().attach(payload)

    def set_raw(self, name: str, value: Any) -> None:
        limits.check(len(self) + 1, limits.MOST_HEADERS, "headers")
        super().set_raw(name, value)


def parse(raw: bytes) -> EmailMessage:
    """Raises `UnreadableMail` past a limit on the whole. Those on its text are for `own_words`."""
    limits.check(len(raw), limits.MOST_BYTES, "bytes")
    limits.check(raw.count(b"\n") + raw.count(b"\r") - raw.count(b"\r\n"), limits.MOST_LINES, "lines")
    message = message_from_bytes(raw.removeprefix(b"\xef\xbb\xbf").lstrip(), _Part, policy=_PlainHeaders())
    return cast(EmailMessage, message)


def parse_headers(raw: bytes) -> EmailMessage:
    """As much of the headers as is within the limits, for a mail of any size."""
    head = re.split(rb"\r?\n\r?\n", raw[: 10 * limits.LONGEST_HEADER].removeprefix(b"\xef\xbb\xbf").lstrip())[0]
    return cast(EmailMessage, BytesHeaderParser(EmailMessage, policy=_PlainHeaders()).parsebytes(head))
