"""A mail's body as MIME text.

`email` parses and refolds each part's headers, and writes each line by itself, which was a tenth of a mailed turn.
"""

from base64 import encodebytes
from binascii import b2a_qp
from email.message import EmailMessage
from functools import lru_cache
from typing import NamedTuple


class Entity(NamedTuple):
    """Its headers are plain ASCII, and never a player's text."""

    headers: dict[str, str]
    body: str


def text(content: str, subtype: str) -> Entity:
    lines = content.encode().splitlines()
    headers = {"Content-Type": f'text/{subtype}; charset="utf-8"', "Content-Transfer-Encoding": "quoted-printable"}
    return Entity(headers, b2a_qp(b"\r\n".join([*lines, b""])).decode())


# A move's receipt and the next player's turn mail carry the same picture.
@lru_cache(2)
def _in_base64(content: bytes) -> str:
    return encodebytes(content).decode().replace("\n", "\r\n")


def file(content: bytes, content_type: str, name: str, content_id: str = "") -> Entity:
    """With a Content-ID, it is shown inline."""
    headers = {
        "Content-Type": content_type,
        "Content-Transfer-Encoding": "base64",
        "Content-Disposition": f'{"inline" if content_id else "attachment"}; filename="{name}"',
        **({"Content-ID": f"<{content_id}>"} if content_id else {}),
    }
    return Entity(headers, _in_base64(content))


def multipart(subtype: str, *parts: Entity) -> Entity:
    """A lone part stands for itself."""
    if len(parts) == 1:
        return parts[0]
    # Neither encoding can write "=_", so no content is taken for a boundary (RFC 2045, 6.7).
    boundary, lines = f"=_{subtype}_=", []
    for part in parts:
        lines += [f"--{boundary}", *(f"{name}: {value}" for name, value in part.headers.items()), "", part.body]
    return Entity(
        {"Content-Type": f'multipart/{subtype}; boundary="{boundary}"'}, "\r\n".join([*lines, f"--{boundary}--", ""])
    )


def set_body(message: EmailMessage, body: Entity) -> None:
    """The message can then be sent, but its parts are not there to be read."""
    for name, value in {"MIME-Version": "1.0", **body.headers}.items():
        message.set_raw(name, value)
    message.set_payload(body.body)
