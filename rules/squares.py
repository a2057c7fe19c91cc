"""Squares by name, and sets of squares as the bits of one integer, so that a ship's range is a few shifts."""

from collections.abc import Callable
from functools import lru_cache
from string import ascii_lowercase

from rules.names import Square

Region = int
Spread = Callable[[Region], Region]

SIDE = 24
# Each row has a spare bit, so a sideways shift never wraps onto the next row.
_ROW = SIDE + 1
_ONE_ROW = (1 << _ROW) - 1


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


@lru_cache(maxsize=8192)
def squares_of(region: Region) -> tuple[Square, ...]:
    """The squares of a region, in reading order."""
    found: tuple[Square, ...] = ()
    row = 0
    while region:
        if columns := region & _ONE_ROW:
            found += _squares_in_row(row, columns)
        region >>= _ROW
        row += 1
    return found


# Whole regions seldom come twice, but their rows do.
@lru_cache(maxsize=8192)
def _squares_in_row(row: int, columns: int) -> tuple[Square, ...]:
    return tuple(square_at(column, row) for column in range(columns.bit_length()) if columns >> column & 1)
