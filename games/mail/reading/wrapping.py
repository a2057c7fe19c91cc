"""Mending the lines that a mail program broke.

A break is suspect when the next word would not have fitted on the line. The notation then usually shows whether the
two halves belong together. Where it cannot, the break is marked with `DOUBT`, and the orders are refused.
"""

import re

from games.mail.reading.commands import read_command
from games.mail.reading.courtesies import SAY, SIGNATURE_FOLLOWS, is_sign_off
from games.mail.reading.likeness import DOUBT, is_order, opens_condition, pieces_of, resembles_orders
from games.mail.reading.quotes import letters

# Programs wrap between these columns, most at 72 to 78.
_NARROWEST, _USUAL, _WIDEST = 58, 70, 80
_MOST_BREAKS = 20
_DANGLING = re.compile(r"(?:,|\b(?:and|with|to|or))$", re.IGNORECASE)
_FINISHED = re.compile(r"(?:[.!?:…。！？)\"”\U0001f300-\U0001faff]|:[DP])$")


def rejoined(lines: list[str], typed: list[str]) -> list[str]:
    """Put lines together as they stand in `typed`, the same mail's HTML, which is never wrapped."""
    whole = {letters(line) for line in typed}
    keys = [letters(line) for line in lines]
    mended: list[str] = []
    start = 0
    while start < len(lines):
        ends = range(start + 2, min(start + _MOST_BREAKS, len(lines)) + 1)
        broken = len(" ".join(lines[start : start + 2])) > _NARROWEST and keys[start] and keys[start] not in whole
        end = next((end for end in ends if broken and "".join(keys[start:end]) in whole), start + 1)
        mended.append(" ".join(filter(None, lines[start:end])))
        start = end
    return mended


def unwrapped(lines: list[str], typed: list[str]) -> list[str]:
    """Mend the breaks that the lines themselves give away. Those in `typed` are known to end where they do."""
    whole = {letters(line) for line in typed}
    # Someone who ends short lines with a semicolon may have ended a long one so too.
    habit = any(line.endswith(";") and len(line) < _NARROWEST - len(" reconfigure") for line in lines)
    mended: list[str] = []
    previous, gap, breaks = "", 0, 0
    for line in lines:
        if not line:
            gap += 1
            continue
        reach = len(previous) + 1 + len(line.split()[0])
        joined = None
        if previous and gap <= 1 and reach > _NARROWEST and not SIGNATURE_FOLLOWS.fullmatch(line):
            above = mended[-1]
            unsure = not gap and len(previous) <= _WIDEST and letters(above) not in whole
            if _holds_orders(above):
                joined = _join_orders(above, line, doubtful=habit or not unsure) if len(previous) <= _WIDEST else None
            elif unsure and reach > _USUAL:
                joined = _join_prose(above, line) if breaks < _MOST_BREAKS else None
        if joined:
            mended[-1:] = joined
        else:
            mended += [""] * bool(gap and mended) + [line]
        previous, gap, breaks = line, 0, breaks + 1 if joined else 0
    return mended


def _holds_orders(line: str) -> bool:
    pieces = pieces_of(line)
    return not any(map(SAY.match, pieces)) and resembles_orders(pieces[0])


def _join_orders(above: str, line: str, doubtful: bool) -> list[str] | None:
    pieces = pieces_of(above)
    conditional = any(map(opens_condition, pieces))
    head, tail = pieces[-1].strip(), pieces_of(line)[0]
    together = [f"{above} {line}"]
    if head.casefold() == "say" or not tail.strip():
        return together
    if not head:
        if not conditional or opens_condition(tail) or SAY.match(line) or not _starts_order(line):
            return None
        return [f"{above} {DOUBT} {line}"] if doubtful else together
    if opens_condition(head):
        head = head.replace("：", ":").partition(":")[2].strip()
        if not head:
            return together
    if not is_order(head) or is_order(f"{head} {tail}"):
        return together
    # "advance and" reads as an order, but the sentence plainly goes on.
    return together if conditional and _DANGLING.search(head) and is_order(tail) else None


def _starts_order(line: str) -> bool:
    return resembles_orders(line) or resembles_orders(f"{line} c3")


def _join_prose(above: str, line: str) -> list[str] | None:
    """The last word of a sentence must not be played because it fell on a line of its own."""
    finished = bool(_FINISHED.search(above))
    if SAY.match(line) or (finished and (resembles_orders(line) or read_command(line) or is_sign_off(line))):
        return None
    if read_command(above):
        goes_on = _DANGLING.search(above) or "@" in line or line[0].islower()
        return [f"{above} {line}"] if goes_on and not resembles_orders(line) else None
    if is_order(pieces_of(line)[0]) or (resembles_orders(line) and re.search(r"\d|[;:]", line)):
        return [above, f"{DOUBT} {line}"]
    if resembles_orders(line) and len(line.split()) <= 3:
        return [above, line]
    return [f"{above} {line}"]
