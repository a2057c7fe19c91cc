"""Request rates, counted in each web process. Limits on mail are in `games.services.quotas`."""

import time
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache

from games.api.framework.operation import Call
from games.problems import Problem


class Rate(NamedTuple):
    what: str
    most: int
    seconds: int

    def spend(self, who: str, cost: int = 1) -> None:
        window, elapsed = divmod(time.time(), self.seconds)
        key = f"{self.what}:{who}:{window}".replace(" ", "-")
        most = ceil(self.most * settings.QUANTUM_RATE_FACTOR)
        # It outlives its window, so it cannot expire between these two lines.
        cache.add(key, 0, 2 * self.seconds)
        if cache.incr(key, cost) > most:
            detail = f"The limit is {most} {self.what} in {self.seconds} seconds."
            raise Problem("rate_limited", detail, retry_after=ceil(self.seconds - elapsed))


SIGNED_IN = Rate("requests", 12_000, 60)
ANONYMOUS = Rate("anonymous requests", 3_000, 60)
SIGN_INS = Rate("sign-in requests", 300, 3600)
ANALYSED_ORDERS = Rate("analysed orders", 200_000, 60)
EXPORTS = Rate("exports", 20, 3600)
DRAWINGS = Rate("drawings of positions and maps", 1200, 60)
PICTURES = Rate("PNG pictures", 240, 60)


def count_request(call: Call) -> None:
    (SIGNED_IN if call.viewer else ANONYMOUS).spend(caller(call))


def caller(call: Call) -> str:
    return f"account-{call.viewer.pk}" if call.viewer else client_address(call)


def client_address(call: Call) -> str:
    """The client as the trusted proxies report it. One IPv6 subscriber has a whole /64."""
    # Each proxy appends the address that it was called from. Anything further left is the client's own claim.
    forwarded = filter(None, call.request.META.get("HTTP_X_FORWARDED_FOR", "").split(","))
    hops = [*forwarded, call.request.META.get("REMOTE_ADDR", "")]
    try:
        address = ip_address(hops[-1 - min(settings.QUANTUM_PROXIES, len(hops) - 1)].strip())
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
