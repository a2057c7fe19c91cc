"""Reading a whole message of orders, with its conditional lines, from text or from the typed form."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from rules.instructions import Condition, Conditional, Instruction, Lost, Otherwise, ShipIs, Undo, Won
from rules.notation.reading import read_order
from rules.notation.words import nearest, tidy, words_of
from rules.notation.writing import write_condition, write_order
from rules.orders import Order
from rules.refusal import Refusal, RefusalCode, capitalized

LONGEST_ORDER = 1000

# What lies between semicolons and the line breaks of `str.splitlines`, from its first visible character.
_PART = re.compile(r"[^\s;；][^;；\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*")
_OPENS_CONDITION = re.compile(r"(?:if|otherwise|else)\b")
_CONDITION_FORMS = 'write "if won:", "if lost:", "if A is 3 or 5:" or "otherwise:", and then the orders'
_LONGEST_QUOTE = 200
_RANGE = re.compile(r"([1-6]) ?(?:[-‐‑–—−]+>?|→|to) ?([1-6])")


class Fault(Struct, frozen=True, omit_defaults=True):
    """An order that could not be played, and why. `order` is as it was typed, or null if no one order is at fault."""

    order: str | None
    code: RefusalCode
    message: str
    readings: Annotated[tuple[str, ...], Meta(description="What the words may mean, with the best first.")] = ()

    @classmethod
    def of(cls, text: str | None, refusal: Refusal) -> "Fault":
        text = text and text[:_LONGEST_QUOTE]
        cause = refusal.cause if refusal.cause.endswith("?") else f"{refusal.cause}."
        return cls(text, refusal.code, f"{text}: {cause}" if text else capitalized(cause))


class Written(Struct, frozen=True):
    text: str
    order: Order | Undo

    @classmethod
    def of(cls, order: Order | Undo) -> "Written":
        return cls(write_order(order), order)


class Line(Struct, frozen=True):
    """One plain order, or a condition with the orders that it governs."""

    orders: tuple[Written, ...]
    condition: Condition | None = None

    @property
    def text(self) -> str:
        heading = f"{write_condition(self.condition)} " if self.condition else ""
        return (heading + "; ".join(written.text for written in self.orders)).strip()


class Script(Struct, frozen=True):
    """The lines up to the first that is unreadable; then its fault, and it and the rest as they were typed."""

    lines: tuple[Line, ...]
    fault: Fault | None = None
    unread: tuple[str, ...] = ()

    @property
    def undoes(self) -> bool:
        return any(isinstance(written.order, Undo) for line in self.lines for written in line.orders)


class _Unreadable(Exception):
    def __init__(self, text: str | None, refusal: Refusal) -> None:
        self.fault = Fault.of(text, refusal)


# A mail's orders are read by each step on their way to being played.
@lru_cache(2)
def read_script(text: str, most: int) -> Script:
    """Read up to `most` orders."""
    for count, part in enumerate(_PART.finditer(text), 1):
        if count > most:
            return _too_many(most)
        if len(part[0].rstrip()) > LONGEST_ORDER:
            cause = f'an order is at most {LONGEST_ORDER:,} characters, and "{part[0][:40]}…" is longer'
            return Script((), Fault.of(None, Refusal("malformed_order", cause)))
    pieces = list(_pieces(text))
    lines: list[Line] = []
    for index, piece in enumerate(pieces):
        try:
            line = _read_conditional(piece) if _is_conditional(piece) else Line((_read(piece),))
            _check_follows(lines[-1] if lines else None, line)
        except _Unreadable as unreadable:
            return Script(tuple(lines), unreadable.fault, tuple(piece[:_LONGEST_QUOTE] for piece in pieces[index:]))
        lines.append(line)
    return Script(tuple(lines))


def count_orders(text: str) -> int:
    """How many orders `read_script` would hold against its limit."""
    return sum(1 for _ in _PART.finditer(text))


def script_of(instructions: Iterable[Instruction], most: int) -> Script:
    """A script from orders that are given as data, and not as text."""
    lines = tuple(map(_line_of, instructions))
    if sum(len(line.orders) for line in lines) > most:
        return _too_many(most)
    for index, line in enumerate(lines):
        try:
            _check_follows(lines[index - 1] if index else None, line)
        except _Unreadable as unreadable:
            return Script(lines[:index], unreadable.fault, tuple(unread.text for unread in lines[index:]))
    return Script(lines)


def _line_of(given: Instruction) -> Line:
    governed, condition = (given.then, given.condition) if isinstance(given, Conditional) else ((given,), None)
    return Line(tuple(map(Written.of, governed)), condition)


def _too_many(most: int) -> Script:
    return Script((), Fault.of(None, Refusal("too_many_orders", f"at most {most} orders can be sent at once")))


def _pieces(text: str) -> Iterator[str]:
    """Each plain order, and each condition with the rest of its line."""
    for line in filter(str.strip, text.splitlines()):
        for part in _PART.finditer(line):
            piece = part[0].rstrip()
            if _is_conditional(piece):
                yield line[part.start() :].replace("；", ";").strip()
                break
            if tidy(piece):
                yield piece


def _is_conditional(piece: str) -> bool:
    return bool(_OPENS_CONDITION.match(tidy(piece)))


def _read(text: str) -> Written:
    try:
        return Written(text, read_order(text))
    except Refusal as refusal:
        raise _Unreadable(text, refusal) from None


def _read_conditional(piece: str) -> Line:
    heading, colon, rest = piece.replace("：", ":").partition(":")
    if not colon:
        raise _bad_condition(piece, f"a condition ends with a colon; {_CONDITION_FORMS}")
    condition = _read_condition(heading)
    parts = [part.strip() for part in _PART.findall(rest) if tidy(part)]
    if any(map(_is_conditional, parts)):
        raise _bad_condition(piece, "a condition governs the rest of its line, so put each on a line of its own")
    if not parts:
        raise _bad_condition(piece, "put the orders on the same line as their condition, after the colon")
    governed = tuple(map(_read, parts))
    if any(isinstance(written.order, Undo) for written in governed):
        raise _bad_condition(piece, "undo cannot depend on a condition")
    return Line(governed, condition)


def _read_condition(heading: str) -> Condition:
    # A dash and "to" are filler elsewhere, which would turn "3-5" into "3 or 5".
    spelt = _RANGE.sub(_spell_range, tidy(heading)).replace("/", " ").replace("=", " is ")
    words = [word for word in words_of(spelt) if word not in ("i", "or")]
    match words:
        case ["otherwise" | "else"]:
            return Otherwise()
        case ["if", "won" | "win"]:
            return Won()
        case ["if", "lost" | "lose"]:
            return Lost()
        case ["if", ("a" | "b" | "c" | "d" | "e") as ship, "is", *rest]:
            numbers = [word for word in rest if word != "a"]
            if numbers and all(re.fullmatch("[1-6]", number) for number in numbers):
                return ShipIs(ship.upper(), tuple(dict.fromkeys(map(int, numbers))))
        case ["if", word] if meant := nearest(word, ("won", "lost")):
            raise _bad_condition(heading, f'"{word[:40]}" is not a condition; did you mean {meant}?')
    raise _bad_condition(heading, f"that is not a condition; {_CONDITION_FORMS}")


def _spell_range(found: re.Match[str]) -> str:
    low, high = sorted(map(int, found.groups()))
    return " ".join(map(str, range(low, high + 1)))


def _check_follows(previous: Line | None, line: Line) -> None:
    if isinstance(line.condition, Otherwise) and (previous is None or previous.condition in (None, Otherwise())):
        raise _bad_condition(line.text, '"otherwise" must come straight after a line that begins with "if"')


def _bad_condition(text: str, cause: str) -> _Unreadable:
    return _Unreadable(text.strip(), Refusal("malformed_condition", cause))
