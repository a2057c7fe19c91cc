"""Sending mail to ourselves, to learn how far it gets and what the provider does to it."""

import imaplib
import re
import smtplib
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from email.message import EmailMessage
from typing import NamedTuple

from django.conf import settings
from django.db import DatabaseError
from django.db.models import QuerySet
from imapclient.exceptions import LoginError

from games.mail import addressing, reading
from games.mail.reading.headers import addresses as addresses_in
from games.mail.receiving.answered_mail import reply_address_of
from games.mail.receiving.imap import Mailbox
from games.mail.sending.messages import blank_message, make_answerable
from games.mail.sending.transport import Refused, RelayDown, Transport
from games.mail.server_urls import TIMEOUT_SECONDS
from games.models import InboundMail, Mail
from games.outgoing import kinds
from games.problems import Problem
from games.services.accounts import addresses
from games.services.notifications import reply_addresses
from games.words.phrases import counted

_FAULTS = (RelayDown, Refused, OSError, imaplib.IMAP4.error, DatabaseError, Problem)
_FOR_A_CERTIFICATE = "Use the host name that its certificate gives. For a private authority, set SSL_CERT_FILE."
_SUBJECT = "Quantum mail check"


class CheckFailed(Exception):
    def __init__(self, leg: str, cause: object, advice: str) -> None:
        error = getattr(cause, "__cause__", None) or cause
        self.refuses_login = isinstance(error, LoginError | smtplib.SMTPAuthenticationError)
        self.refuses_mail = isinstance(cause, Refused)
        # imaplib gives the server's words as the repr of their bytes.
        cause = re.sub(r"^b'(.*)'$", r"\1", str(cause))
        super().__init__(f"FAILED: {leg}: {cause}\n{advice}")


class _Probe(NamedTuple):
    mail: Mail
    token: str

    @property
    def arrivals(self) -> QuerySet[InboundMail]:
        return InboundMail.objects.filter(reply_address__mail=self.mail)


