"""Small turns of phrase."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from rules.names import SHIP_NAMES, Color
from rules.refusal import capitalized

Names = Mapping[Color, str]


def who(color: Color, names: Names) -> str:
    """Such as "ann (red)", or the colour alone for a seat with no other name."""
    name = called(color, names)
    return name if name.casefold() == color else f"{name} ({color})"


def called(color: Color, names: Names) -> str:
    return names.get(color) or color.title()


def you_or_called(color: Color, reader: Color, names: Names) -> str:
    return "you" if color == reader else called(color, names)


def whose(color: Color, reader: Color, names: Names) -> str:
    return "your" if color == reader else f"{called(color, names)}'s"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def series(items: Iterable[object], last: str = "and") -> str:
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def as_sentences(clauses: Iterable[str]) -> str:
    return " ".join(f"{capitalized(clause)}." for clause in clauses)


def face(number: int) -> str:
    return f"a {number} ({SHIP_NAMES[number]})"


def chance(odds: Fraction) -> str:
    """Such as "58% (7/12)". Only a certainty is given as 0% or 100%."""
    if odds.denominator == 1:
        return percent(odds)
    return f"{percent(odds)} ({odds})"


def percent(odds: Fraction | float) -> str:
    return f"{round(odds * 100) if odds in (0, 1) else min(99, max(1, round(odds * 100)))}%"
