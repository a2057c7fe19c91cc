"""The one way out for HTTP. It connects only to an address that it has checked, and follows no redirect."""

import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from threading import Timer
from time import monotonic
from typing import NamedTuple
from urllib.parse import urlsplit

import msgspec

from games.services.notifications.webhooks import may_call

SECONDS = 10.0


class Request(NamedTuple):
    url: str
    headers: dict[str, str]
    body: bytes

    @classmethod
    def of_json(cls, url: str, content: object, headers: dict[str, str] | None = None) -> "Request":
        return cls(url, {"Content-Type": "application/json"} | (headers or {}), msgspec.json.encode(content))


class Answer(NamedTuple):
    """`error` is empty for a success."""

    status: int | None
    error: str = ""
    retry_after: int = 0


class Forbidden(Exception):
    pass


def post(url: str, headers: dict[str, str], body: bytes) -> Answer:
    give_up = monotonic() + SECONDS
    try:
        return _exchange(url, headers, body, give_up)
    except Forbidden:
        return Answer(None, "The name stands for a private or special address.")
    except (OSError, HTTPException, ValueError) as error:
        return Answer(None, f"No answer within {SECONDS:g} seconds." if monotonic() >= give_up else _cause(error))


def resolve(host: str, port: int) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]


def _exchange(url: str, headers: dict[str, str], body: bytes, give_up: float) -> Answer:
    parts = urlsplit(url)
    host, secure = parts.hostname or "", parts.scheme == "https"
    port = parts.port or (443 if secure else 80)
    with (
        _connect(host, port, give_up) as plain,
        _cut_off(plain, give_up),
        _tls().wrap_socket(plain, server_hostname=host) if secure else plain as channel,
    ):
        connection = HTTPConnection(host, port)
        connection.sock = channel
        target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        connection.request("POST", target, body, headers | {"Host": parts.netloc, "Connection": "close"})
        # Only the head is read, and http.client bounds that.
        with connection.getresponse() as response:
            status, wait = response.status, response.getheader("Retry-After", "")
    if monotonic() >= give_up:
        raise TimeoutError
    if 200 <= status < 300:
        return Answer(status)
    error = "Redirects are not followed." if 300 <= status < 400 else f"The receiver answered {status}."
    return Answer(status, error, int(wait) if wait.isdecimal() and len(wait) < 10 else 0)


def _connect(host: str, port: int, give_up: float) -> socket.socket:
    addresses = resolve(host, port)
    allowed = [address for address in addresses if may_call(ip_address(address))][:4]
    if not allowed:
        raise Forbidden
    # Each address but the last gets a share of the time, so that a dead one does not use it all.
    for address in allowed[:-1]:
        with suppress(OSError):
            return socket.create_connection((address, port), SECONDS / 5)
    return socket.create_connection((allowed[-1], port), max(give_up - monotonic(), 0.01))


@contextmanager
def _cut_off(plain: socket.socket, give_up: float) -> Iterator[None]:
    """A socket's own timeout is for each read, so a receiver that drips bytes would never reach it."""
    plain.settimeout(SECONDS)
    # TLS takes over the socket object, so the timer has a handle of its own.
    with plain.dup() as handle:
        timer = Timer(give_up - monotonic(), _shut, [handle])
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


def _shut(handle: socket.socket) -> None:
    with suppress(OSError):
        handle.shutdown(socket.SHUT_RDWR)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _cause(error: Exception) -> str:
    """In our own words, so that the log repeats nothing that the other end sent."""
    match error:
        case socket.gaierror():
            return "The name could not be looked up."
        case ssl.SSLCertVerificationError():
            return "The TLS certificate is not valid for this name, or is not trusted."
        case ssl.SSLError():
            return "The TLS connection failed."
        case ConnectionRefusedError():
            return "The connection was refused."
        case OSError():
            return "The connection failed."
    return "The answer was not HTTP, or its head was too large."
