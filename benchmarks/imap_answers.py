"""From a reply's arrival in a Dovecot mailbox to its answer's at an SMTP server: `python -m benchmarks.imap_answers`.

The same replies through the built-in SMTP listener show how much of that time is the mailbox's.
"""

import os
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import uniform
from smtplib import SMTP
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import django

from rules.cards import COMMANDS
from tests.support.games import start_game
from tests.support.servers import SmtpSink, eventually


def seconds_to_answer(sink: Any, deliver: Callable[[Any], object], message: Any) -> float:
    time.sleep(uniform(0.5, 1.5))
    began = time.perf_counter()
    deliver(message)
    eventually(lambda: any(mail["In-Reply-To"] == message["Message-ID"] for _, mail in sink.received), "the answer")
    return time.perf_counter() - began


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.games.mail.dovecot import Dovecot
    from tests.games.mail.post import reply
    from tests.support.site import Site

    dovecot, sink = Dovecot(), SmtpSink()
    try:
        with (
            TemporaryDirectory() as folder,
            closing(Site(Path(folder), EMAIL_URL=sink.url, IMAP_URL=dovecot.url)) as site,
        ):
            site.serve()
            ann = site.add_player("ann")
            start_game(ann, site.add_player("bob"))
            turn = eventually(lambda: sink.mail_to(ann.email))[-1]
            with SMTP("127.0.0.1", site.smtp_port, "localhost") as listener:
                for way, deliver in (("IMAP", dovecot.deliver), ("SMTP", listener.send_message)):
                    replies = [reply(turn, words) for words in [*(f"card {each}" for each in COMMANDS[:12]), "board"]]
                    times = [seconds_to_answer(sink, deliver, each) for each in replies]
                    print(
                        f"By {way}: {median(times):.2f} s as a rule, and {max(times):.2f} s at most, of {len(times)}."
                    )
    finally:
        sink.stop()
        dovecot.remove()


if __name__ == "__main__":
    main()
