import imaplib
import smtplib
import ssl
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from email.message import EmailMessage
from email.utils import make_msgid
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from games.mail import addressing
from games.mail.receiving.imap import Mailbox
from games.mail.sending.messages import blank_message
from games.mail.sending.transport import Refused, RelayDown, Transport
from games.mail.server_urls import TIMEOUT_SECONDS
from games.models import InboundMail, Mail
from games.problems import Problem
from games.services.accounts import addresses

_FAULTS = (RelayDown, Refused, OSError, imaplib.IMAP4.error, DatabaseError, Problem)
_FOR_A_CERTIFICATE = "Use the host name that its certificate gives. For a private authority, set SSL_CERT_FILE."


class Command(BaseCommand):
    help = "Send a mail to a reply address of this server, and say how far it got. Run it beside the running server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--wait", type=int, default=120, help="seconds to wait for each leg (default 120)")
        parser.add_argument("--to", help="also send a mail here, to see whether it passes SPF, DKIM and DMARC")
        parser.add_argument("--smtp-port", type=int, default=2525, help="the listener's port, used with no EMAIL_URL")

    def handle(self, *args: Any, wait: int, to: str | None, smtp_port: int, **options: Any) -> None:
        with ExitStack() as stack:
            with self._leg("database", "Start the server once, so that it makes its tables."):
                probe = Mail.objects.create(kind="mailcheck", status="dropped", due_at=None)
                stack.callback(probe.delete)
                own = addresses.get_or_create(settings.QUANTUM_MAIL_ADDRESS)
                reply_address = addressing.new_reply_address(probe, own, None, None)
            mailbox = stack.enter_context(closing(Mailbox())) if settings.IMAP_URL else None
            if mailbox:
                with self._leg("reading the IMAP mailbox", "Check IMAP_URL. Many providers want an app password."):
                    mailbox.poll()
            self._send(reply_address, to, smtp_port)
            stored = InboundMail.objects.filter(envelope_recipient=reply_address)
            advice = f"It was sent to {reply_address}. Check that addresses with a + reach " + (
                "that IMAP folder, and look in its spam." if mailbox else "the SMTP listener or the webhook."
            )
            with self._leg("coming back in", advice):
                _wait_for(stored.exists, wait, mailbox.poll if mailbox else None)
            with self._leg("being read by a worker", "Check that the server, or its worker and beat, is running."):
                _wait_for(stored.filter(due_at=None).exists, wait, None)
        self.stdout.write("Mail makes the round trip.")

    def _send(self, reply_address: str, to: str | None, smtp_port: int) -> None:
        if not settings.EMAIL_URL:
            self.stdout.write("EMAIL_URL is not set, so no mail leaves this machine. Only the way in is checked.")
            with (
                self._leg("reaching the SMTP listener", "Start the server, or give its --smtp-port."),
                smtplib.SMTP("127.0.0.1", smtp_port, "localhost", TIMEOUT_SECONDS) as listener,
            ):
                listener.send_message(_probe(reply_address))
            return
        with closing(Transport(TIMEOUT_SECONDS)) as transport:
            with self._leg("signing in to the SMTP server", "Check the scheme, port, user and password in EMAIL_URL."):
                transport.open()
            with self._leg("sending", "Check that this account may send as QUANTUM_MAIL_ADDRESS."):
                for recipient in [reply_address, *([addresses.clean(to)] if to else [])]:
                    transport.send(_probe(recipient), recipient)

    @contextmanager
    def _leg(self, name: str, advice: str) -> Iterator[None]:
        try:
            yield
        except _FAULTS as error:
            if isinstance(error.__cause__ or error, ssl.SSLCertVerificationError):
                advice = _FOR_A_CERTIFICATE
            raise CommandError(f"FAILED: {name}: {error}\n{advice}") from None
        self.stdout.write(f"ok: {name}")


def _probe(recipient: str) -> EmailMessage:
    message = blank_message(recipient, "Quantum mail check", make_msgid(domain=addressing.domain()))
    message.set_content("The host of Quantum by Mail sent this to check that mail gets through.")
    return message


def _wait_for(has_happened: Callable[[], bool], seconds: int, look: Callable[[], None] | None) -> None:
    give_up = time.monotonic() + seconds
    while not has_happened():
        if time.monotonic() > give_up:
            raise TimeoutError(f"nothing after {seconds} seconds")
        time.sleep(1 if look else 0.2)
        if look:
            look()
