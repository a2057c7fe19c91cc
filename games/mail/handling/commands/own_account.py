"""What the page's Settings do to an account itself, for a player who has only mail."""

from games.mail.handling.commands.registry import Caution, handles
from games.mail.handling.exchange import Exchange
from games.outgoing.parts import Choices, Lines, Paragraph
from games.problems import Problem
from games.reader import commands
from games.services.accounts import addresses, aliases, blocks, sign_in_codes
from games.services.upkeep import account_deletion
from games.words import duration


@handles(commands.Addresses)
def show_addresses(exchange: Exchange, _: commands.Addresses) -> None:
    account = exchange.player()
    own = [f"{each.email}{', where your mail goes' * each.is_main}" for each in account.addresses.order_by("pk")]
    others = [f"{each.email}, for replies only" for each in aliases.of_account(account).order_by("pk")]
    exchange.tell(Lines([*own, *others]), headline="Your addresses")


def _ask_to_move(exchange: Exchange, command: commands.ChangeAddress) -> Caution | None:
    """Whoever has the main address has the account, so a forwarded mail must not be enough to change it."""
    exchange.player()
    if command.code:
        return None
    return Caution("Do you want to change your address?", f"Send my mail to {addresses.clean(command.address)}.")


@handles(commands.ChangeAddress, asks_first=_ask_to_move)
def move(exchange: Exchange, command: commands.ChangeAddress) -> None:
    account, email, code = exchange.player(), addresses.clean(command.address), command.code
    if code:
        try:
            address = sign_in_codes.confirm_address(account=account, email=email, digits=code)
        except Problem as problem:
            # Raising would undo the count of wrong guesses.
            exchange.warn(problem.detail, "Your address is not changed")
            return
    elif own := account.addresses.filter(email=email).first():
        address = own
    else:
        sign_in_codes.request_address(account=account, email=email)
        within = duration(sign_in_codes.LIFETIME.total_seconds())
        exchange.tell(
            f"Within {within}, answer this mail with that address and its code, like this:",
            Choices([(f"address {email} 12345678", "")], ready=False),
            headline=f"A code is on its way to {email}",
        )
        return
    addresses.make_main(account=account, address_id=address.pk)
    exchange.tell(f"From now on your mail goes to {email}.", headline="Your address is changed")


def _ask_to_remove(exchange: Exchange, command: commands.RemoveAddress) -> Caution:
    exchange.player()
    return Caution(
        "Do you want to remove that address?", f"{addresses.clean(command.address)} can then no longer play for me."
    )


@handles(commands.RemoveAddress, asks_first=_ask_to_remove)
def remove_address(exchange: Exchange, command: commands.RemoveAddress) -> None:
    account, email = exchange.player(), addresses.clean(command.address)
    as_alias, own = list(aliases.of_account(account).filter(email=email)), account.addresses.filter(email=email).first()
    if not (as_alias or own):
        raise Problem("not_found", 'That is not one of your addresses. "addresses" lists them.')
    for alias in as_alias:
        aliases.remove(account=account, alias_id=alias.pk)
    if own:
        addresses.remove(account=account, address_id=own.pk)
    exchange.tell(f"{email} can no longer play for you.", headline="The address is removed")


def _ask_to_allow(exchange: Exchange, command: commands.AllowSender) -> Caution:
    addresses.clean(command.address)
    risk = "Add it only if it is your own, since it will be able to play for you and reach your account."
    # Once there is an account to lose, only its own addresses can confirm, since the question can be forwarded.
    from_where = f" Send this from {exchange.address.email}." if exchange.account else ""
    return Caution("Is that address yours?", f"That address is mine too.{from_where}", [Paragraph(risk, "warning")])


@handles(commands.AllowSender, asks_first=_ask_to_allow)
def allow_sender(exchange: Exchange, command: commands.AllowSender) -> None:
    email = addresses.clean(command.address)
    aliases.add(owner=(exchange.account and exchange.account.main_address) or exchange.address, email=email)
    told = f"You can now reply from {email} too. If a mail from there was not played, please send it again."
    exchange.tell(told, headline="The address is added")


@handles(commands.Block)
def block(exchange: Exchange, command: commands.Block) -> None:
    if command.on:
        blocked = blocks.block(account=exchange.player(), name=command.person)
        exchange.tell(f'To lift that, send "unblock {blocked.name}".', headline=f"{blocked.name} is blocked")
    else:
        blocks.unblock(account=exchange.player(), name=command.person)
        exchange.tell(headline="The block is lifted")


def _ask_to_delete(exchange: Exchange, _: commands.DeleteAccount) -> Caution:
    effect = f"Resign my games and delete {exchange.player().name} for good. No more mail follows, not even an answer."
    return Caution("Do you want to delete your account?", effect)


@handles(commands.DeleteAccount, asks_first=_ask_to_delete)
def delete_account(exchange: Exchange, _: commands.DeleteAccount) -> None:
    account_deletion.delete_account(exchange.player())
    exchange.player().refresh_from_db()
