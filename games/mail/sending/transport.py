"""The one exit for mail: an SMTP server, or with none a local Maildir and the console."""

import mailbox
import smtplib
from base64 import b64encode
from contextlib import suppress
from email import message_from_bytes, policy
from email.message import EmailMessage
from pathlib import Path

from django.conf import settings

from games.mail import addressing
from games.mail.reading.bounces import says_address_is_gone
from games.mail.server_urls import SMTP_SCHEMES, Server, server_of

# RFC 5321, 4.5.3.2, allows a server this long to acknowledge a mail. Giving up sooner sends it twice.
TIMEOUT_SECONDS = 600


class RelayDown(Exception):
    """No mail can be sent for now."""


class Refused(Exception):
    """The relay will not take a recipient, or else a mail's content."""

    def __init__(self, code: int, text: bytes | str, *, of_recipient: bool = False) -> None:
        words = " ".join((text.decode(errors="replace") if isinstance(text, bytes) else text).split())[:1000]
        super().__init__(f"{code} {words}")
        self.is_permanent, self.of_recipient = code >= 500, of_recipient
        self.address_is_gone = of_recipient and self.is_permanent and says_address_is_gone(words)


def maildir() -> Path:
    return Path(settings.DATA_DIR) / "mail"


class Transport:
    """Connects when it is first needed, and stays connected until it is closed."""

    def __init__(self, timeout: float | None = None) -> None:
        self._timeout = timeout or TIMEOUT_SECONDS
        self._smtp: smtplib.SMTP | None = None

    def open(self) -> None:
        if self._smtp or not settings.EMAIL_URL:
            return
        server = server_of(settings.EMAIL_URL, SMTP_SCHEMES)
        where = (server.host, server.port, addressing.domain())
        try:
            if server.security == "tls":
                self._smtp = smtplib.SMTP_SSL(*where, timeout=self._timeout, context=server.tls_context())
            else:
                self._smtp = smtplib.SMTP(*where, timeout=self._timeout)
            if server.security == "starttls":
                self._smtp.starttls(context=server.tls_context())
            if server.user:
                _sign_in(self._smtp, server)
        except (OSError, UnicodeError) as error:
            raise self._lost(error) from error

    def send(self, message: EmailMessage, recipient: str) -> None:
        self.open()
        if self._smtp is None:
            _deliver_locally(message)
            return
        try:
            self._smtp.send_message(message, settings.QUANTUM_MAIL_ADDRESS, [recipient])
        except smtplib.SMTPRecipientsRefused as error:
            raise Refused(*error.recipients[recipient], of_recipient=True) from error
        except smtplib.SMTPDataError as error:
            raise Refused(error.smtp_code, error.smtp_error) from error
        except OSError as error:
            raise self._lost(error) from error

    def would_take(self, recipient: str) -> bool:
        """Whether the relay accepts this recipient. No mail is sent."""
        for _ in range(2):
            self.open()
            if self._smtp is None:
                return True
            try:
                self._smtp.ehlo_or_helo_if_needed()
                self._smtp.mail(settings.QUANTUM_MAIL_ADDRESS)
                code = self._smtp.rcpt(recipient)[0]
                self._smtp.rset()
            except OSError:
                # Some relays hang up after a refusal.
                self.close()
            else:
                return code in (250, 251)
        return False

    def _lost(self, error: Exception) -> RelayDown:
        self.close()
        return RelayDown(f"{type(error).__name__}: {error}")

    def close(self) -> None:
        if self._smtp:
            with suppress(OSError):
                self._smtp.quit()
            self._smtp.close()
            self._smtp = None


def _sign_in(smtp: smtplib.SMTP, server: Server) -> None:
    if server.has_ascii_login:
        smtp.login(server.user, server.password)
        return
    smtp.ehlo_or_helo_if_needed()
    if "PLAIN" in smtp.esmtp_features.get("auth", "").upper().split():
        mechanism, answers = "PLAIN", [server.sasl_plain()]
    else:
        mechanism, answers = "LOGIN", [server.user.encode(), server.password.encode()]
    code, words = smtp.docmd("AUTH", mechanism)
    while code == 334 and answers:
        code, words = smtp.docmd(b64encode(answers.pop(0)).decode())
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, words)


def _deliver_locally(message: EmailMessage) -> None:
    for folder in ("tmp", "new", "cur"):
        (maildir() / folder).mkdir(mode=0o700, parents=True, exist_ok=True)
    written = message.as_bytes().replace(b"\r\n", b"\n")
    mailbox.Maildir(maildir()).add(written)
    headers = [f"{name}: {message[name]}" for name in ("To", "Reply-To", "Subject") if name in message]
    body = message_from_bytes(written, policy=policy.default).get_body(("plain",))
    # A closed or narrow-minded console must not make a delivered mail look unsent.
    with suppress(OSError, UnicodeError):
        print("-" * 64, *headers, "", body.get_content() if body else "", sep="\n", flush=True)
