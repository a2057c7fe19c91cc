"""The text of a message, out of its MIME parts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from email.message import Message

from games.mail.reading import limits
from games.mail.reading.charsets import decoded
from games.mail.reading.pgp import without_armour

# The parser renames an RFC 2231 parameter, which it does not decode.
_FILE_NAME_PARAMETERS = ("name", "filename", "name-extended", "filename-extended")


@dataclass
class Body:
    lines: list[str] = field(default_factory=list)
    """Those that a reader sees, with `>` before quoted ones."""
    leaves_out_text: bool = False
    """Its HTML has text that is struck out, hidden or marked as a signature."""


def text_of(part: Message) -> str:
    payload = part.get_payload(decode=True)
    return decoded(payload, part.get_content_charset()) if isinstance(payload, bytes) else ""


def read_body(message: Message, prefer: str, opening_only: bool) -> Body:
    """Takes the `prefer` type among alternatives."""
    body = Body()
    length = 0
    for part in _shown(message, prefer):
        text = text_of(part)
        if opening_only:
            text = text[: limits.LONGEST_OPENING - length]
        length += len(text)
        limits.check(length, limits.LONGEST_BODY, "characters of text")
        if part.get_content_type() == "text/html":
            _add_html(body, text)
        elif _parameter(part, "format") == "flowed":
            body.lines += _unflowed(without_armour(text.splitlines()), delete_space=_parameter(part, "delsp") == "yes")
        else:
            body.lines += without_armour(text.splitlines())
    return body


def shows(message: Message, content_type: str) -> bool:
    return any(part.get_content_type() == content_type for part in _shown(message, content_type))


def _add_html(body: Body, html: str) -> None:
    # The HTML and CSS libraries take memory that a process which reads no mail can save.
    from games.mail.reading.html import HtmlText

    seen = HtmlText(html)
    body.lines += without_armour(seen.lines)
    body.leaves_out_text |= seen.leaves_out_text


def _shown(part: Message, prefer: str) -> Iterator[Message]:
    """Apple Mail splits a body around each picture, so there may be several. Attached mails are not the sender's."""
    if _is_a_file(part):
        return
    if part.get_content_type() in ("text/plain", "text/html"):
        yield part
    elif part.get_content_maintype() == "multipart" and part.is_multipart():
        choices = [list(_shown(child, prefer)) for child in part.get_payload() if isinstance(child, Message)]
        if part.get_content_subtype() == "alternative":
            choices = sorted(filter(None, choices), key=lambda shown: shown[0].get_content_type() != prefer)[:1]
        for shown in choices:
            yield from shown


def _is_a_file(part: Message) -> bool:
    """Apple Mail and mutt attach text files as `inline`, and then only the name tells one from the body."""
    if part.get_content_disposition() == "attachment":
        return True
    parameters = [*part.get_params([], "content-type"), *part.get_params([], "content-disposition")]
    return any(value and name.lower() in _FILE_NAME_PARAMETERS for name, value in parameters)


def _parameter(part: Message, name: str) -> str:
    return str(part.get_param(name, "")).lower()


def _unflowed(lines: list[str], delete_space: bool) -> list[str]:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply."""
    paragraphs: list[list[str]] = []
    open_depth = None
    for line in lines:
        depth = len(line) - len(line.lstrip(">"))
        content = line[depth:].removeprefix(" ")
        if depth != open_depth or content == "-- ":
            paragraphs.append(["> " if depth else ""])
        flows = content.endswith(" ") and content != "-- "
        paragraphs[-1].append(content[:-1] if flows and delete_space else content)
        open_depth = depth if flows else None
    return ["".join(pieces) for pieces in paragraphs]
