"""Making accounts. `Address.is_welcome` says who may have one."""

from django.db import transaction

from games.models import Account, Address
from games.problems import Problem
from games.services.accounts import addresses, display_names

BY_INVITATION = (
    "This server is by invitation, so ask whoever told you of it. Its host can invite you, and so can any player, "
    "by starting a game with your address."
)


@transaction.atomic
def create_account(*, name: str, address: Address) -> Account:
    """Make an account for an address that has been verified."""
    account = Account()
    display_names.rename(account, name, address=address)
    addresses.attach(address, account)
    return account


def require_welcome(address: Address) -> None:
    if not address.is_welcome:
        raise Problem("not_authenticated", BY_INVITATION)
