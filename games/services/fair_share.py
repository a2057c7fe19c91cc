"""Work is charged to whoever causes it, and their excess delays only them.

Each queue gives its work out through `in_turn`, and each request is `charged`. A payer who has lately taken more than
the allowance is *in excess*. Their work comes after everyone else's, and while anyone else is using the server it is
spaced out too, since Python's threads slow each other down. Each process keeps its own count, of its own processor.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from math import exp
from threading import Lock
from typing import TypeVar

from cachetools import TTLCache
from django.conf import settings

from games.models import Address
from games.services.workers import sleep_unless_woken

Item = TypeVar("Item")

# Anyone can make up addresses, so all who have neither an account nor an invitation have one share between them.
STRANGERS = "strangers"
# Use counts for less as it ages, and for about a third after this long.
MEMORY_SECONDS = 60
# Of the allowance. Work that is spaced out uses little, and would otherwise soon be let loose again.
_EXCESS_ENDS_AT = 1 / 4
# The part of the time that all excess gets, together, while anyone else is about.
PART_FOR_EXCESS = 1 / 5
# On a busy machine, work is in others' way for longer than its processor time. Past this, it was waiting for something.
_MOST_SLOWDOWN = 4
# Listing a long queue for each item would be quadratic, so a list is kept for this many times what it took to make.
_LIST_KEPT_FOR = 4


@dataclass
class _Usage:
    seconds: float = 0
    at: float = 0
    was_excess: bool = False
    rests_until: dict[str, float] = field(default_factory=dict)
    """For each kind of work."""

    def seconds_at(self, now: float) -> float:
        return self.seconds * exp((self.at - now) / MEMORY_SECONDS)

    def is_excess(self, now: float) -> bool:
        most: float = settings.QUANTUM_PROCESSOR_ALLOWANCE
        if self.was_excess:
            most *= _EXCESS_ENDS_AT
        return self.seconds_at(now) > most


@dataclass
class Charge:
    seconds: float = 0
    """Of processor time. It is set when the work ends."""


_usages: MutableMapping[str, _Usage] = TTLCache(10_000, MEMORY_SECONDS)
_lock = Lock()
_payer = ContextVar("payer", default="")


def player(account_id: int) -> str:
    return f"account-{account_id}"


def reader_of(address: Address) -> str:
    return known_by(address.account_id, address.pk if address.may_sign_up else None)


def known_by(account_id: int | None, invited_address_id: int | None) -> str:
    if account_id:
        return player(account_id)
    return f"address-{invited_address_id}" if invited_address_id else STRANGERS


def player_at_work() -> str:
    """The player whose work this thread is doing, who also pays for any that it leads to. Empty if there is none."""
    payer = _payer.get()
    return payer if payer.startswith("account-") else ""


@contextmanager
def charged(payer: str, kind_of_work: str) -> Iterator[Charge]:
    charge, before = Charge(), _payer.get()
    began, used = time.monotonic(), time.thread_time()
    _payer.set(payer)
    try:
        yield charge
    finally:
        _payer.set(before)
        charge.seconds = time.thread_time() - used
        _charge(payer, kind_of_work, min(time.monotonic() - began, charge.seconds * _MOST_SLOWDOWN))


def rest_left(payer: str, kind_of_work: str) -> float:
    """The seconds until more of this work may be done for the payer."""
    return max(0, _usage_of(payer).rests_until.get(kind_of_work, 0) - time.monotonic())


def in_turn(kind_of_work: str, due: Callable[[], Iterable[tuple[str, Item]]]) -> Iterator[Item]:
    """Give out a queue's items until `due` lists none, and charge the work on each to its payer.

    Payers take turns, and each one's items keep their order. The work must take an item off the list.
    """
    last_served: dict[str, float] = {}
    while True:
        began = time.monotonic()
        listed = _in_order(due(), last_served)
        kept_until = time.monotonic() + _LIST_KEPT_FOR * (time.monotonic() - began)
        if not listed:
            return
        rests = {payer: rest_left(payer, kind_of_work) for payer in dict(listed)}
        if shortest := min(rests.values()):
            sleep_unless_woken(shortest)
        for payer, item in listed:
            if rests[payer]:
                continue
            with charged(payer, kind_of_work):
                yield item
            last_served[payer], rests[payer] = time.monotonic(), rest_left(payer, kind_of_work)
            if time.monotonic() > kept_until:
                break


def _in_order(due: Iterable[tuple[str, Item]], last_served: dict[str, float]) -> list[tuple[str, Item]]:
    listed, counts, rounds = list(due), Counter[str](), []
    for payer, _ in listed:
        counts[payer] += 1
        rounds.append(counts[payer])
    now = time.monotonic()
    is_last = {payer: _usage_of(payer).is_excess(now) for payer in counts}
    places = [
        (is_last[payer], rounds[index], last_served.get(payer, 0), index) for index, (payer, _) in enumerate(listed)
    ]
    return [listed[index] for *_, index in sorted(places)]


def _usage_of(payer: str) -> _Usage:
    with _lock:
        return _usages.get(payer) or _Usage()


def _charge(payer: str, kind_of_work: str, seconds: float) -> None:
    now = time.monotonic()
    with _lock:
        usage = _usages.get(payer) or _Usage()
        usage.seconds, usage.at = usage.seconds_at(now) + seconds, now
        _usages[payer] = usage
        usage.was_excess = usage.is_excess(now)
        if not usage.was_excess:
            return
        everyone = list(_usages.values())
        in_excess = sum(each.is_excess(now) for each in everyone)
        if in_excess < len(everyone):
            start = max(now - seconds, usage.rests_until.get(kind_of_work, 0))
            usage.rests_until[kind_of_work] = start + seconds * in_excess / PART_FOR_EXCESS
