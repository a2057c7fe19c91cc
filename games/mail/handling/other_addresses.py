"""A reply from an address that is not the player's own, which they may then allow."""

from games.mail.handling import questions
from games.mail.handling.exchange import Exchange
from games.mail.handling.request import Request
from games.mail.reading import Command
from games.mail.writing.letters import Choices, Lines
from games.services.accounts import aliases


def ask_about_sender(exchange: Exchange, sender: str) -> None:
    exchange.request = Request()
    exchange.tell(
        "Nothing was played. It was an answer to one of your mails, and came from:", Lines([sender], typed=True)
    )
    exchange.warn("Add it only if it is your own, since it will be able to play for you and reach your account.")
    effect = "That address is mine too." + (f" Send this from {exchange.address.email}." if exchange.account else "")
    headline = "A reply came from an address that is not yours"
    questions.put(exchange, questions.ask(exchange, Command("alias", sender), headline, effect))
    exchange.tell(Choices([("revoke", "It was not me: make the mails that I have had so far useless to others.")]))


def vouches_for(exchange: Exchange, sender: str) -> bool:
    """Whether an invitee confirms a new address from that address, as one whose mail is forwarded may have to.

    Once there is an account to lose, only its own addresses can confirm, since the question can be forwarded too.
    """
    pending = exchange.confirmation
    if exchange.account or pending is None or not pending.is_open_at(exchange.received_at):
        return False
    agrees = exchange.request.orders.yes and not exchange.request.asks_something
    return (pending.command, pending.argument) == ("alias", sender) and agrees


def add_alias(exchange: Exchange, email: str) -> None:
    aliases.add(owner=(exchange.account and exchange.account.main_address) or exchange.address, email=email)
    exchange.tell(
        f"You can now reply from {email} too. Please send your last mail again.", headline="The address is added"
    )
