"""Request rates, counted in each web process. Limits on mail are in `games.services.quotas`."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache

from games.api.framework.operation import Call
from games.problems import Problem
from games.services import fair_share


def scaled(most: int) -> int:
    factor: float = settings.QUANTUM_RATE_FACTOR
    return ceil(most * factor)


class Rate(NamedTuple):
    what: str
    most: int
    seconds: int

    def spend(self, who: str, cost: int = 1) -> None:
        most = scaled(self.most)
        if self.add(who, cost) > most:
            detail = f"The limit is {most} {self.what} in {self.seconds} seconds."
            raise Problem("rate_limited", detail, retry_after=ceil(self.seconds - time.time() % self.seconds))

    def add(self, who: str, cost: int) -> int:
        """Add to what was spent in this window, and give the total."""
        key = f"{self.what}:{who}:{time.time() // self.seconds}".replace(" ", "-")
        try:
            return cache.incr(key, cost)
        except ValueError:
            # The window's first count. It outlives the window, so it cannot expire between these two lines.
            cache.add(key, 0, 2 * self.seconds)
            return cache.incr(key, cost)


SIGNED_IN = Rate("requests", 12_000, 60)
ANONYMOUS = Rate("anonymous requests", 3_000, 60)
SIGN_INS = Rate("sign-in requests", 300, 3600)
ANALYSED_ORDERS = Rate("analysed orders", 200_000, 60)
EXPORTS = Rate("exports", 20, 3600)
RECORD_REQUESTS = Rate("requests for records", 120, 3600)
DRAWINGS = Rate("drawings of positions and maps", 1200, 60)
PICTURES = Rate("PNG pictures", 240, 60)
PROCESSOR_TIME = Rate("milliseconds of processor time", 20_000, 60)

# An ordinary request takes less, and is limited by its count alone.
_FREE_MILLISECONDS = 20
# In the ASGI scope: how long the request's lane stays shut after it, for a caller who is in excess.
REST_SECONDS = "quantum.rest_seconds"


@contextmanager
def metered(call: Call) -> Iterator[None]:
    """Count a request, and afterwards the processor time that it took, whatever the operation and its outcome."""
    who = caller(call)
    (SIGNED_IN if call.viewer else ANONYMOUS).spend(who)
    PROCESSOR_TIME.spend(who, 0)
    try:
        with fair_share.charged(who, "requests") as charge:
            yield
    finally:
        call.request.META.get("asgi.scope", {})[REST_SECONDS] = fair_share.rest_left(who, "requests")
        if (cost := round(1000 * charge.seconds) - _FREE_MILLISECONDS) > 0:
            PROCESSOR_TIME.add(who, cost)


def caller(call: Call) -> str:
    return fair_share.player(call.viewer.pk) if call.viewer else client_address(call)


def client_address(call: Call) -> str:
    meta = call.request.META
    return address_behind_proxies(meta.get("HTTP_X_FORWARDED_FOR", ""), meta.get("REMOTE_ADDR", ""))


def address_behind_proxies(forwarded_for: str, peer: str) -> str:
    """The client as the trusted proxies report it. One IPv6 subscriber has a whole /64."""
    # Each proxy appends the address that it was called from. Anything further left is the client's own claim.
    hops = [*filter(None, forwarded_for.split(",")), peer]
    try:
        address = ip_address(hops[-1 - min(settings.QUANTUM_PROXIES, len(hops) - 1)].strip())
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
