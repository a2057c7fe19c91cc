"""Telling the game's mail from its owner's, in a mailbox that they share."""

import logging
import re
from email.message import Message

from django.conf import settings

from games.mail import addressing, reading
from games.mail.handling import bounces
from games.mail.handling.parsed_mail import opening_command
from games.mail.receiving.recognising import is_forward, reply_address_of, token_of
from games.mail.receiving.store import MOST_BYTES_WITH_NO_TOKEN
from games.reader import commands
from games.reader.prose import speaks_of_orders
from games.services.accounts import addresses

logger = logging.getLogger(__name__)

_FOR_STRANGERS = (
    commands.Help | commands.Learn | commands.NewGame | commands.NewCompetition | commands.OpenGames | commands.Join
)
_SUBJECT_OF_A_GAME = re.compile(r"(?:\w{2,4} ?: ?)*Quantum\b.*\[[a-z0-9]{10}\]")


def recipient_if_ours(raw: bytes, *, is_spam: bool = False) -> str | None:
    """Where in the game's mailbox a message went, or None if it is its owner's.

    What `is_spam` may be forged, so there it must carry a secret from one of our mails.
    """
    try:
        headers = reading.parse_headers(raw)
        if token := token_of(headers):
            return None if is_spam and not reply_address_of(raw) else addressing.with_tag(token)
        if settings.QUANTUM_MAIL_ADDRESS not in reading.recipients(headers):
            return None
        if len(raw) > MOST_BYTES_WITH_NO_TOKEN:
            ours = reply_address_of(raw) is not None and not reading.is_machine_mail(headers)
        else:
            ours = _is_ours(raw, is_spam=is_spam)
    except reading.UnreadableMail:
        return None
    except (ValueError, LookupError, RecursionError):
        logger.exception("A message with no token could not be read, so it was left alone")
        return None
    return addressing.with_tag("") if ours else None


def _is_ours(raw: bytes, *, is_spam: bool) -> bool:
    message = reading.parse(raw)
    subject = reading.subject(message)
    if addressing.read_unsubscribe_key(addressing.unsubscribe_key_in(subject)):
        return True
    if reading.is_machine_mail(message):
        return bool(bounces.mails_bounced(reading.bounce(message), raw))
    if reply_address_of(raw):
        return True
    return not is_spam and _is_for_the_game(message, subject)


def _is_for_the_game(message: Message, subject: str) -> bool:
    """It opens with a command, or a player has kept nothing of our mail but its subject."""
    sender = reading.storable(reading.sender(message) or "")
    words = reading.own_words(message, opening_only=True)
    if _SUBJECT_OF_A_GAME.fullmatch(subject):
        # A forward with no orders on top may be a word to the host.
        return addresses.is_known(sender) and (not is_forward(subject) or speaks_of_orders(words))
    # A word in the middle of a long letter is no command.
    command = opening_command(words, subject)
    return command is not None and (isinstance(command, _FOR_STRANGERS) or addresses.is_known(sender))
