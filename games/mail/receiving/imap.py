"""Polling an IMAP mailbox. It may be someone's own, so mail that is not for the game is left exactly as it was."""

import imaplib
import logging
import re
import ssl
from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from email.message import Message
from email.utils import quote
from hashlib import sha256
from threading import Event, Thread
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.mail import addressing, reading
from games.mail.handling import bounces
from games.mail.handling.parsed_mail import read_request
from games.mail.reading.limits import MOST_BYTES
from games.mail.receiving.store import MOST_BYTES_WITH_NO_TOKEN, on_own_connection, store
from games.mail.server_urls import IMAP_SCHEMES, TIMEOUT_SECONDS, server_of
from games.models import Address, Heartbeat
from games.models.mail import MailboxCursor

logger = logging.getLogger(__name__)

# A folder that is new to us, or has been renumbered, is read from this long before the last poll.
LOOK_BACK = timedelta(days=2)
_LONGEST_WAIT_SECONDS = 300
_FOR_STRANGERS = ("help", "new")


class Mailbox:
    """Stays signed in between polls, since providers limit how often one may sign in."""

    def __init__(self) -> None:
        self.server = server_of(settings.IMAP_URL, IMAP_SCHEMES)
        self._key = sha256(f"{self.server.host} {self.server.user} {self.server.folder}".encode()).hexdigest()
        self._imap: imaplib.IMAP4 | None = None

    def poll(self) -> None:
        """Store what is new. Raises `OSError` or `imaplib.IMAP4.error`."""
        began = timezone.now()
        imap = self._connect()
        count = int(_checked(imap.select(_quoted(_in_utf7(self.server.folder))))[-1])
        validity = int(imap.response("UIDVALIDITY")[1][-1])
        # Noted before the search, so that nothing below it can arrive afterwards.
        highest = max(_search(imap, "UID", "*"), default=0) if count else 0
        cursor = MailboxCursor.objects.filter(folder=self._key, uid_validity=validity).first()
        if cursor and highest <= cursor.last_uid:
            uids = []
        elif cursor:
            uids = [uid for uid in _search(imap, "UID", f"{cursor.last_uid + 1}:*") if uid > cursor.last_uid]
        else:
            uids = _search(imap, "SINCE", f"{(Heartbeat.last('imap') or began) - LOOK_BACK:%d-%b-%Y}")
        for uid in uids:
            self._take(imap, validity, uid)
        if cursor is None:
            self._advance(validity, max([highest, *uids]))
        Heartbeat.objects.update_or_create(name="imap", defaults={"at": began})

    def close(self) -> None:
        if self._imap:
            with suppress(OSError, imaplib.IMAP4.error):
                self._imap.logout()
            self._imap = None

    def _connect(self) -> imaplib.IMAP4:
        if self._imap is None:
            host, port, context = self.server.host, self.server.port, ssl.create_default_context()
            if self.server.security == "tls":
                self._imap = imaplib.IMAP4_SSL(host, port, ssl_context=context, timeout=TIMEOUT_SECONDS)
            else:
                self._imap = imaplib.IMAP4(host, port, timeout=TIMEOUT_SECONDS)
            if self.server.security == "starttls":
                self._imap.starttls(context)
            if self.server.has_ascii_login:
                # imaplib quotes only the password.
                self._imap.login(_quoted(self.server.user), self.server.password)
            else:
                self._imap.authenticate("PLAIN", lambda _: self.server.sasl_plain())
        return self._imap

    def _take(self, imap: imaplib.IMAP4, validity: int, uid: int) -> None:
        raw, received_at = _fetch(imap, uid, MOST_BYTES_WITH_NO_TOKEN + 1)
        recipient = _recipient_if_ours(raw)
        if recipient and len(raw) > MOST_BYTES_WITH_NO_TOKEN:
            # One byte over the limit is enough for its sender to be told of it.
            raw, received_at = _fetch(imap, uid, MOST_BYTES + 1)
        with transaction.atomic():
            if recipient:
                store(raw, sender=None, recipient=recipient, received_at=received_at)
            self._advance(validity, uid)
        if recipient:
            imap.uid("STORE", str(uid), "+FLAGS.SILENT", r"(\Seen)")

    def _advance(self, validity: int, uid: int) -> None:
        MailboxCursor.objects.update_or_create(folder=self._key, defaults={"uid_validity": validity, "last_uid": uid})


