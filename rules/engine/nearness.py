"""Which squares are nearest to one that was refused, so that a refusal can say what would do."""

from rules.names import Square
from rules.squares import Region, column_and_row, squares_of


def steps_between(one: Square, other: Square) -> int:
    """With no diagonals, and nothing in the way."""
    (column, row), (other_column, other_row) = column_and_row(one), column_and_row(other)
    return abs(column - other_column) + abs(row - other_row)


def nearest_first(region: Region, square: Square) -> list[Square]:
    return sorted(squares_of(region), key=lambda each: steps_between(each, square))
