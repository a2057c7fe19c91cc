"""The board for those who get no picture.

Mail gets quoted back, so no line starts like an order.
"""

from string import ascii_lowercase

from games.picture.pieces import cubes_on, homes_on_offer
from games.picture.seats import SEAT_MARKS
from rules.board import Board, Planet
from rules.names import Square
from rules.position import Player, Position
from rules.squares import BIT, square_at


def board_text(position: Position) -> str:
    """A grid, its legend, and the ships and cubes in words, which still read well where the font spoils the grid."""
    fleets = [_fleet(player) for player in position.players if player.ships]
    return "\n".join([*_grid(position), "", *_legend(position), "", *fleets, *_planets(position)])


def board_description(position: Position) -> str:
    cubes = ", ".join(f"{player.color} {player.cubes_left}" for player in position.players)
    won = f" Won by {position.winner}." if position.winner else ""
    return f"The board, {position.board.width} squares by {position.board.height}. Cubes left to place: {cubes}.{won}"


def board_in_words(position: Position) -> str:
    """For a mail whose picture is not shown."""
    fleets = [f"{_fleet(player)}." for player in position.players if player.ships]
    return " ".join([board_description(position), *fleets, *(f"{planet}." for planet in _planets(position))])


def map_description(board: Board) -> str:
    homes = sum(planet.starting for planet in board.planets.values())
    void = " and the Void" if board.voids else ""
    return f"A map of {len(board.planets)} planets{void}, {board.width} squares by {board.height}, for {homes} players."


def _grid(position: Position) -> list[str]:
    board = position.board
    ships = {ship.at: f"{player.color[0]}{ship.id}" for player in position.players for ship in player.ships}

    def line(label: object, cells: list[str]) -> str:
        tiles = (f"{cells[at]:<2}{_middle(cells[at + 1])} {cells[at + 2]:<2}" for at in range(0, len(cells), 3))
        return f"|{label:>2}  {'  '.join(tiles)}".rstrip()

    lines = [line("", list(ascii_lowercase[: board.width]))]
    for row in range(board.height):
        if row % 3 == 0:
            lines.append("|")
        squares = [square_at(column, row) for column in range(board.width)]
        lines.append(line(row + 1, [ships.get(square) or _cell(board, square) for square in squares]))
    return lines


def _cell(board: Board, square: Square) -> str:
    if planet := board.planets.get(square):
        return f"({planet.number})"
    if BIT[square] & board.void:
        return "~"
    return "." if BIT[square] & board.open else ""


def _middle(cell: str) -> str:
    """A tile's middle column is wider, to hold a planet's brackets."""
    return f"{cell:^5}" if cell.startswith("(") else f"  {cell:<3}"


def _legend(position: Position) -> list[str]:
    void = ", ~ is the Void" if position.board.voids else ""
    return ["(Key: rA is red's ship A, (8) is a planet", f"      numbered 8, a dot is empty{void})"]


def _fleet(player: Player) -> str:
    ships = ", ".join(
        f"{ship.id} is a {ship.number} {f'on {ship.at}' if ship.at else 'off the map'}" for ship in player.ships
    )
    return f"{SEAT_MARKS[player.color]} {player.color}: {ships}"


def _planets(position: Position) -> list[str]:
    homes = homes_on_offer(position)
    return [
        _planet(position, planet) + (", a starting planet" if square in homes else "")
        for square, planet in position.board.planets.items()
        if square in homes or cubes_on(position, square)
    ]


def _planet(position: Position, planet: Planet) -> str:
    cubes = cubes_on(position, planet.square)
    free = planet.slots - len(cubes)
    room = f"{free} free slot{'s' * (free > 1)}" if free else "full"
    held = f"cube{'s' * (len(cubes) > 1)} of {', '.join(cubes)}, " if cubes else ""
    return f"○ {planet.square} ({planet.number}): {held}{room}"
