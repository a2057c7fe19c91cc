"""Mailed codes: how a player signs in, signs up, or proves another address."""

import secrets
from datetime import timedelta
from urllib.parse import urlencode

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from games.models import Account, Address, MailedCode, Token
from games.outgoing import kinds
from games.problems import Problem
from games.services import quotas
from games.services.accounts import addresses, sign_up
from games.services.notifications.outbox import queue_mail

LIFETIME = timedelta(minutes=15)
MOST_GUESSES = 5
DIGITS = 8


def digits_of(code: MailedCode) -> str:
    return f"{int(_mac('digits', code), 16) % 10**DIGITS:0{DIGITS}}"


def link_of(code: MailedCode) -> str:
    """The secret is in the fragment, which browsers send to no server and so leave out of logs."""
    query = f"?{urlencode({'then': code.destination})}" if code.destination else ""
    return f"{settings.QUANTUM_URL}/sign-in{query}#{code.nonce}.{_mac('link', code)[:32]}"


def _mac(purpose: str, code: MailedCode) -> str:
    return salted_hmac(f"mailed code {purpose}", code.nonce, algorithm="sha256").hexdigest()


@transaction.atomic
def request_sign_in(email: str, destination: str = "") -> None:
    """Mail a code. The caller learns nothing of whether the address has an account, or may have one."""
    address = _count_request(email)
    if address.is_welcome:
        _mail_code(kinds.SignInCode, address, None, destination)
    elif address.account:
        queue_mail(kinds.Banned(), account=address.account, address=address)


@transaction.atomic
def request_address(*, account: Account, email: str) -> None:
    quotas.NEW_ADDRESSES.spend(account.pk)
    _mail_code(kinds.NewAddressCode, _count_request(email), account)


def _count_request(email: str) -> Address:
    address = addresses.get_or_create(email)
    _lock(address.email)
    quotas.CODES_AN_HOUR.spend(address.email)
    quotas.CODES_A_DAY.spend(address.email)
    return address


def _mail_code(
    kind: type[kinds.SignInCode | kinds.NewAddressCode],
    address: Address,
    for_account: Account | None,
    destination: str = "",
) -> None:
    expires_at = timezone.now() + LIFETIME
    code = address.codes.create(
        for_account=for_account, nonce=secrets.token_hex(12), expires_at=expires_at, destination=destination
    )
    queue_mail(kind(code.pk), account=address.account, address=address)


def sign_in_with_code(*, email: str, digits: str, name: str | None) -> Account:
    return _sign_in(_check_digits(email, digits, None), name)


def sign_in_with_link(*, link: str, name: str | None) -> Account:
    """`link` is the part of a mailed link after the `#`."""
    nonce, _, mac = link.strip().rpartition("#")[2].partition(".")
    code = MailedCode.objects.filter(nonce=nonce, for_account=None, expires_at__gt=timezone.now()).first()
    if code is None or not constant_time_compare(mac, _mac("link", code)[:32]):
        raise Problem("wrong_code", "This link has expired or been used. Ask for a new one.")
    return _sign_in(code, name)


def confirm_address(*, account: Account, email: str, digits: str, by: Token | None = None) -> Address:
    code = _check_digits(email, digits, account)
    with transaction.atomic():
        address = _use(code)
        addresses.attach(address, account, by)
    return address


def _check_digits(email: str, typed: str, for_account: Account | None) -> MailedCode:
    digits, email = "".join(filter(str.isalnum, typed)), addresses.clean(email)
    # The guess is counted and committed before the refusal is raised, and guesses at one address take turns.
    with transaction.atomic():
        _lock(email)
        live = MailedCode.objects.filter(
            address__email=email, for_account=for_account, expires_at__gt=timezone.now(), wrong_guesses__lt=MOST_GUESSES
        )
        for code in live:
            if constant_time_compare(digits, digits_of(code)):
                return code
        live.update(wrong_guesses=F("wrong_guesses") + 1)
    raise Problem("wrong_code", f"That code is wrong or has expired. A code allows {MOST_GUESSES} tries.")


@transaction.atomic
def _sign_in(code: MailedCode, name: str | None) -> Account:
    """A refused name rolls this back, so the code can be tried again with another."""
    address = _use(code)
    if address.account is None:
        if not name:
            raise Problem("name_required", "This address has no account yet. Choose the name that others will see.")
        return sign_up.create_account(name=name, address=address)
    if not address.account.is_active:
        raise Problem("banned")
    addresses.resume(Address.objects.filter(pk=address.pk))
    return address.account


def _use(code: MailedCode) -> Address:
    address = Address.objects.select_for_update(no_key=True).get(pk=code.address_id)
    if not address.codes.filter(pk=code.pk).exists():
        raise Problem("wrong_code", "That code has already been used.")
    address.codes.filter(for_account=code.for_account).delete()
    return address


def _lock(email: str) -> None:
    list(Address.objects.select_for_update(no_key=True).filter(email=email).values("pk"))
