"""Aliases: further addresses that may reply for a player, on the player's word."""

from contextlib import suppress

from django.db.models import QuerySet

from games.models import Account, Address, Alias
from games.problems import Problem
from games.services import journal
from games.services.accounts import addresses


def of_account(account: Account) -> QuerySet[Alias]:
    return Alias.objects.filter(owner__account=account)


def add(*, owner: Address, email: str) -> None:
    if owner.aliases.count() >= addresses.MOST_ADDRESSES:
        raise Problem("limit_reached", f"You can add {addresses.MOST_ADDRESSES} addresses in this way at most.")
    Alias.objects.get_or_create(owner=owner, email=email)


def remove(*, account: Account, alias_id: int) -> None:
    if not of_account(account).filter(pk=alias_id).delete()[0]:
        raise Problem("not_found", "You have no such alias.")
    journal.note("alias_removed", account, alias_id)


def verify(*, account: Account, address: Address) -> None:
    """Turn an alias into one of the account's addresses, now that it has answered a mail that was sent there."""
    with suppress(Problem):
        addresses.attach(address, account)
        of_account(account).filter(email=address.email).delete()
