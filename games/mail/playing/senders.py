"""Whose a mail is. A reply address names a player and a game, and the sender must be that player too."""

import re
from contextlib import suppress

from django.db.models import Q

from games.mail.playing.exchanges import Exchange
from games.mail.playing.letters_in import LetterIn
from games.models import Account, Address, InboundMail, Seat
from games.models.mail import Alias, ReplyAddress
from games.problems import Problem
from games.services import addresses


def owner_of(used: ReplyAddress) -> Account | None:
    return used.mail.account or used.address.account


def home_of(account: Account | None, address: Address) -> Address:
    """The address itself if it is the account's, and otherwise the account's main one."""
    return address if account is None or address.account_id == account.pk else account.addresses.get(is_main=True)


def address_for_answer(used: ReplyAddress, sender: str) -> Address | None:
    """None unless the sender may reply for the owner."""
    account = owner_of(used)
    known = Address.objects.select_related("account").filter(email=sender).first()
    if known and (known.account_id == account.pk if account else known == used.address):
        return known
    owners = Q(owner__account=account) if account else Q(owner=used.address)
    if not Alias.objects.filter(owners, email=sender).exists():
        return None
    return home_of(account, used.address) if account is None or (known and known.account) else addresses.known(sender)


def verify_alias(exchange: Exchange, used: ReplyAddress) -> None:
    """The owner has vouched for it, and it has now answered a mail that was sent there."""
    if exchange.account and exchange.address == used.address and used.address.account_id is None:
        with suppress(Problem):
            addresses.attach(exchange.address, exchange.account)
            Alias.objects.filter(owner__account=exchange.account, email=exchange.address.email).delete()


def tokenless_exchange(row: InboundMail, letter: LetterIn, game_id: str | None) -> Exchange:
    address = addresses.known(letter.sender)
    return Exchange(letter.reply, row.received_at, address, address.account, game_id or _game_meant(address, letter))


def _game_meant(address: Address, letter: LetterIn) -> str | None:
    """The game that the subject names, or else the only one that the sender has."""
    account = address.account
    seats = Seat.objects.filter(Q(account=account) | Q(invitee=account) if account else Q(invited_address=address))
    if named := re.search(r"\[([a-z0-9]{10})\]", letter.subject):
        seats = seats.filter(game_id=named[1])
    else:
        seats = seats.filter(game__status__in=("open", "playing"))
    games = list(seats.values_list("game_id", flat=True)[:2])
    return games[0] if len(games) == 1 else None
