"""The thread that reads the IMAP mailbox: when its server tells of mail, and every so often in case it does not."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event, Thread

from django.conf import settings

from games.mail.receiving.imap import Mailbox, poll_once
from games.mail.receiving.store import on_own_connection

logger = logging.getLogger(__name__)

_SHORTEST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.1, 300
# A failed wait costs a new sign-in, and providers limit those.
_SECONDS_WITHOUT_IDLE = 120


@contextmanager
def watching() -> Iterator[None]:
    stop = Event()
    thread = Thread(target=_watch_until, args=[stop], name="imap", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(2)


def _watch_until(stop: Event) -> None:
    failures, idles_from, usual = 0, 0.0, settings.QUANTUM_IMAP_SECONDS
    with closing(Mailbox()) as mailbox:
        while not stop.is_set():
            failures = on_own_connection(poll_once, mailbox, failures)
            if failures or time.monotonic() < idles_from:
                stop.wait(max(usual, min(usual * 2 ** min(failures, 10) // 2, _LONGEST_WAIT_SECONDS)))
                continue
            stop.wait(_SHORTEST_WAIT_SECONDS)
            try:
                mailbox.wait_for_mail(usual, stop)
            except Exception as error:
                logger.info("The mailbox at %s is polled for a while, since waiting failed: %r", mailbox.server, error)
                mailbox.close()
                idles_from = time.monotonic() + _SECONDS_WITHOUT_IDLE
