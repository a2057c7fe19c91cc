"""The ways in that need a thread of their own."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.conf import settings

from games.mail.receiving.imap import polling
from games.mail.receiving.providers import switched_on
from games.mail.receiving.smtp import smtp_listener
from games.mail.sending.transport import maildir
from games.mail.server_urls import IMAP_SCHEMES, SMTP_SCHEMES, server_of


@contextmanager
def listening(host: str, smtp_port: int) -> Iterator[list[str]]:
    """Take mail in while the block runs. Gives lines for the host to read. A busy port raises `OSError`."""
    with smtp_listener(host, smtp_port), polling() if settings.IMAP_URL else nullcontext():
        yield list(_lines(host, smtp_port))


def _lines(host: str, smtp_port: int) -> Iterator[str]:
    if settings.EMAIL_URL:
        yield f"Mail goes out through {server_of(settings.EMAIL_URL, SMTP_SCHEMES)}."
    else:
        yield f"Mail is printed here, and kept in the Maildir {maildir()}"
    ways = [f"by SMTP at {host}:{smtp_port}", *(f"from {provider}'s webhook" for provider in switched_on())]
    if settings.IMAP_URL:
        ways.append(f"by IMAP from {server_of(settings.IMAP_URL, IMAP_SCHEMES)}")
    yield f"Mail to {settings.QUANTUM_MAIL_ADDRESS} comes in {' and '.join(ways)}."
    if not settings.EMAIL_URL:
        yield "To answer the latest mail to a player:  quantum reply ann@example.org 'keep'"
