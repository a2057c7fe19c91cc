"""Lengths of time and moments, as people say them."""

from datetime import datetime
from zoneinfo import ZoneInfo

from games.words.phrases import counted

_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def duration(seconds: float) -> str:
    """The largest unit and the next, such as "1 day 4 hours". The rest is dropped, so time left is not overstated."""
    left = max(0, round(seconds))
    parts: list[tuple[int, str]] = []
    for unit, size in _UNITS:
        count, left = divmod(left, size)
        if count or parts:
            parts.append((count, unit))
    return " ".join(counted(count, unit) for count, unit in parts[:2] if count) or "0 seconds"


def moment(when: datetime, zone: str) -> str:
    """Such as "Sunday 25 October 2026 at 02:30 CEST (UTC+2)". The offset settles a repeated hour or a shared name."""
    if when.utcoffset() is None:
        raise ValueError(f"{when} has no time zone")
    local = when.astimezone(ZoneInfo(zone))
    offset, name = f"{local:%z}", local.tzname() or ""
    minutes = "" if offset[3:5] == "00" else f":{offset[3:5]}"
    from_utc = f"UTC{offset[0]}{int(offset[1:3])}{minutes}" if local.utcoffset() else "UTC"
    # Many zones have no abbreviation, and give their offset as their name.
    label = f"{name} ({from_utc})" if name.isalpha() and name != "UTC" else from_utc
    return f"{local:%A} {local.day} {local:%B %Y at %H:%M} {label}"


def short_moment(when: datetime, zone: str) -> str:
    """Such as "Sun 25 Oct 02:30 CEST", for a list."""
    local = when.astimezone(ZoneInfo(zone))
    return f"{local:%a} {local.day} {local:%b %H:%M %Z}"
