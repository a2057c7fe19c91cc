"""Days of a running server, on a simulated clock."""

from datetime import timedelta

from django.test import Client as Browser
from django.utils import timezone

from games.mail.receiving.store import store
from games.models import Heartbeat
from games.services.clocks import timeouts
from games.services.clocks.outages import HEARTBEAT_EVERY
from games.services.upkeep import sweep
from tests.games.mail.post import MAILBOX


def stay_up(clock, length):
    """Move the clock on, as if the sweep had run all the while and were due again."""
    clock.shift(length)
    Heartbeat.objects.filter(name="sweep").update(at=timezone.now() - HEARTBEAT_EVERY)


class Days:
    """`bounce` gives the notice with which a mail comes back, if it does. `arrived` is the mail that did not."""

    def __init__(self, clock, post):
        self.clock, self.post = clock, post
        self.bounce = lambda mail: None
        self.before_each_sweep = lambda: None
        self.arrived = []

    def work(self):
        self.before_each_sweep()
        sweep.sweep()
        while mails := self.post.collect() + (timeouts.run_clocks() or self.post.collect()):
            for mail in mails:
                if notice := self.bounce(mail):
                    store(notice, sender="", recipient=MAILBOX)
                else:
                    self.arrived.append(mail)

    def go_by(self, step=timedelta(hours=6), **length):
        self.work()
        for _ in range(timedelta(**length) // step):
            stay_up(self.clock, step)
            self.work()

    def mail_to(self, player):
        return [mail for mail in self.arrived if mail["To"] == player.email]


def readiness():
    answer = Browser().get("/readyz")
    return answer.status_code, [line.partition(":")[0] for line in answer.text.splitlines()]
