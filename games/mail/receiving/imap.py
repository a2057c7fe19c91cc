"""Reading an IMAP mailbox. It may be someone's own, so mail that is not for the game is left exactly as it was."""

import logging
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from email.utils import quote
from hashlib import sha256
from threading import Event
from typing import NamedTuple

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import transaction
from django.utils import timezone
from imapclient import SEEN, IMAPClient
from imapclient.exceptions import IMAPClientError
from imapclient.imapclient import ALL, ARCHIVE, JUNK, TRASH

from games.mail.reading.limits import LONGEST_HEADER, MOST_BYTES
from games.mail.receiving import mailbox_filter
from games.mail.receiving.store import MOST_BYTES_WITH_NO_TOKEN, store
from games.mail.server_urls import IMAP_SCHEMES, TIMEOUT_SECONDS, server_of
from games.models import Heartbeat, InboundMail, MailboxCursor
from games.services.notifications import mail_faults

logger = logging.getLogger(__name__)

# A folder that is new to us, or has been renumbered, is read from this long before the last poll.
LOOK_BACK = timedelta(days=2)
RETRY_SKIPPED_EVERY = timedelta(minutes=10)
MOST_SKIPPED = 20
_MOST_SPAM_LOOKED_AT = 200
# A reply may be taken for spam, or be archived or deleted by the mailbox's owner before we have seen it.
_SIDE_FOLDERS = (JUNK, ARCHIVE, ALL, TRASH)
_DELIVERED = re.compile(rb"^(?:received|delivered-to):", re.IGNORECASE | re.MULTILINE)
_FAULTS = (OSError, IMAPClientError, ValueError)


class _Folder(NamedTuple):
    messages: int
    uid_validity: int
    next_uid: int | None


