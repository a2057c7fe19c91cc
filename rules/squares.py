"""Squares by name, and sets of squares as the bits of one integer, so that a ship's range is a few shifts."""

from collections.abc import Callable
from string import ascii_lowercase
from typing import TypeVar

from rules.names import Square

Region = int
Spread = Callable[[Region], Region]
_T = TypeVar("_T")

SIDE = 24
# Each row has a spare bit, so a sideways shift never wraps onto the next row.
_ROW = SIDE + 1


def square_at(column: int, row: int) -> Square:
    return f"{ascii_lowercase[column]}{row + 1}"


def column_and_row(square: Square) -> tuple[int, int]:
    return ascii_lowercase.index(square[0]), int(square[1:]) - 1


BIT: dict[Square, Region] = {
    square_at(column, row): 1 << (row * _ROW + column) for row in range(SIDE) for column in range(SIDE)
}


def next_to(region: Region) -> Region:
    """The region and every square one orthogonal step from it."""
    return region | region << 1 | region >> 1 | region << _ROW | region >> _ROW


def surrounding(region: Region) -> Region:
    """The region and every square one step from it, diagonals included."""
    wide = region | region << 1 | region >> 1
    return wide | wide << _ROW | wide >> _ROW


def reach(start: Region, empty: Region, steps: int, spread: Spread) -> Region:
    """The start and every square within so many steps of it over empty squares."""
    while steps > 0:
        start |= spread(start) & empty
        steps -= 1
    return start


def table_of(make: Callable[[Square], _T]) -> dict[int, _T]:
    """Something for each square, for `picked`."""
    return {bit.bit_length(): make(square) for square, bit in BIT.items()}


def picked(table: dict[int, _T], region: Region) -> list[_T]:
    """What a table has for each square of a region, in reading order."""
    found = []
    while region:
        place = region.bit_length()
        found.append(table[place])
        region ^= _BITS[place]
    found.reverse()
    return found


_BITS, _SQUARES = table_of(BIT.__getitem__), table_of(str)


def squares_of(region: Region) -> tuple[Square, ...]:
    """In reading order."""
    return tuple(picked(_SQUARES, region))
