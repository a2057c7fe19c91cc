"""What is done only on a second mail: resigning, allowing another address, and all that a forgeable mail asks."""

from datetime import timedelta

import msgspec
from django.utils import timezone

from games.mail.playing.exchanges import Exchange
from games.mail.reading import Command
from games.mail.reading.courtesies import is_greeting, is_plain_yes, sounds_doubtful, takes_it_back
from games.mail.writing.answers import Pending, read_answer
from games.mail.writing.letters import Choices, Lines
from games.models import Mail
from games.models.mail import Alias
from games.problems import Problem
from games.services.addresses import MOST_ADDRESSES
from games.words import duration

LIFETIME = timedelta(days=3)
_OPENING_LINES = 4


def ask(exchange: Exchange, command: Command, headline: str, effect: str) -> None:
    exchange.answer.pending = Pending(command, timezone.now() + LIFETIME, effect=effect)
    within = duration(LIFETIME.total_seconds())
    exchange.tell(
        f"To go ahead, reply to this mail within {within} with:", Choices([("confirm", effect)]), headline=headline
    )
    exchange.tell("Otherwise do nothing, and nothing will change.")


def _question(exchange: Exchange) -> Mail | None:
    """The mail that first asked what the answered one asks."""
    mail = exchange.answered
    if mail is None or mail.kind != "answer":
        return None
    first = read_answer(mail).repeats
    return Mail.objects.filter(pk=first).first() if first else mail


def pending_for(exchange: Exchange) -> Pending | None:
    question = _question(exchange)
    return read_answer(question).pending if question else None


def read_yes_or_no(exchange: Exchange) -> None:
    """Words such as "Yes, that was me" and "No, wait" are chat anywhere but in answer to a question."""
    reply, chat = exchange.reply, exchange.reply.ignored[:_OPENING_LINES]
    if any(map(takes_it_back, chat)) and is_confirming(exchange):
        reply.command = None
        reply.notes.append("A line of your mail seems to take its yes back.")
    elif not reply.asks_something and pending_for(exchange):
        opening = [line for line in chat if is_plain_yes(line) or not is_greeting(line)]
        if opening and is_plain_yes(opening[0]) and not any(map(sounds_doubtful, chat)):
            reply.command, reply.notes = Command("confirm"), []
            reply.ignored.remove(opening[0])


def ask_again(exchange: Exchange) -> bool:
    """Whether a question was open. If so, a reply to this answer can still confirm it."""
    question, pending = _question(exchange), pending_for(exchange)
    if question is None or pending is None or pending.done or pending.expires_at < exchange.received_at:
        return False
    exchange.answer.pending, exchange.answer.repeats, exchange.answer.with_board = pending, question.pk, False
    name, argument = pending.command.name, pending.command.argument
    typed = argument.splitlines() if name in ("orders", "alias") else [f"{name} {argument}"]
    exchange.warn("Your mail was not read as a yes, so this still waits:", "Nothing has been done yet")
    exchange.tell(Lines(typed, typed=True), "To go ahead, reply with just:", Choices([("confirm", pending.effect)]))
    exchange.tell("Otherwise do nothing, and nothing will change.")
    return True


def is_confirming(exchange: Exchange) -> bool:
    """Saying the same thing again confirms it too."""
    pending, command = pending_for(exchange), exchange.reply.command
    return bool(pending and command and (command.name == "confirm" or command == pending.command))


def take_confirmed(exchange: Exchange) -> Command:
    """The command that waited. It is given out once."""
    question = _question(exchange)
    mail = Mail.objects.select_for_update(no_key=True).get(pk=question.pk if question else 0)
    answer = read_answer(mail)
    if answer.pending is None or answer.pending.done:
        raise Problem("invalid_request", "You have already confirmed that.")
    if answer.pending.expires_at < exchange.received_at:
        raise Problem("invalid_request", "It is too late to confirm that. Ask for it again.")
    answer.pending.done = True
    mail.data = msgspec.to_builtins(answer)
    mail.save(update_fields=["data"])
    return answer.pending.command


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
    """An invitee whose mail is forwarded may be able to answer only from the new address.

    Once there is an account to lose, only its own addresses can confirm, since the question can be forwarded too.
    """
    pending = pending_for(exchange)
    if exchange.account or pending is None or pending.done or pending.expires_at < exchange.received_at:
        return False
    return pending.command == Command("alias", sender) and is_confirming(exchange)


def add_alias(exchange: Exchange, email: str) -> None:
    owner = exchange.address if exchange.account is None else exchange.account.addresses.get(is_main=True)
    if owner.aliases.count() >= MOST_ADDRESSES:
        raise Problem("limit_reached", f"You can add {MOST_ADDRESSES} addresses in this way at most.")
    Alias.objects.get_or_create(owner=owner, email=email)
    exchange.tell(
        f"You can now reply from {email} too. Please send your last mail again.", headline="The address is added"
    )
