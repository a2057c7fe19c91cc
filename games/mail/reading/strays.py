"""Orders typed inside a quote that has no marks. They are reported and never played: a line may only look like one."""

from email.message import Message

from games.mail.reading.bodies import body_lines
from games.mail.reading.charsets import storable
from games.mail.reading.commands import read_command
from games.mail.reading.likeness import is_order
from games.mail.reading.quotes import OUR_MAIL_BEGINS, OUR_MAIL_ENDS

_MOST_LINES = 2_000
# A longer line may have been broken, and have left a word of ours on the next.
_UNBROKEN = 50


def orders_inside_quote(message: Message, orders: str) -> tuple[list[str], bool]:
    """Those lines, and whether they come before the reply's `orders`, which would then run without them."""
    lines = [line.strip() for line in body_lines(message, "text/plain") if line.strip()][:_MOST_LINES]
    if OUR_MAIL_BEGINS not in lines:
        return [], False
    start = lines.index(OUR_MAIL_BEGINS)
    end = lines.index(OUR_MAIL_ENDS, start) if OUR_MAIL_ENDS in lines[start:] else len(lines)
    strays = [
        storable(line[:200])
        for above, line in zip(lines[start:end], lines[start + 1 : end], strict=False)
        if above != "|" and (len(above) < _UNBROKEN or above.endswith((".", ":")))
        if not line.startswith(("|", ">")) and is_order(line.partition(";")[0])
    ]
    return strays, bool(strays and set(orders.splitlines()) & set(lines[end:]))


def pasted_with_bar(message: Message, orders: str) -> tuple[list[str], bool]:
    """Suggestions copied out of our mail with their bar, and whether the reply's `orders` would run without them."""
    lines, inside = [], False
    for line in body_lines(message, "text/plain")[:_MOST_LINES]:
        inside = inside or OUR_MAIL_BEGINS in line
        lines += [] if inside else [storable(line.strip()[:200])]
        inside = inside and OUR_MAIL_ENDS not in line
    typed = orders.splitlines()
    barred = [line for line in lines if line.startswith("| ") and line[2:].strip() not in typed]
    pasted = [line for line in barred if is_order(line[2:]) or read_command(line[2:].strip())]
    # Among other barred lines they are a quote, which an answer may well follow.
    only_orders = bool(barred) and all(is_order(line[2:]) for line in barred)
    return pasted, only_orders and bool(set(typed) & set(lines[lines.index(barred[0]) :]))
