"""Small turns of phrase."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from rules.names import SHIP_NAMES, Color

Names = Mapping[Color, str]


def who(color: Color, names: Names) -> str:
    """Such as "ann (red)", or the colour alone for a seat with no name."""
    return f"{names[color]} ({color})" if names.get(color) else color.title()


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def series(items: Iterable[object], last: str = "and") -> str:
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def face(number: int) -> str:
    return f"a {number} ({SHIP_NAMES[number]})"


def chance(odds: Fraction) -> str:
    """Such as "58% (7/12)". Only a certainty is given as 0% or 100%."""
    if odds.denominator == 1:
        return f"{odds * 100}%"
    return f"{min(99, max(1, round(odds * 100)))}% ({odds})"
