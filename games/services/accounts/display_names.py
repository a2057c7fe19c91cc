"""The names by which players know each other."""

import secrets
import unicodedata
from typing import Annotated

from django.db import IntegrityError, transaction
from msgspec import Meta

from games.models import Account
from games.problems import Problem
from rules.bots import LEVELS
from rules.notation.words import folded

LONGEST_NAME = 40
DELETED_NAME = "deleted player"
_RESERVED = {"invited", "open seat", DELETED_NAME, *(f"{level} bot" for level in LEVELS)}
# Hangul fillers count as letters, and show as nothing.
_BLANK_LETTERS = set("\u115f\u1160\u3164\uffa0")
_RANKS = ("Pilot", "Navigator", "Ensign", "Commander", "Voyager", "Ranger")

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, description="What other players see. It has no `@`.")]


def handle_of(name: str) -> str:
    return " ".join(folded(name).split())


def rename(account: Account, typed: str) -> None:
    # Normalizing is quadratic in a run of marks. It joins at most four characters in one, so what is cut is too long.
    name = unicodedata.normalize("NFC", " ".join(typed.split())[: 5 * LONGEST_NAME])
    handle = handle_of(name)
    if not 0 < len(name) <= LONGEST_NAME or len(handle) > 200:
        raise Problem("invalid_name", f"A name is 1 to {LONGEST_NAME} characters.")
    if "@" in handle or not name.isprintable() or _BLANK_LETTERS & set(name) or not any(map(str.isalnum, name)):
        raise Problem("invalid_name", "A name needs a letter or a digit, and cannot hold @ or invisible characters.")
    if handle in _RESERVED:
        raise Problem("invalid_name", f'The server itself uses the name "{name}".')
    account.name, account.handle = name, handle
    try:
        with transaction.atomic():
            account.save(update_fields=["name", "handle"] if account.pk else None)
    except IntegrityError:
        raise Problem("name_taken", f'Another player is called "{name}".') from None


@transaction.atomic
def check(typed: str) -> None:
    """Raise whatever `Problem` a new account would meet with this name."""
    rename(Account(), typed)
    transaction.set_rollback(True)


def made_up() -> str:
    """A free name that says nothing of its owner."""
    while True:
        name = f"{secrets.choice(_RANKS)} {1000 + secrets.randbelow(99000)}"
        if not Account.objects.filter(handle=handle_of(name)).exists():
            return name


def named(name: str) -> Account:
    account = Account.objects.filter(handle=handle_of(name), is_active=True).first()
    if account is None:
        raise Problem("unknown_player", f'No player is called "{name[:LONGEST_NAME]}".')
    return account
