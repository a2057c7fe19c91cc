"""Which of a sender's lines are the orders."""

import re

from games.mail.reading.commands import read_command
from games.mail.reading.courtesies import bare, is_name, is_sign_off
from games.mail.reading.likeness import (
    DOUBT,
    could_be_meant,
    has_shape_of_order,
    is_order,
    opens_condition,
    pieces_of,
    resembles_orders,
)
from games.mail.reading.spelling import slips_for
from rules.notation.words import words_of


def span_of_orders(lines: list[str]) -> tuple[int, int]:
    """Where the orders start and stop."""
    found: list[int] = []
    signed_off = False
    for index, line in enumerate(lines):
        if read_command(line):
            continue
        if _is_in_orders(line, lines[found[-1]] if found else None, signed_off):
            found.append(index)
            signed_off = False
        elif found and is_sign_off(line):
            signed_off = True
    if all(mentions_preview(lines[index]) or is_job_title(lines, index) for index in found):
        return 0, 0
    ahead = enumerate(lines[: found[0]])
    mistaken = (
        index for index, line in ahead if not read_command(line) and any(map(has_shape_of_order, pieces_of(line)))
    )
    return next(mistaken, found[0]), _last_of(found, lines) + 1


def is_job_title(lines: list[str], index: int) -> bool:
    """A "Research" under a name, in a signature. The first line may look like a name, but is a greeting."""
    return index >= 2 and lines[index] == "Research" and is_name(lines[index - 1])


def _last_of(found: list[int], lines: list[str]) -> int:
    """Nothing runs after a near miss that stands apart at the end, and it is more likely part of an address."""
    last = found[0]
    for index in found[1:]:
        line = lines[index]
        if is_job_title(lines, index) and _ends_turn(lines[last]):
            continue
        is_plain = any(is_order(as_order(piece)) or opens_condition(piece) for piece in pieces_of(line))
        # Such as "Next turn I construct e5".
        is_afterword = _ends_turn(lines[last]) and len(line.split()) > 4
        if (index == last + 1 and not is_afterword) or is_plain or DOUBT in line or mentions_preview(line):
            last = index
    return last


def _is_in_orders(line: str, latest: str | None, signed_off: bool) -> bool:
    if is_order(as_order(line)) or mentions_preview(line):
        return True
    if latest is None:
        return resembles_orders(line) or could_be_meant(line)
    # In a signature, "ned" is a name and "Building B2" an address.
    words = words_of(line)
    name = len(words) == 1 and len(words[0]) <= 5 and (signed_off or _ends_turn(latest))
    return not (name or (signed_off and line.istitle() and len(words) <= 2)) and resembles_orders(line)


def _ends_turn(line: str) -> bool:
    return words_of(pieces_of(line)[-1])[:1] == ["end"]


def mentions_preview(line: str) -> bool:
    """A misspelt or misplaced `preview` stays among the orders, so that they are refused rather than played."""
    words = re.findall(r"\w+", bare(line[:200]).casefold())
    asks = len(words) <= 5 and not {"thanks", "thank"} & set(words[:1])
    return asks and any(slips_for(word, ("preview",)) for word in words if word != "review")


def as_order(line: str) -> str:
    """`decline` also answers an invitation, so it may come as politely as a command."""
    return "decline" if re.fullmatch("(?:i )?decline", bare(line[:200]).casefold()) else line
