"""Taking mail in."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.core.exceptions import ImproperlyConfigured

from games.mail.listening import listening
from quantum_site.running.lifetime import port_number


def add_smtp_port_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--smtp-port", type=port_number, default=2525, help="for incoming mail (default: 2525)")


@contextmanager
def taking_mail(host: str, smtp_port: int) -> Iterator[list[str]]:
    with ExitStack() as stack:
        try:
            lines = stack.enter_context(listening(host, smtp_port))
        except OSError as error:
            raise ImproperlyConfigured(
                f"cannot listen for mail on {host} port {smtp_port}: {error.strerror}. Choose another with --smtp-port."
            ) from None
        yield lines
