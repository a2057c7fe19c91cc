"""A mail's margins: a signature below its sender's words, or a gateway's banner above them. Only digests are kept."""

from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from games.mail.reading.quotes import letters
from games.reader import Reading
from games.reader.prose import hesitates, speaks_of_orders

_MOST_LINES = 20
# A square weighs this much, and so does the verb of an order.
_PLAINLY_AN_ORDER = 0.9


class Margin(NamedTuple):
    lines: range
    digest: str


class Trimmed(NamedTuple):
    lines: list[str]
    """As many as were given, with those of the margins empty."""
    digests: tuple[str, ...]


def possible_margins(lines: list[str]) -> list[Margin]:
    """Each run of lines at the bottom or the top that leaves another line, with the longest of each kind first."""
    filled = [at for at, line in enumerate(lines) if letters(line)]
    below = [Margin(range(at, len(lines)), _digest(lines[at:])) for at in filled[1:][-_MOST_LINES:]]
    above = [Margin(range(at + 1), _digest(["top", *lines[: at + 1]])) for at in filled[:-1][:_MOST_LINES]]
    return [*below, *reversed(above)]


def _digest(lines: list[str]) -> str:
    return sha256(letters("".join(lines)).encode()).hexdigest()


def trimmed(lines: list[str], known: Collection[str]) -> Trimmed:
    found = [margin for margin in possible_margins(lines) if margin.digest in known] if known else []
    signature = next((margin for margin in found if margin.lines.start), None)
    ends_above = signature.lines.start if signature else len(lines)
    banner = next((margin for margin in found if not margin.lines.start and margin.lines.stop < ends_above), None)
    cut = [margin for margin in (signature, banner) if margin]
    kept = ["" if any(at in margin.lines for margin in cut) else line for at, line in enumerate(lines)]
    return Trimmed(kept, tuple(margin.digest for margin in cut))


def unread_margins(lines: list[str], reading: Reading) -> list[Margin]:
    """The signatures and banners that gave no order, and whose line nearest to the text was not understood."""
    # A slogan or a banner may have passed for a question.
    unread = letters("".join([*reading.unread, *(each.words for each in reading.inquiries)]))
    talk = letters(reading.talk)
    found = []
    for margin in possible_margins(lines) if unread else ():
        innermost = letters(lines[margin.lines.start or margin.lines.stop - 1])
        has_talk = bool(talk) and talk in letters("".join(lines[at] for at in margin.lines))
        if innermost in unread and not has_talk and not any(at in reading.lines for at in margin.lines):
            found.append(margin)
    return found


def is_a_signature(margin: Margin, lines: list[str]) -> bool:
    """Whether one yes is proof enough. Second thoughts, and words like orders, must come twice."""
    first, whole = lines[margin.lines.start], " ".join(lines[at] for at in margin.lines)
    has_a_doubt = hesitates(first) or speaks_of_orders(first) or speaks_of_orders(whole, _PLAINLY_AN_ORDER)
    return margin.lines.start > 0 and not has_a_doubt
