"""What is done only on a second mail: resigning, allowing another address, and all that a forgeable mail asks."""

from games.mail.handling.exchange import Exchange
from games.mail.reading import Command
from games.mail.reading.courtesies import is_greeting, is_plain_yes, sounds_doubtful, takes_it_back
from games.mail.writing.letters import Choices, Lines
from games.models import Confirmation
from games.services.accounts import aliases, confirmations
from games.words import duration

_OPENING_LINES = 4


def ask(exchange: Exchange, command: Command, headline: str, effect: str) -> None:
    exchange.asks = confirmations.ask(
        address=exchange.address, command=command.name, argument=command.argument, effect=effect
    )
    within = duration(confirmations.LIFETIME.total_seconds())
    exchange.tell(
        f"To go ahead, reply to this mail within {within} with:", Choices([("confirm", effect)]), headline=headline
    )
    exchange.tell("Otherwise do nothing, and nothing will change.")


def _command_of(confirmation: Confirmation) -> Command:
    return Command(confirmation.command, confirmation.argument)


def read_yes_or_no(exchange: Exchange) -> None:
    """Words such as "Yes, that was me" and "No, wait" are chat anywhere but in answer to a question."""
    reply, chat = exchange.reply, exchange.reply.ignored[:_OPENING_LINES]
    if any(map(takes_it_back, chat)) and is_confirming(exchange):
        reply.command = None
        reply.notes.append("A line of your mail seems to take its yes back.")
    elif not reply.asks_something and exchange.confirmation:
        opening = [line for line in chat if is_plain_yes(line) or not is_greeting(line)]
        if opening and is_plain_yes(opening[0]) and not any(map(sounds_doubtful, chat)):
            reply.command, reply.notes = Command("confirm"), []
            reply.ignored.remove(opening[0])


def ask_again(exchange: Exchange) -> bool:
    """Repeat an open question, so that a reply to this answer can still confirm it. Gives whether there was one."""
    pending = exchange.confirmation
    if pending is None or not pending.is_open_at(exchange.received_at):
        return False
    exchange.asks, exchange.answer.with_board = pending, False
    name, argument = pending.command, pending.argument
    typed = argument.splitlines() if name in ("orders", "alias") else [f"{name} {argument}"]
    exchange.warn("Your mail was not read as a yes, so this still waits:", "Nothing has been done yet")
    exchange.tell(Lines(typed, typed=True), "To go ahead, reply with just:", Choices([("confirm", pending.effect)]))
    exchange.tell("Otherwise do nothing, and nothing will change.")
    return True


def is_confirming(exchange: Exchange) -> bool:
    """Whether the mail confirms what it was asked. Saying the same thing again does too."""
    pending, command = exchange.confirmation, exchange.reply.command
    return bool(pending and command and (command.name == "confirm" or command == _command_of(pending)))


def take_confirmed(exchange: Exchange, confirmation: Confirmation) -> Command:
    """The command that waited. It is given out once."""
    confirmations.confirm(confirmation, received_at=exchange.received_at)
    return _command_of(confirmation)


def ask_about_sender(exchange: Exchange, sender: str) -> None:
    headline = "A reply came from an address that is not yours"
    exchange.answer.with_board = False
    exchange.tell(
        "Nothing was played. It was an answer to one of your mails, and came from:", Lines([sender], typed=True)
    )
    exchange.warn("Add it only if it is your own, since it will be able to play for you and reach your account.")
    effect = (
        f"That address is mine too. Send this from {exchange.address.email}."
        if exchange.account
        else "That address is mine too."
    )
    ask(exchange, Command("alias", sender), headline, effect)
    exchange.tell(Choices([("revoke", "It was not me: make the mails that I have had so far useless to others.")]))


def vouches_for(exchange: Exchange, sender: str) -> bool:
    """Whether an invitee confirms a new address from that address, as one whose mail is forwarded may have to.

    Once there is an account to lose, only its own addresses can confirm, since the question can be forwarded too.
    """
    pending = exchange.confirmation
    if exchange.account or pending is None or not pending.is_open_at(exchange.received_at):
        return False
    return _command_of(pending) == Command("alias", sender) and is_confirming(exchange)


def add_alias(exchange: Exchange, email: str) -> None:
    aliases.add(owner=(exchange.account and exchange.account.main_address) or exchange.address, email=email)
    exchange.tell(
        f"You can now reply from {email} too. Please send your last mail again.", headline="The address is added"
    )
