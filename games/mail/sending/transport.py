"""The one exit for mail: an SMTP server, or with none a local Maildir and the console."""

import mailbox
import smtplib
import ssl
from base64 import b64encode
from contextlib import suppress
from email.message import EmailMessage
from pathlib import Path

from django.conf import settings

from games.mail import addressing
from games.mail.reading.bounces import OTHER_CAUSE
from games.mail.server_urls import SMTP_SCHEMES, TIMEOUT_SECONDS, Server, server_of


class ServerDown(Exception):
    """No mail can be sent for now."""


class Refused(Exception):
    """The server will not take one mail. With `no_such_address`, it never will."""

    def __init__(self, code: int, text: bytes | str, *, at_recipient: bool = False) -> None:
        words = " ".join((text.decode(errors="replace") if isinstance(text, bytes) else text).split())
        super().__init__(f"{code} {words}")
        self.is_permanent = code >= 500
        # Other permanent refusals, such as "relay denied" or a spent quota, are for the host to mend. Postfix checks
        # the sender only now, and says 5.1.0, 5.1.7 or 5.1.8 of it.
        is_unknown = words.startswith(("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.2.1"))
        self.no_such_address = at_recipient and is_unknown and not OTHER_CAUSE.search(words)


def maildir() -> Path:
    return Path(settings.DATA_DIR) / "mail"


class Transport:
    """Connects when it is first needed, and stays connected until it is closed."""

    def __init__(self) -> None:
        self._smtp: smtplib.SMTP | None = None

    def open(self) -> None:
        if self._smtp or not settings.EMAIL_URL:
            return
        server = server_of(settings.EMAIL_URL, SMTP_SCHEMES)
        where = (server.host, server.port, addressing.domain())
        try:
            if server.security == "tls":
                self._smtp = smtplib.SMTP_SSL(*where, timeout=TIMEOUT_SECONDS, context=ssl.create_default_context())
            else:
                self._smtp = smtplib.SMTP(*where, timeout=TIMEOUT_SECONDS)
            if server.security == "starttls":
                self._smtp.starttls(context=ssl.create_default_context())
            if server.user:
                _sign_in(self._smtp, server)
        except (OSError, UnicodeError) as error:
            self.close()
            raise ServerDown(f"{type(error).__name__}: {error}") from error

    def send(self, message: EmailMessage, recipient: str) -> None:
        self.open()
        if self._smtp is None:
            _deliver_locally(message)
            return
        try:
            self._smtp.send_message(message, settings.QUANTUM_MAIL_ADDRESS, [recipient])
        except OSError as error:
            self.close()
            if isinstance(error, smtplib.SMTPRecipientsRefused):
                raise Refused(*error.recipients[recipient], at_recipient=True) from error
            if isinstance(error, smtplib.SMTPResponseException):
                raise Refused(error.smtp_code, error.smtp_error) from error
            raise Refused(421, f"{type(error).__name__}: {error}") from error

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
    mailbox.Maildir(maildir()).add(message.as_bytes(policy=message.policy.clone(linesep="\n")))
    headers = [f"{name}: {message[name]}" for name in ("To", "Reply-To", "Subject") if name in message]
    body = message.get_body(("plain",))
    # A closed or narrow-minded console must not make a delivered mail look unsent.
    with suppress(OSError, UnicodeError):
        print("-" * 64, *headers, "", body.get_content() if body else "", sep="\n", flush=True)