class Mailbox:
    """Stays signed in between polls, since providers limit how often one may sign in."""

    def __init__(self) -> None:
        self.server = server_of(settings.IMAP_URL, IMAP_SCHEMES)
        self.spam_folder: str | None = None
        self._side_folders: list[str] = []
        self._folder = self.server.folder
        self._imap: IMAPClient | None = None
        self._retried_at: dict[str, datetime] = {}
        self._last_read: dict[str, _Folder] = {}

    def poll(self) -> None:
        """Store what is new. Raises `OSError` or `IMAPClientError` if the mailbox cannot be read."""
        began = timezone.now()
        self._read(self.server.folder, began)
        for folder in self._side_folders:
            # A folder that is listed but cannot be opened must not stop every clock.
            with suppress(IMAPClientError):
                self._read(folder, began)
        Heartbeat.note("imap", began)
        mail_faults.clear("imap")

    def wait_for_mail(self, seconds: float, stop: Event) -> None:
        """Wait so long, or until the server says that the folder has changed (IDLE, RFC 2177)."""
        self._folder, give_up = self.server.folder, time.monotonic() + seconds
        imap, folder = self._select()
        if folder != self._last_read.get(self._folder):
            return
        if not imap.has_capability("IDLE"):
            stop.wait(seconds)
            return
        imap.idle()
        while (now := time.monotonic()) < give_up and not stop.is_set():
            # The library returns nothing, at once, when the connection has closed.
            if imap.idle_check(1) or time.monotonic() - now < 0.5:
                break
        imap.idle_done()

    def recent_spam(self) -> Iterator[bytes]:
        """The start of each of the latest messages in the spam folder."""
        if self.spam_folder:
            self._folder = self.spam_folder
            for uid in sorted(self._select()[0].search(["ALL"]))[-_MOST_SPAM_LOOKED_AT:]:
                yield self._fetch(uid, LONGEST_HEADER)[0]

    def _read(self, folder: str, began: datetime) -> None:
        self._folder = folder
        key = sha256(f"{self.server.host} {self.server.user} {folder}".encode()).hexdigest()
        imap, found = self._select()
        self._last_read[folder] = found
        # Noted before the search, so that nothing below it can arrive afterwards.
        highest = max(imap.search(["UID", "*"]), default=0) if found.messages else 0
        cursor = MailboxCursor.objects.filter(folder=key, uid_validity=found.uid_validity).first()
        cursor = cursor or MailboxCursor(key, found.uid_validity, last_uid=0)
        uids = self._uids_after(imap, cursor, began) if highest > cursor.last_uid else []
        if folder not in self._retried_at or abs(began - self._retried_at[folder]) >= RETRY_SKIPPED_EVERY:
            self._retried_at[folder], uids = began, [*cursor.skipped, *uids]
        for uid in sorted(uids):
            self._take_or_skip(cursor, uid)
        if cursor.last_uid < highest or cursor._state.adding:
            cursor.last_uid = max(cursor.last_uid, highest)
            cursor.save()

    def _uids_after(self, imap: IMAPClient, cursor: MailboxCursor, began: datetime) -> list[int]:
        wanted: list[object] = ["UID", f"{cursor.last_uid + 1}:*"]
        is_side_folder = self._folder != self.server.folder
        # An old message gets a new UID when its owner files it away.
        if cursor._state.adding or is_side_folder:
            wanted += ["SINCE", ((Heartbeat.last("imap") or began) - LOOK_BACK).date()]
        return [uid for uid in imap.search(wanted) if uid > cursor.last_uid]

    def close(self) -> None:
        if imap := self._imap:
            self._imap = None
            with suppress(*_FAULTS):
                imap.logout()
            with suppress(*_FAULTS):
                imap.shutdown()

    def _select(self) -> tuple[IMAPClient, _Folder]:
        imap = self._imap or self._connect()
        found = imap.select_folder(self._folder)
        return imap, _Folder(found[b"EXISTS"], found[b"UIDVALIDITY"], found.get(b"UIDNEXT"))

    def _connect(self) -> IMAPClient:
        server = self.server
        context = server.tls_context()
        imap = self._imap = IMAPClient(
            server.host, server.port, ssl=server.security == "tls", ssl_context=context, timeout=TIMEOUT_SECONDS
        )
        imap.normalise_times = False
        if server.security == "starttls":
            imap.starttls(context)
        if server.has_ascii_login:
            # imaplib puts quotes round the password, but not round the user's name.
            imap.login(f'"{quote(server.user)}"', server.password)
        else:
            imap.plain_login(server.user, server.password)
        special = {use: imap.find_special_folder(use) for use in _SIDE_FOLDERS}
        self._side_folders = [each for each in dict.fromkeys(special.values()) if each and each != server.folder]
        self.spam_folder = special[JUNK] if special[JUNK] in self._side_folders else None
        return imap

    def _take_or_skip(self, cursor: MailboxCursor, uid: int) -> None:
        """Skip a message that fails twice while another can be fetched. If none can, the poll fails."""
        for _ in range(2):
            try:
                return self._take(cursor, uid)
            except _FAULTS as error:
                cause = repr(error)
                self.close()
                imap = self._select()[0]
        others = [each for each in imap.search(["ALL"]) if each != uid and each not in cursor.skipped]
        # The oldest was there before the fault, if any was.
        for other in sorted(others)[:1]:
            self._fetch(other, 1)
        if uid not in cursor.skipped:
            logger.warning("Message %s of the mailbox cannot be fetched, so it is skipped: %s", uid, cause)
            fate = f"Message {uid} of the IMAP folder cannot be fetched. It is skipped, and tried again now and then."
            with transaction.atomic():
                InboundMail.objects.create(raw=b"", fate=fate, due_at=None)
                mail_faults.tell_admins(fate)
                _advance(cursor, uid, (*cursor.skipped, uid)[-MOST_SKIPPED:])
        return None

    def _take(self, cursor: MailboxCursor, uid: int) -> None:
        raw, received_at = self._fetch(uid, MOST_BYTES_WITH_NO_TOKEN + 1)
        recipient = self._recipient_if_ours(raw)
        if recipient and len(raw) > MOST_BYTES_WITH_NO_TOKEN:
            # One byte over the limit is enough for its sender to be told of it.
            raw, received_at = self._fetch(uid, MOST_BYTES + 1)
        with transaction.atomic():
            if recipient and not _is_stored(raw, received_at):
                store(raw, sender=None, recipient=recipient, received_at=received_at)
            _advance(cursor, uid, tuple(each for each in cursor.skipped if each != uid))
        if recipient and self._imap:
            # The message is stored already, so nothing is lost if the mailbox refuses to mark it as read.
            with suppress(IMAPClientError):
                self._imap.add_flags([uid], [SEEN], silent=True)

    def _recipient_if_ours(self, raw: bytes) -> str | None:
        if self._folder == self.server.folder:
            return mailbox_filter.recipient_if_ours(raw)
        # An owner who also plays has drafts there, which were never sent.
        is_draft = self._folder != self.spam_folder and not _was_delivered(raw)
        return None if is_draft else mailbox_filter.recipient_if_ours(raw, needs_secret=True)

    def _fetch(self, uid: int, most_bytes: int) -> tuple[bytes, datetime | None]:
        """The start of a message, and when it arrived. Nothing, if it has just been deleted."""
        imap = self._imap or self._select()[0]
        item = imap.fetch([uid], ["INTERNALDATE", f"BODY.PEEK[]<0.{most_bytes}>"]).get(uid, {})
        return item.get(b"BODY[]<0>") or item.get(b"BODY[]") or b"", item.get(b"INTERNALDATE")


def _is_stored(raw: bytes, received_at: datetime | None) -> bool:
    """A message may be in two folders, or be moved from one to another."""
    return received_at is not None and InboundMail.objects.filter(received_at=received_at, raw=raw).exists()


def _was_delivered(raw: bytes) -> bool:
    return bool(_DELIVERED.search(raw[:LONGEST_HEADER].partition(b"\r\n\r\n")[0]))


def _advance(cursor: MailboxCursor, uid: int, skipped: tuple[int, ...]) -> None:
    cursor.last_uid, cursor.skipped = max(cursor.last_uid, uid), skipped
    cursor.save()


def poll_once(mailbox: Mailbox, failures: int) -> int:
    """Poll, and give the count of failures in a row. One is usual, since providers drop idle connections."""
    try:
        mailbox.poll()
    except Exception as error:
        logger.warning("The mailbox at %s could not be read: %r", mailbox.server, error)
        mailbox.close()
        if failures:
            with suppress(DatabaseError):
                mail_faults.report("imap", f"{mailbox.server}: {error!r}", since=Heartbeat.last("imap"))
        return failures + 1
    return 0
