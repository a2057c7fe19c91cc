"""A file beside the database that notes what a restored backup must not undo: revocations, bans and refusals.

It holds ids, times and choices, and no name, address or secret. It is only ever added to.
A line is an `Entry`, or else the bare time of a backup.
"""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

import msgspec
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from msgspec import Struct

from games.models import Account, Address

logger = logging.getLogger(__name__)

FILE_NAME = "journal.jsonl"

Change = Literal[
    "token_revoked",
    "webhook_deleted",
    "webhook_stopped",
    "main_address_chosen",
    "address_removed",
    "alias_removed",
    "vacation_set",
    "admin_revoked",
    "banned",
    "ban_lifted",
    "account_deleted",
    "blocked",
    "unblocked",
    "choices_made",
    "games_follow_account",
    "invitation_declined",
    "invitation_withdrawn",
    "seat_given_up",
    "competition_left",
    "competition_ended",
    "entrant_removed",
    "summaries_chosen",
]
# The fields of an account, a seat or an address with which someone says no to something.
_CHOICES = {
    "mail",
    "mail_reminders",
    "mail_invitations",
    "refuses_invitations",
    "reminders",
    "coaching",
    "muted",
    "standing_orders",
}


class Entry(Struct, frozen=True, omit_defaults=True):
    at: datetime
    change: Change
    account: int
    """0 for an address that has none."""
    signed_up_at: datetime | None
    """Tells the account from one with the same id in another database."""
    subject: int
    """The id of what was changed, or a vacation's end as a Unix time."""
    place: str = ""
    """The id of a game or a competition."""
    choices: dict[str, Any] = {}
    address: str = ""
    """A digest, by which a refusal stands even if the backup has only an invitation to that address, or nothing."""


def own_path() -> Path:
    return Path(settings.DATA_DIR, FILE_NAME)


def note(change: Change, account: Account, subject: int = 0) -> None:
    """Add an entry once the change has committed. The change stands even if the file cannot be written."""
    _note(change, account.pk, account.created_at, subject)


def note_refusal(change: Change, who: Account | Address, place: str, subject: int = 0) -> None:
    """Note what someone declines, leaves or calls off in a game or a competition."""
    _note_of_reader(change, who, subject, place=place)


def note_choices(who: Account | Address, fields: Mapping[str, Any], game_id: str = "") -> None:
    """Note the new values of some fields: of an account or an address, or of its seat in a game."""
    if choices := {name: msgspec.to_builtins(fields[name]) for name in fields.keys() & _CHOICES}:
        _note_of_reader("choices_made", who, 0, place=game_id, choices=choices)


def digest_of(email: str) -> str:
    return salted_hmac("journal", email, algorithm="sha256").hexdigest()


def begin() -> None:
    """The server makes the file. One made by a backup might have another owner, or lie where no server writes."""
    with suppress(OSError):
        os.close(os.open(own_path(), os.O_WRONLY | os.O_CREAT, 0o600))


def note_backup(made_at: datetime) -> None:
    """Let a restore tell this server's journal, even with no entry, from another's or from an older copy."""
    with suppress(OSError):
        _write(made_at, create=False)


def goes_with_backup(path: Path, made_at: datetime) -> bool:
    """Whether the file has this backup's line, or a later entry."""
    return any(line.at >= made_at if isinstance(line, Entry) else line == made_at for line in _read(path))


def entries_since(moment: datetime, paths: Iterable[Path]) -> list[Entry]:
    """The entries of all these files, oldest first."""
    entries = (line for path in paths for line in _read(path) if isinstance(line, Entry) and line.at >= moment)
    # One file may be a copy of another.
    return sorted({msgspec.json.encode(entry): entry for entry in entries}.values(), key=lambda entry: entry.at)


def _note_of_reader(change: Change, who: Account | Address, subject: int, **more: Any) -> None:
    if isinstance(who, Address):
        _note(change, 0, None, subject, address=digest_of(who.email), **more)
    elif address := who.main_address:
        _note(change, who.pk, who.created_at, subject, address=digest_of(address.email), **more)


def _note(*fields: Any, **more: Any) -> None:
    transaction.on_commit(lambda: _write(Entry(timezone.now(), *fields, **more), create=True), robust=True)


def _write(line: Entry | datetime, *, create: bool) -> None:
    flags = os.O_RDWR | os.O_APPEND | (os.O_CREAT if create else 0)
    with os.fdopen(os.open(own_path(), flags, 0o600), "r+b", buffering=0) as file:
        # A crash or a full disk may have left half a line, which must not spoil this one.
        last = os.pread(file.fileno(), 1, max(0, file.seek(0, os.SEEK_END) - 1))
        file.write((b"" if last in (b"", b"\n") else b"\n") + msgspec.json.encode(line) + b"\n")
        os.fsync(file.fileno())


def _read(path: Path) -> Iterator[Entry | datetime]:
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                yield msgspec.json.decode(line, type=Entry | datetime)
            except ValueError:
                logger.warning("Line %s of %s is damaged, and is passed over", number, path)
