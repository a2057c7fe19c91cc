"""What the players were told, kept outside the servers to hold them to it."""

import time
from collections import Counter
from threading import Event
from typing import NamedTuple


class Acknowledged(NamedTuple):
    game: str
    version: int
    player: str
    source: str
    orders: tuple[str, ...]


class Finding(Exception):
    """A promise was broken."""


class Ledger:
    def __init__(self, patience):
        self.patience = patience
        self.acknowledged, self.games, self.findings = [], [], []
        self.faults = Counter()
        self.winding_down = Event()

    def wait(self, check, what, every=0.1):
        """Until `check` gives something true. Taking longer than the run's patience is a finding."""
        give_up = time.monotonic() + self.patience
        while not (result := check()):
            if time.monotonic() > give_up:
                raise Finding(f"waited {self.patience:.0f} s in vain for {what}")
            time.sleep(every)
        return result

    def wait_for_moves(self, count, when):
        wanted = self._moves_by_api() + count
        self.wait(lambda: self._moves_by_api() >= wanted, f"moves to be accepted {when}")

    def _moves_by_api(self):
        return sum(each.source == "api" for each in self.acknowledged)
