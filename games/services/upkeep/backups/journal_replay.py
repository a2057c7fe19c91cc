"""Making again, on a restored database, the changes that the journal noted after its backup."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from games.models import Account
from games.problems import Problem
from games.services.accounts import addresses, aliases, revocation, tokens
from games.services.journal import Entry
from games.services.notifications import webhooks
from games.services.upkeep import account_deletion, moderation
from games.services.upkeep.backups import repeated_refusals

# What was both made and withdrawn after the backup is not in it.
_NOT_IN_THE_BACKUP = ("not_found", "not_an_entrant", "not_a_player", "unknown_player")


class Replayed(NamedTuple):
    applied: int
    refused: list[str]
    """A sentence for each change that could not be made again."""


def replay(entries: Iterable[Entry]) -> Replayed:
    applied, refused = 0, []
    for entry in entries:
        account = _account_of(entry)
        if account is None and not entry.address:
            continue
        try:
            if account:
                _apply(entry, account)
            else:
                repeated_refusals.repeat_for_address(entry)
            applied += 1
        except Problem as problem:
            if problem.code not in _NOT_IN_THE_BACKUP:
                who = account.name if account else "an invitee"
                refused.append(f"For {who}, {entry.change} could not be applied: {problem.detail}")
    return Replayed(applied, refused)


def _account_of(entry: Entry) -> Account | None:
    if entry.signed_up_at is None:
        return None
    return Account.objects.filter(pk=entry.account, created_at=entry.signed_up_at, deleted_at=None).first()


def _apply(entry: Entry, account: Account) -> None:
    match entry.change:
        case "token_revoked":
            # Each token that ended with it has an entry of its own, and the one that was spared has none.
            revocation.end(tokens.owned(account, entry.subject))
        case "webhook_deleted":
            webhooks.delete(account=account, by=None, webhook_id=entry.subject)
        case "webhook_stopped":
            account.webhooks.filter(pk=entry.subject).update(enabled=False, ping="")
        case "main_address_chosen":
            addresses.make_main(account=account, address_id=entry.subject)
        case "address_removed":
            addresses.remove(account=account, address_id=entry.subject)
        case "alias_removed":
            aliases.remove(account=account, alias_id=entry.subject)
        case "vacation_set":
            _set_vacation(account, entry.at, datetime.fromtimestamp(entry.subject, UTC))
        case "admin_revoked" | "banned" | "ban_lifted" | "account_deleted":
            _change_standing(entry, account)
        case _:
            repeated_refusals.repeat_for_account(entry, account)


def _change_standing(entry: Entry, account: Account) -> None:
    match entry.change:
        case "admin_revoked":
            moderation.set_admin(account, is_admin=False)
        case "banned":
            moderation.ban(account)
        case "ban_lifted":
            moderation.lift_bans(Account.objects.filter(pk=account.pk))
        case "account_deleted":
            account_deletion.delete_account(account)


def _set_vacation(account: Account, at: datetime, end: datetime) -> None:
    account.vacations.filter(end__gt=at).update(end=at)
    if end > at:
        account.vacations.create(start=at, end=end)
    Account.objects.filter(pk=account.pk).update(vacation_until=end)
