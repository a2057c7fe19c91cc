"""Email addresses, and which account each belongs to."""

import re

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.domain_names import ascii_domain
from games.models import Account, Address, Alias, Block, Mail, Token
from games.models.restores import RefusedAddress
from games.problems import Problem
from games.services import journal

MOST_ADDRESSES = 10


def clean(typed: str) -> str:
    """The bare address in lower case, also when pasted as `Name <address>` or `mailto:address`."""
    bracketed = re.search(r"<([^<>]*)>\s*$", typed)
    local, _, domain = (bracketed[1] if bracketed else typed).strip().rpartition("@")
    if not local.isascii():
        raise Problem("invalid_address", f'"{typed[:80]}" cannot be used: before the @, only ASCII is supported.')
    try:
        email = f"{local.lower().removeprefix('mailto:')}@{ascii_domain(domain)}"
        validate_email(email)
    except (ValidationError, ValueError):
        email = ""
    # Quoted names and bare IP addresses are valid, but no player has one, and they are how mail is misdirected.
    if not re.fullmatch(r'[^\s"@]+@[a-z0-9.-]+', email) or len(email) > 254 or not email.isascii():
        raise Problem("invalid_address", f'"{typed[:80]}" is not an email address.')
    return email


def is_known(email: str) -> bool:
    """Whether it is a player's, or has been invited."""
    return Address.objects.filter(email=email).exclude(account=None, may_sign_up=False).exists()


def unused() -> QuerySet[Address]:
    """Those that nobody has, that nobody has invited, and that no row needs."""
    unflagged = Address.objects.filter(account=None, may_sign_up=False, refuses_invitations=False)
    return unflagged.filter(codes=None, invitations=None, entries=None, mail_sent=None, aliases=None)


def where_to_send(mail: Mail, account: Account | None) -> Address | None:
    """A mail may name an address that its reader has removed since. It then goes to their main one."""
    named = mail.address
    if account is None:
        return named
    if named and (named.account_id == account.pk or _is_alias(named, account)):
        return named
    return account.main_address


def _is_alias(address: Address, account: Account) -> bool:
    return Alias.objects.filter(owner__account=account, email=address.email).exists()


def get_or_create(typed: str) -> Address:
    address, is_new = Address.objects.select_related("account").get_or_create(email=clean(typed))
    if is_new and RefusedAddress.objects.filter(digest=journal.digest_of(address.email)).delete()[0]:
        address.refuses_invitations = True
        address.save(update_fields=["refuses_invitations"])
    return address


def invite(typed: str) -> Address:
    """Let an address sign up, even where sign-up is by invitation."""
    address = get_or_create(typed)
    if not address.may_sign_up:
        address.may_sign_up = True
        address.save(update_fields=["may_sign_up"])
    return address


@transaction.atomic
def attach(address: Address, account: Account, made_by: Token | None = None) -> None:
    """Give an account an address that its owner has shown they read, with any invitations that wait there."""
    address.refresh_from_db(from_queryset=Address.objects.select_for_update(no_key=True))
    if address.account_id == account.pk:
        return
    if address.account_id:
        raise Problem("address_taken", f"{address.email} belongs to another account.")
    owned = account.addresses.count()
    if owned >= MOST_ADDRESSES:
        raise Problem("limit_reached", f"An account has {MOST_ADDRESSES} addresses at most.")
    if address.refuses_invitations and not owned:
        account.mail_invitations = False
        account.save(update_fields=["mail_invitations"])
    address.account, address.is_main, address.made_by = account, not owned, made_by
    address.removed_from, address.refuses_invitations = None, False
    address.save()
    resume(Address.objects.filter(pk=address.pk))
    address.refresh_from_db()
    blocked = Block.objects.filter(account=account).values("blocked")
    address.invitations.exclude(game__seats__account__in=blocked).update(invitee=account)
    address.entries.exclude(competition__organiser__in=blocked).update(account=account)


@transaction.atomic
def make_main(*, account: Account, address_id: int) -> Address:
    address = _owned(account, address_id)
    account.addresses.update(is_main=False)
    address.is_main = True
    address.save(update_fields=["is_main"])
    journal.note("main_address_chosen", account, address_id)
    retry_mail(account.addresses.all())
    return address


@transaction.atomic
def remove(*, account: Account, address_id: int) -> None:
    address = _owned(account, address_id)
    if address.is_main:
        raise Problem("last_address", "Make another address your main one first.")
    address.codes.all().delete()
    address.aliases.all().delete()
    # Mail from before the player signed up names only the address.
    address.mail_sent.filter(account=None).update(account=account)
    # The row stays for now, since mail that was sent there can still be answered.
    address.account, address.removed_from, address.made_by = None, account, None
    address.refuses_invitations = not account.mail_invitations
    address.save(update_fields=["account", "removed_from", "made_by", "refuses_invitations"])
    journal.note("address_removed", account, address_id)


def pause(email: str) -> None:
    """Stop all mail but codes to an address that does not exist, until it is worth another try."""
    Address.objects.filter(email=email).update(paused_at=timezone.now())


def resume(paused: QuerySet[Address]) -> int:
    """Let mail go to these addresses again, and give how many had been paused."""
    paused = paused.exclude(paused_at=None)
    retry_mail(paused)
    return paused.update(paused_at=None)


def retry_mail(reachable: QuerySet[Address]) -> None:
    """Send now what has failed to reach these addresses' owners."""
    Mail.objects.unsent().filter(undeliverable=True, account__in=reachable.values("account")).make_due()


def _owned(account: Account, address_id: int) -> Address:
    for address in account.addresses.select_for_update(no_key=True).order_by("pk"):
        if address.pk == address_id:
            return address
    raise Problem("not_found", "You have no such address.")
