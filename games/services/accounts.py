"""Accounts, their names, and whom they have blocked."""

import unicodedata
from collections.abc import Collection
from typing import Annotated

from django.db import IntegrityError, transaction
from django.db.models import Q
from msgspec import Meta

from games.models import Account, Address, Block
from games.problems import Problem
from games.services import addresses
from rules.bots import LEVELS

LONGEST_NAME = 40
DELETED_NAME = "deleted player"
_RESERVED = {"invited", "open seat", DELETED_NAME, *(f"{level} bot" for level in LEVELS)}
# Hangul fillers count as letters, and show as nothing.
_BLANK_LETTERS = set("\u115f\u1160\u3164\uffa0")

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, description="What other players see. It has no `@`.")]


def handle_of(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@transaction.atomic
def create_account(*, name: str, address: Address) -> Account:
    """Make an account for an address that has been verified."""
    account = Account()
    rename(account, name)
    addresses.attach(address, account)
    return account


def rename(account: Account, typed: str) -> None:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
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


def named(name: str) -> Account:
    account = Account.objects.filter(handle=handle_of(name), is_active=True).first()
    if account is None:
        raise Problem("unknown_player", f'No player is called "{name[:LONGEST_NAME]}".')
    return account


def block(*, account: Account, name: str) -> Account:
    """Stop a player's invitations and table talk, and keep them out of your open games."""
    blocked = named(name)
    if blocked == account:
        raise Problem("invalid_request", "You cannot block yourself.")
    Block.objects.get_or_create(account=account, blocked=blocked)
    return blocked


def unblock(*, account: Account, name: str) -> None:
    if not account.blocks.filter(blocked__handle=handle_of(name)).delete()[0]:
        raise Problem("not_found", "You have not blocked that player.")


def blocked_between(account: Account, others: Collection[Account]) -> bool:
    return Block.objects.filter(
        Q(account=account, blocked__in=others) | Q(account__in=others, blocked=account)
    ).exists()
