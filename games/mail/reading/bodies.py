"""The text of a message, out of its MIME parts."""

from collections.abc import Iterator
from email.message import Message

from games.mail.reading import limits
from games.mail.reading.charsets import decoded
from games.mail.reading.html import STRUCK, html_lines


def text_of(part: Message) -> str:
    payload = part.get_payload(decode=True)
    return decoded(payload, part.get_content_charset()) if isinstance(payload, bytes) else ""


def body_lines(message: Message, prefer: str, opening_only: bool = False) -> list[str]:
    """The lines that a reader sees, with `>` before quoted ones, taking the `prefer` type among alternatives."""
    lines: list[str] = []
    length = 0
    for part in _shown(message, prefer):
        text = text_of(part)[: max(0, limits.LONGEST_OPENING - length) if opening_only else None]
        length += len(text)
        limits.check(length, limits.LONGEST_BODY, "characters of text")
        if part.get_content_type() == "text/html":
            lines += html_lines(text)
        elif _parameter(part, "format") == "flowed":
            lines += _unflowed(text, delete_space=_parameter(part, "delsp") == "yes")
        else:
            lines += text.splitlines()
    return lines


def shows(message: Message, content_type: str) -> bool:
    return any(part.get_content_type() == content_type for part in _shown(message, content_type))


def has_struck_text(message: Message) -> bool:
    return any(STRUCK.search(text_of(part)) for part in _shown(message, "text/html"))


def _shown(part: Message, prefer: str) -> Iterator[Message]:
    """Apple Mail splits a body around each picture, so there may be several. Attached mails are not the sender's."""
    if part.get_content_disposition() == "attachment":
        return
    if part.get_content_type() in ("text/plain", "text/html"):
        yield part
    elif part.get_content_maintype() == "multipart" and part.is_multipart():
        choices = [list(_shown(child, prefer)) for child in part.get_payload() if isinstance(child, Message)]
        if part.get_content_subtype() == "alternative":
            choices = sorted(filter(None, choices), key=lambda shown: shown[0].get_content_type() != prefer)[:1]
        for shown in choices:
            yield from shown


def _parameter(part: Message, name: str) -> str:
    return str(part.get_param(name, "")).lower()


def _unflowed(text: str, delete_space: bool) -> list[str]:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply."""
    paragraphs: list[list[str]] = []
    open_depth = None
    for line in text.splitlines():
        depth = len(line) - len(line.lstrip(">"))
        content = line[depth:].removeprefix(" ")
        if depth != open_depth or content == "-- ":
            paragraphs.append(["> " if depth else ""])
        flows = content.endswith(" ") and content != "-- "
        paragraphs[-1].append(content[:-1] if flows and delete_space else content)
        open_depth = depth if flows else None
    return ["".join(pieces) for pieces in paragraphs]
