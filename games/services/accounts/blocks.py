"""Players whom an account has blocked."""

from collections.abc import Collection

from django.db.models import Q

from games.models import Account, Block
from games.problems import Problem
from games.services import journal
from games.services.accounts.display_names import matching, named


def block(*, account: Account, name: str) -> Account:
    """Stop a player's invitations and table talk, and keep them out of your open games."""
    blocked = named(name)
    if blocked == account:
        raise Problem("invalid_request", "You cannot block yourself.")
    Block.objects.get_or_create(account=account, blocked=blocked)
    journal.note("blocked", account, blocked.pk)
    return blocked


def unblock(*, account: Account, name: str) -> None:
    lifted = list(account.blocks.filter(blocked__in=Account.objects.filter(matching(name))))
    if not lifted:
        raise Problem("not_found", "You have not blocked that player.")
    for each in lifted:
        each.delete()
        journal.note("unblocked", account, each.blocked_id)


def blocked_between(account: Account, others: Collection[Account]) -> bool:
    return Block.objects.filter(
        Q(account=account, blocked__in=others) | Q(account__in=others, blocked=account)
    ).exists()


def among(account_ids: Collection[int]) -> dict[int, set[int]]:
    """For each of these accounts, which of the others it has blocked or been blocked by."""
    apart: dict[int, set[int]] = {each: set() for each in account_ids}
    for one, other in Block.objects.filter(account__in=apart, blocked__in=apart).values_list("account", "blocked"):
        apart[one].add(other)
        apart[other].add(one)
    return apart


def kept_apart_from(account: Account) -> set[int]:
    """The ids of those whom the account has blocked, and of those who have blocked it."""
    pairs = Block.objects.filter(Q(account=account) | Q(blocked=account)).values_list("account", "blocked")
    return {each for pair in pairs for each in pair} - {account.pk}
