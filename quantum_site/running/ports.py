"""The options that say where to listen."""

from argparse import ArgumentParser, ArgumentTypeError


def add_host(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")


def add_port(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=8000, help="for the web page and the API (default: 8000)")


def add_smtp_port(parser: ArgumentParser) -> None:
    parser.add_argument("--smtp-port", type=_port, help="for incoming mail (default: 2525, or none with IMAP_URL)")


def _port(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**16:
        raise ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)
