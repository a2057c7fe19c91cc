"""Making an account for someone whose first command needs one."""

from games.mail.handling.exchange import Exchange
from games.models import Account
from games.outgoing.parts import Choices
from games.problems import Problem
from games.reader import Scene, commands, read
from games.services.accounts import display_names, sign_up


def check(exchange: Exchange, name: str) -> None:
    sign_up.require_welcome(exchange.address)
    if name and exchange.account is None:
        display_names.check(name, exchange.address)


def account_for(exchange: Exchange, name: str) -> Account:
    """The sender's account, made now for a newcomer. If their name is refused they get another, and keep their seat."""
    if exchange.account:
        if name:
            exchange.tell(f'You are still called {exchange.account.name}. To change that, send "name" and a new one.')
        return exchange.account
    sign_up.require_welcome(exchange.address)
    if name:
        try:
            exchange.account = sign_up.create_account(name=name, address=exchange.address)
        except Problem as problem:
            exchange.warn(problem.detail)
    exchange.account = exchange.account or sign_up.create_account(
        name=display_names.made_up(), address=exchange.address
    )
    welcome = f"Welcome! The others know you as {exchange.account.name}."
    if not name and (suggested := _name_from_header(exchange)):
        # Only offered: some people would not want the others to see it.
        exchange.tell(f"{welcome} To change that, reply:", Choices([(f"name {suggested}", "Or any other name.")]))
    else:
        exchange.tell(f'{welcome} To change that, send "name" and a new one.')
    return exchange.account


def _name_from_header(exchange: Exchange) -> str:
    """The name in the From line, if the `name` command would take it."""
    name = " ".join(exchange.sender_name.split())
    if not 0 < len(name) <= display_names.LONGEST_NAME or read(f"name {name}", Scene()).command != commands.Rename(
        name
    ):
        return ""
    try:
        display_names.check(name, exchange.address)
    except Problem:
        return ""
    return name
