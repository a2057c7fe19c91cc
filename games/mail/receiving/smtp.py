"""The built-in SMTP listener. It takes mail for the mailbox and for known reply addresses, and relays nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Any

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, Envelope, Session
from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import timezone

from games.mail import addressing
from games.mail.reading.limits import LONGEST_BODY, MOST_BYTES
from games.mail.receiving.store import MOST_BYTES_WITH_NO_TOKEN, is_deliverable, on_own_connection, store_within_limits
from games.models import Heartbeat
from games.problems import Problem
from games.services.clocks import reply_readers

logger = logging.getLogger(__name__)

MOST_RECIPIENTS = 5
MOST_CONNECTIONS = 100
MOST_CONNECTIONS_FROM_ONE_HOST = 25
SILENCE_SECONDS = 120


class _Handler:
    def __init__(self) -> None:
        self.hosts: dict[SMTP, str] = {}

    async def handle_RCPT(self, server: SMTP, session: Session, envelope: Envelope, address: str, _: list[str]) -> str:
        if len(envelope.rcpt_tos) >= MOST_RECIPIENTS:
            return "452 4.5.3 Too many recipients"
        if addressing.tag_of(address) is None:
            return "550 5.1.1 There is no such address here, and this server relays nothing"
        if not await asyncio.to_thread(on_own_connection, is_deliverable, address, envelope.mail_from or ""):
            return "550 5.1.1 There is no such reply address. Reply to the latest mail of your game"
        envelope.rcpt_tos.append(address)
        return "250 2.1.5 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        raw, sender = envelope.original_content or b"", (envelope.mail_from or "").strip("<>")
        try:
            await asyncio.to_thread(
                on_own_connection, store_within_limits, raw, sender=sender, recipients=envelope.rcpt_tos
            )
        except Problem as problem:
            return f"{'552 5.3.4' if problem.code == 'too_large' else '451 4.7.1'} {problem.detail}"
        return "250 2.0.0 Stored"

    async def handle_exception(self, error: Exception) -> str:
        """aiosmtpd's own answer is a permanent refusal, which would lose the mail while the database is away."""
        logger.error("A mail could not be stored, so its sender will try again: %r", error)
        return "451 4.3.0 It cannot be stored now. Try again later"


class _Connection(SMTP):
    # Mail programs send HTML in lines far longer than SMTP allows.
    line_length_limit = LONGEST_BODY

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        hosts = self.event_handler.hosts
        hosts[self] = (transport.get_extra_info("peername") or [""])[0]
        if len(hosts) > MOST_CONNECTIONS or list(hosts.values()).count(hosts[self]) > MOST_CONNECTIONS_FROM_ONE_HOST:
            transport.write(b"421 4.3.2 Too many connections. Try again later\r\n")
            transport.close()

    def connection_lost(self, error: Exception | None) -> None:
        self.event_handler.hosts.pop(self, None)
        super().connection_lost(error)

    async def smtp_DATA(self, arg: str) -> None:
        """aiosmtpd's own keeps several objects for each line, which makes a gigabyte of 12 MB of empty lines."""
        session, envelope = self.session, self.envelope
        if arg or not (session and envelope and envelope.rcpt_tos):
            await super().smtp_DATA(arg)
            return
        await self.push("354 End data with <CR><LF>.<CR><LF>")
        # A mail is held in memory until it is whole, so a stranger's is cut off at the lower limit.
        most = MOST_BYTES if addressing.token_among(envelope.rcpt_tos) else MOST_BYTES_WITH_NO_TOKEN
        envelope.original_content = await self._read_data(most)
        self._set_post_data_state()  # type: ignore[no-untyped-call]
        if envelope.original_content is None:
            status = f"552 5.3.4 A mail to this address is at most {most:,} bytes"
        else:
            status = await self.event_handler.handle_DATA(self, session, envelope)
        await self.push(status)

    async def _read_data(self, most: int) -> bytes | None:
        """Up to the lone dot, without the dots that were doubled (RFC 5321, 4.5.2). None if it is too long."""
        data, length = bytearray(b"\r\n"), 0
        while not data.endswith(b"\r\n.\r\n"):
            try:
                piece = await self._reader.readuntil(b".\r\n")
            except asyncio.LimitOverrunError as overrun:
                piece = await self._reader.readexactly(overrun.consumed)
            data += piece
            length += len(piece)
            if length > most:
                del data[:-5]
        return bytes(data[:-3]).replace(b"\r\n.", b"\r\n")[2:] if length <= most else None


class _Listener(Controller):
    def factory(self) -> SMTP:
        return _Connection(self.handler, **self.SMTP_kwargs)

    def start(self) -> None:
        """aiosmtpd would bind in its own thread, and tell of a taken port only after the whole of `ready_timeout`."""
        self._binding = asyncio.ensure_future(super()._create_server(), loop=self.loop)
        self.loop.run_until_complete(self._binding)
        super().start()

    def _create_server(self) -> Awaitable[asyncio.AbstractServer]:
        return self._binding


@contextmanager
def smtp_listener(host: str, port: int) -> Iterator[None]:
    """Raises `OSError` if the port cannot be had."""
    # aiosmtpd would log a warning for each mistake of each stranger.
    logging.getLogger("mail.log").setLevel(logging.ERROR)
    listener = _Listener(
        _Handler(),
        hostname=host,
        port=port,
        ready_timeout=60,
        server_hostname=addressing.domain(),
        ident="Quantum by Mail",
        data_size_limit=MOST_BYTES,
        timeout=SILENCE_SECONDS,
    )
    listener.start()
    stop = Event()
    beating = Thread(target=_beat_until, args=[stop], name="listener", daemon=True)
    if settings.QUANTUM_REPLIES_COME_BY == "listener":
        beating.start()
    try:
        yield
    finally:
        stop.set()
        listener.stop()


def _beat_until(stop: Event) -> None:
    """Clocks stand still while there is no listener for replies to reach."""
    while not stop.is_set():
        with suppress(DatabaseError):
            on_own_connection(Heartbeat.note, "listener", timezone.now())
        stop.wait(reply_readers.LISTENER_BEATS_EVERY.total_seconds())
