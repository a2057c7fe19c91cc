"""The ways in that need a thread of their own."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from games.mail.receiving.imap_watch import watching
from games.mail.receiving.providers import switched_on
from games.mail.receiving.smtp import smtp_listener
from games.mail.sending.transport import maildir
from games.mail.server_urls import IMAP_SCHEMES, SMTP_SCHEMES, server_of

USUAL_SMTP_PORT = 2525


@contextmanager
def listening(host: str, smtp_port: int | None) -> Iterator[list[str]]:
    """Take mail in while the block runs, and give lines for the host to read.

    With an IMAP mailbox there is no SMTP listener, unless it is given a port.
    """
    if not settings.IMAP_URL:
        smtp_port = smtp_port or USUAL_SMTP_PORT
    with ExitStack() as ways_in:
        if smtp_port:
            try:
                ways_in.enter_context(smtp_listener(host, smtp_port))
            except OSError as error:
                raise ImproperlyConfigured(
                    f"cannot take mail on {host} port {smtp_port}: {os.strerror(error.errno or 0)}. "
                    "Choose another with --smtp-port."
                ) from None
        if settings.IMAP_URL:
            ways_in.enter_context(watching())
        yield list(_lines(host, smtp_port))


def _lines(host: str, smtp_port: int | None) -> Iterator[str]:
    if settings.EMAIL_URL:
        yield f"Mail goes out through {server_of(settings.EMAIL_URL, SMTP_SCHEMES)}."
    else:
        yield f"Mail is printed here, and kept in the Maildir {maildir()}"
    ways = [f"from {provider}'s webhook" for provider in switched_on()]
    if smtp_port:
        ways.insert(0, f"by SMTP at {host}:{smtp_port}")
    if settings.IMAP_URL:
        ways.append(f"by IMAP from {server_of(settings.IMAP_URL, IMAP_SCHEMES)}")
    yield f"Mail to {settings.QUANTUM_MAIL_ADDRESS} comes in {' and '.join(ways)}."
    if settings.IMAP_URL and settings.QUANTUM_MAIL_PER_HOUR and not settings.QUANTUM_MAIL_PER_DAY:
        yield "QUANTUM_MAIL_PER_HOUR will stall a brisk game. Run `quantum setup` again, to set a limit by the day."
    if not settings.EMAIL_URL:
        yield "To answer the latest mail to a player:  quantum reply ann@example.org 'keep'"