def _quoted(text: str) -> str:
    return f'"{quote(text)}"'


def _in_utf7(folder: str) -> str:
    """IMAP's own variant, for which Python has no codec (RFC 3501, 5.1.3)."""

    def encode(run: re.Match[str]) -> str:
        return f"&{b64encode(run[0].encode('utf-16-be'), b'+,').decode().rstrip('=')}-"

    return re.sub("[^ -~]+", encode, folder.replace("&", "&-"))


def _checked(response: tuple[str, list[Any]]) -> list[Any]:
    if response[0] != "OK":
        raise imaplib.IMAP4.error(response[1])
    return response[1]


def _search(imap: imaplib.IMAP4, *criteria: str) -> list[int]:
    return sorted(int(uid) for line in _checked(imap.uid("SEARCH", *criteria)) for uid in (line or b"").split())


def _fetch(imap: imaplib.IMAP4, uid: int, most_bytes: int) -> tuple[bytes, datetime | None]:
    """Nothing, if the message has just been deleted."""
    items = _checked(imap.uid("FETCH", str(uid), f"(INTERNALDATE BODY.PEEK[]<0.{most_bytes}>)"))
    raw = next((item[1] for item in items if isinstance(item, tuple)), b"")
    notes = b" ".join(item[0] if isinstance(item, tuple) else item or b"" for item in items)
    stamp = re.search(rb'INTERNALDATE " ?([^"]+)"', notes)
    return raw, datetime.strptime(stamp[1].decode(), "%d-%b-%Y %H:%M:%S %z") if stamp else None


def _recipient_if_ours(raw: bytes) -> str | None:
    """Ours is mail with a token, a command to the mailbox, and the bounce of a mail that we sent."""
    try:
        named = reading.recipients(reading.parse_headers(raw))
        if token := addressing.token_among(named):
            return addressing.with_tag(token)
        if len(raw) > MOST_BYTES_WITH_NO_TOKEN or settings.QUANTUM_MAIL_ADDRESS not in named:
            return None
        message = reading.parse(raw)
        if reading.is_machine_mail(message):
            ours = bool(bounces.mails_bounced(reading.bounce(message), raw))
        else:
            ours = _is_command(message)
    except reading.UnreadableMail:
        return None
    except (ValueError, LookupError, RecursionError):
        logger.exception("A message with no token could not be read, so it was left alone")
        return None
    return addressing.with_tag("") if ours else None


def _is_command(message: Message) -> bool:
    """A friend's "Yes" to the mailbox's owner is no command, and nor is a word in the middle of a long letter."""
    command = read_request(message, has_token=False).command
    opening = [line for line in reading.own_words(message).splitlines() if line.strip()][:2]
    if command is None or command.name == "confirm":
        return False
    if command != reading.understand("\n".join(opening or [reading.subject(message)])).command:
        return False
    known = Address.objects.filter(email=reading.storable(reading.sender(message) or "")).exclude(
        account=None, may_sign_up=False
    )
    return command.name in _FOR_STRANGERS or known.exists()


@contextmanager
def polling() -> Iterator[None]:
    stop = Event()
    thread = Thread(target=_poll_until, args=[stop], name="imap", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(2)


def _poll_until(stop: Event) -> None:
    failures = 0
    with closing(Mailbox()) as mailbox:
        while not stop.is_set():
            try:
                on_own_connection(mailbox.poll)
                failures = 0
            except Exception as error:
                logger.warning("The mailbox at %s could not be read: %r", mailbox.server, error)
                mailbox.close()
                failures = min(failures + 1, 10)
            usual = settings.QUANTUM_IMAP_SECONDS
            stop.wait(max(usual, min(usual * 2**failures // 2, _LONGEST_WAIT_SECONDS)))
