"""Telling the game's mail from all else in an IMAP mailbox: its owner's, and that of another server."""

import logging
import re
from email.message import Message

from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import timezone

from games.mail import addressing, reading
from games.mail.handling import bounces
from games.mail.handling.parsed_mail import opening_command
from games.mail.receiving.answered_mail import is_forward, reply_address_of, token_of
from games.mail.receiving.store import MOST_BYTES_WITH_NO_TOKEN
from games.models import Account, Restore
from games.reader import commands
from games.reader.first_mails import is_about_playing
from games.reader.prose import speaks_of_orders
from games.services.accounts import addresses
from games.services.competitions import join_links
from games.services.notifications import host_notices, mail_log

logger = logging.getLogger(__name__)

_SUBJECT_OF_A_GAME = re.compile(r"(?:\w{2,4} ?: ?)*Quantum\b.*\[[a-z0-9]{10}\]")
_NAMES_THE_GAME = re.compile(r"\bquantum\b", re.IGNORECASE)
_NAMES_ONLY_THE_GAME = re.compile(r"quantum(?: by mail)?\W*", re.IGNORECASE)


def recipient_if_ours(raw: bytes, *, needs_secret: bool = False) -> str | None:
    """Where in the game's mailbox a message went, or None if it is to be left alone.

    With `needs_secret`, only what carries a secret from one of our mails is ours.
    """
    try:
        headers = reading.parse_headers(raw)
        token = token_of(headers)
        if not token and settings.QUANTUM_MAIL_ADDRESS not in reading.recipients(headers):
            return None
        is_ours = _has_our_secret(raw, headers, token) or (not needs_secret and _is_for_us(raw, headers, token))
    except reading.UnreadableMail:
        return None
    except DatabaseError:
        raise
    except Exception:
        # Without this, one odd message would stop the mailbox from being read.
        logger.exception("A message with no token could not be read, so it was left alone")
        return None
    return addressing.with_tag(token) if is_ours else None


def _has_our_secret(raw: bytes, headers: Message, token: str) -> bool:
    if token:
        return reply_address_of(raw) is not None
    if addressing.read_unsubscribe_key(addressing.unsubscribe_key_in(reading.subject(headers))):
        return True
    if len(raw) > MOST_BYTES_WITH_NO_TOKEN:
        return reply_address_of(raw) is not None and not reading.is_machine_mail(headers)
    message = reading.parse(raw)
    if reading.is_machine_mail(message):
        return bool(bounces.mails_bounced(reading.bounce(message), raw))
    return reply_address_of(raw) is not None


def _is_for_us(raw: bytes, headers: Message, token: str) -> bool:
    sender = reading.storable(reading.sender(headers) or "")
    if reading.is_machine_mail(headers):
        return False
    if (token or _answers_a_games_mail(headers)) and not _may_have_forgotten_mail_to(sender):
        _report_foreign_reply()
        return False
    if token:
        return True
    if len(raw) > MOST_BYTES_WITH_NO_TOKEN or reading.is_machine_mail(message := reading.parse(raw)):
        return False
    return not settings.QUANTUM_MAILBOX_SHARED or _is_plainly_for_the_game(message, sender)


def _answers_a_games_mail(headers: Message) -> bool:
    subject = reading.subject(headers)
    names_such_a_mail = bool(addressing.message_keys_in(reading.ancestors(headers)))
    return names_such_a_mail and bool(_NAMES_THE_GAME.search(subject)) and not is_forward(subject)


def _may_have_forgotten_mail_to(sender: str) -> bool:
    """A restore loses some of the mail that was sent to a player, and the log loses what is old."""
    players = Account.objects.filter(addresses__email=sender)
    if not Restore.objects.exists():
        players = players.filter(created_at__lt=timezone.now() - mail_log.LOG_KEPT)
    return players.exists()


def _report_foreign_reply() -> None:
    host_notices.tell(
        "The mailbox has a reply to mail that this server never sent",
        f"It was left unread. This server's data folder is {settings.DATA_DIR}. If your games are in another, stop "
        "this server and start one there, which will play the reply.",
    )


def _is_plainly_for_the_game(message: Message, sender: str) -> bool:
    """A friend of the mailbox's owner may write "Help" or "Games" too, so a command alone is not enough."""
    subject, words = reading.subject(message), reading.own_words(message, opening_only=True)
    is_known = addresses.is_known(sender)
    if _SUBJECT_OF_A_GAME.fullmatch(subject):
        # A forward with no orders on top may be a word to the host.
        return is_known and (not is_forward(subject) or speaks_of_orders(words))
    if _NAMES_ONLY_THE_GAME.fullmatch(subject) and is_about_playing(words, subject):
        return True
    if _NAMES_THE_GAME.search(subject):
        return opening_command(words, _NAMES_THE_GAME.sub("", subject).strip(" :")) is not None
    command = opening_command(words, "")
    if isinstance(command, commands.NewGame | commands.NewCompetition):
        has_bots = isinstance(command, commands.NewGame) and command.bots
        return is_known and bool(command.people or command.map or has_bots)
    return command is not None and bool(join_links.code_in(words))
