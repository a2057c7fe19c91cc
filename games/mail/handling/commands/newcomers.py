"""Making an account for someone whose first command needs one."""

from games.mail.handling.exchange import Exchange
from games.models import Account
from games.problems import Problem
from games.services.accounts import display_names, sign_up


def check(exchange: Exchange, name: str) -> None:
    sign_up.require_welcome(exchange.address)
    if name and exchange.account is None:
        display_names.check(name, exchange.address)


def account_for(exchange: Exchange, name: str) -> Account:
    """The sender's account, made now for a newcomer. If their name is refused they get another, and keep their seat."""
    if exchange.account:
        if name or exchange.stated_name:
            exchange.tell(f'You are still called {exchange.account.name}. To change that, send "name" and a new one.')
        return exchange.account
    sign_up.require_welcome(exchange.address)
    name = name_for(exchange, name)
    exchange.account = sign_up.create_account(name=name or display_names.made_up(), address=exchange.address)
    exchange.tell(
        f'Welcome! The others know you as {exchange.account.name}. To change that, reply "name" and a new one.'
    )
    return exchange.account


def name_for(exchange: Exchange, given: str) -> str:
    """The name that a newcomer asked for, or else the one in their From line. It is empty if neither will do."""
    if asked := exchange.stated_name or given:
        try:
            display_names.check(asked, exchange.address)
        except Problem as problem:
            exchange.warn(problem.detail)
        else:
            return asked
    return display_names.from_header(exchange.sender_name, exchange.address)
