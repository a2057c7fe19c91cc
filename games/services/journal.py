"""A file beside the database that notes what a restored backup must not undo: revocations, bans and the like.

It holds ids and times, and no name, address or secret. It is only ever added to.
"""

import logging
import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from msgspec import Struct

from games.models import Account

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
]


class Entry(Struct, frozen=True):
    at: datetime
    change: Change
    account: int
    signed_up_at: datetime
    """Tells the account from one with the same id in another database."""
    subject: int
    """The id of what was changed, or a vacation's end as a Unix time."""


def own_path() -> Path:
    return Path(settings.DATA_DIR, FILE_NAME)


def note(change: Change, account: Account, subject: int = 0) -> None:
    """Add an entry once the change has committed. The change stands even if the file cannot be written."""
    transaction.on_commit(partial(_append, change, account.pk, account.created_at, subject), robust=True)


def entries_since(moment: datetime, paths: Iterable[Path]) -> list[Entry]:
    """The entries of all these files, oldest first."""
    entries = (entry for path in paths for entry in _read(path) if entry.at >= moment)
    return sorted(entries, key=lambda entry: entry.at)


def _append(change: Change, account_id: int, signed_up_at: datetime, subject: int) -> None:
    line = msgspec.json.encode(Entry(timezone.now(), change, account_id, signed_up_at, subject)) + b"\n"
    with os.fdopen(os.open(own_path(), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600), "wb", buffering=0) as file:
        file.write(line)
        os.fsync(file.fileno())


def _read(path: Path) -> Iterator[Entry]:
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                yield msgspec.json.decode(line, type=Entry)
            except ValueError:
                logger.warning("Line %s of %s is damaged, and is passed over", number, path)
