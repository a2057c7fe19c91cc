"""Mail whose text is in a form that the server cannot open, and what to tell its sender."""

from email.message import Message

from games.mail.reading import pgp
from games.mail.reading.limits import UnreadableMail

_PGP = "This mail is encrypted with PGP, so it was not read. Send it again with encryption turned off."
_SMIME = (
    "This mail is encrypted or signed with S/MIME in a way that hides its text, so it was not read. "
    "Send it again with encryption turned off, and either unsigned or signed as clear text."
)
_TNEF = (
    "This mail's text is inside a winmail.dat, which Outlook makes of Rich Text, so it was not read. "
    "Send it again as HTML or plain text."
)
_BY_TYPE = {
    "multipart/encrypted": _PGP,
    "application/pgp-encrypted": _PGP,
    "application/pkcs7-mime": _SMIME,
    "application/x-pkcs7-mime": _SMIME,
    "application/ms-tnef": _TNEF,
    "application/vnd.ms-tnef": _TNEF,
}
# A gateway may relabel any of them as application/octet-stream.
_BY_FILE_NAME = {"smime.p7m": _SMIME, "winmail.dat": _TNEF}


def refuse_if_sealed(message: Message, lines: list[str]) -> None:
    """`lines` are the sender's own. Beside any, a sealed part is only an attachment."""
    if pgp.ENCRYPTED in lines:
        raise UnreadableMail(_PGP)
    if any(lines):
        return
    for part in message.walk():
        file_name = part.get_filename("").lower()
        if cause := _BY_TYPE.get(part.get_content_type()) or _BY_FILE_NAME.get(file_name):
            raise UnreadableMail(cause)