class MailCheck(ExitStack):
    """Each method is one or more legs, which it tells through `say`. The first that fails raises `CheckFailed`."""

    def __init__(self, say: Callable[[str], None], seconds: int, smtp_port: int = 0) -> None:
        """`smtp_port` is the listener's, to which mail is handed when there is no `EMAIL_URL`."""
        super().__init__()
        self.say, self.seconds, self.smtp_port = say, seconds, smtp_port
        self.mailbox = self.enter_context(closing(Mailbox())) if settings.IMAP_URL else None

    def go_round(self) -> None:
        with self._leg("database", "Start the server once, so that it makes its tables."):
            self._first = self._new_probe()
        if self.mailbox:
            advice = "Check the IMAP server, user name and password (IMAP_URL). Many providers want an app password."
            with self._leg("reading the IMAP mailbox", advice):
                self.mailbox.poll()
        if settings.EMAIL_URL:
            advice = "Check the SMTP server, its port, the user name and the password (EMAIL_URL)."
            with self._leg("signing in to the SMTP server", advice), closing(Transport(TIMEOUT_SECONDS)) as transport:
                transport.open()
            advice = "Check that this account may send as QUANTUM_MAIL_ADDRESS. If Reply-To is refused, set "
            leg = self._leg("sending", f"{advice}QUANTUM_MAIL_PLUS=no.")
        else:
            self.say("EMAIL_URL is not set, so no mail leaves this machine. Only the way in is checked.")
            leg = self._leg("reaching the SMTP listener", "Start the server, or give its --smtp-port.")
        with leg:
            self._send(self._first, settings.QUANTUM_MAIL_ADDRESS, f"{_SUBJECT} #{self._first.token}")
        place = "that IMAP mailbox" if self.mailbox else "the SMTP listener or the webhook"
        with self._leg("coming back in", f"Check that mail to {settings.QUANTUM_MAIL_ADDRESS} reaches {place}."):
            self._wait_for(self._first.arrivals.exists, self.seconds)

    def takes_plus_addresses(self) -> bool:
        """Mail has just made the trip, so this one is given less time."""
        probe = self._new_probe()
        turned_away = (Refused, smtplib.SMTPRecipientsRefused, _NothingCame)
        with self._faults("plus addresses", "Try again."), suppress(*turned_away):
            self._send(probe, addressing.with_tag(probe.token))
            self._wait_for(probe.arrivals.exists, self.seconds / 4)
            self.say("ok: plus addresses")
            return True
        return False

    def read_headers(self, *, has_plus: bool) -> None:
        """See that a reply to the mail, as it arrived, would reach us and be recognised."""
        arrived = reading.parse_headers(bytes(self._first.arrivals.earliest("pk").raw))
        reply_to_works = has_plus and addresses_in(arrived, "reply-to") == [addressing.with_tag(self._first.token)]
        if has_plus:
            self._note("Reply-To", reply_to_works, "is stripped or changed, so replies are known by their thread")
        sender = reading.sender(arrived)
        is_from_us = sender == settings.QUANTUM_MAIL_ADDRESS
        if not (is_from_us or reply_to_works):
            advice = f"Replies would go there. Use {sender} as the game's address, or let this account send as it."
            raise CheckFailed("From", f"it is rewritten to {sender}", advice)
        self._note("From", is_from_us, f"is rewritten to {sender}, so a reply that ignores Reply-To is lost")
        own_id = addressing.message_id_of(self._first.mail)
        keeps_id = reading.message_id(arrived) == own_id
        names_itself = self._first.mail.message_key in addressing.message_keys_in(reading.ancestors(arrived))
        if not (keeps_id or reply_to_works or names_itself):
            advice = "Nothing would tell which mail a reply answers. Use another provider."
            raise CheckFailed("Message-ID", "it is rewritten, and References and Reply-To are gone", advice)
        self._note("Message-ID", keeps_id, "is rewritten, so replies are known by Reply-To or References")

    def write_to(self, address: str, *, await_reply: bool) -> None:
        """Mail to ourselves may never leave the provider, so only this shows what happens outside."""
        probe = self._new_probe()
        with self._leg(f"sending to {address}", "Check the address."):
            self._send(probe, addresses.clean(address))
        if await_reply:
            self.say("Reply to that mail now, in any words.")
            advice = "See where your reply went, and whether it was refused or kept as spam."
            with self._leg("recognising your reply", advice):
                self._wait_for(probe.arrivals.exists, self.seconds)

    def look_in_spam(self) -> None:
        if not (self.mailbox and self.mailbox.spam_folder):
            return
        with self._faults("spam", "Check that the spam folder can be opened."):
            filed = sum(reply_address_of(raw) is not None for raw in self.mailbox.recent_spam())
        self._note(
            "spam",
            not filed,
            f"holds {counted(filed, 'mail')} for the game. Replies are read there too, but fresh mail such as "
            '"new game" is not: add a filter that keeps the game\'s mail out of it',
        )

    def see_it_read(self) -> None:
        with self._leg("being read by a worker", "Check that the server, or its worker and beat, is running."):
            self._wait_for(self._first.arrivals.filter(due_at=None).exists, self.seconds)

    def _new_probe(self) -> _Probe:
        mail = Mail.objects.create(kind=kinds.MailCheck.kind, status="dropped", fate="nothing_to_tell", due_at=None)
        self.callback(mail.delete)
        issuer = reply_addresses.Issuer(mail, addresses.get_or_create(settings.QUANTUM_MAIL_ADDRESS))
        token = issuer.issue(None, None, is_reply_to=True)
        issuer.store()
        return _Probe(mail, token)

    def _send(self, probe: _Probe, recipient: str, subject: str = _SUBJECT) -> None:
        message = _message(probe, recipient, subject)
        if settings.EMAIL_URL:
            with closing(Transport(TIMEOUT_SECONDS)) as transport:
                transport.send(message, recipient)
        else:
            with smtplib.SMTP("127.0.0.1", self.smtp_port, "localhost", TIMEOUT_SECONDS) as listener:
                listener.send_message(message)

    def _wait_for(self, has_happened: Callable[[], bool], seconds: float) -> None:
        give_up = time.monotonic() + seconds
        while not has_happened():
            if time.monotonic() > give_up:
                raise _NothingCame(f"nothing after {seconds:g} seconds")
            time.sleep(1 if self.mailbox else 0.2)
            if self.mailbox:
                self.mailbox.poll()

    def _note(self, what: str, is_well: bool, otherwise: str) -> None:
        self.say(f"ok: {what}" if is_well else f"note: {what} {otherwise}.")

    @contextmanager
    def _leg(self, name: str, advice: str) -> Iterator[None]:
        with self._faults(name, advice):
            yield
        self.say(f"ok: {name}")

    @contextmanager
    def _faults(self, name: str, advice: str) -> Iterator[None]:
        try:
            yield
        except _FAULTS as error:
            is_certificate = isinstance(error.__cause__ or error, ssl.SSLCertVerificationError)
            raise CheckFailed(name, error, _FOR_A_CERTIFICATE if is_certificate else advice) from None


class _NothingCame(TimeoutError):
    pass


def _message(probe: _Probe, recipient: str, subject: str) -> EmailMessage:
    message = blank_message(recipient, subject, addressing.message_id_of(probe.mail))
    make_answerable(message, probe.token)
    message.set_content("The host of Quantum by Mail sent this to check that mail gets through.")
    return message
