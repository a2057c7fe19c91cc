"""The board for those who get no picture.

Mail gets quoted back, so no line starts with a word: nothing here can be read as an order.
"""

from string import ascii_lowercase

from games.picture.pieces import cubes_on
from games.picture.seats import SEAT_MARKS
from rules.board import Board, Planet
from rules.engine.setup import free_homes
from rules.names import Square
from rules.position import Player, Position
from rules.squares import BIT, square_at


def board_text(position: Position) -> str:
    """A grid, its legend, and the ships and cubes in words, which still read well where the font spoils the grid."""
    fleets = [_fleet(player) for player in position.players if player.ships]
    return "\n".join([*_grid(position), "", *_legend(position), "", *fleets, *_planets(position)])


def board_description(position: Position) -> str:
    cubes = ", ".join(f"{player.color} {player.cubes_left}" for player in position.players)
    waiting = position.waiting
    state = f"Waiting for {waiting.player}." if waiting else f"Won by {position.winner}."
    return f"The board, {position.board.width} squares by {position.board.height}. Cubes left: {cubes}. {state}"


def map_description(board: Board) -> str:
    homes = sum(planet.starting for planet in board.planets.values())
    void = " and the Void" if board.voids else ""
    return f"A map of {len(board.planets)} planets{void}, {board.width} squares by {board.height}, for {homes} players."


def _grid(position: Position) -> list[str]:
    board = position.board

    def line(label: object, cells: list[str]) -> str:
        tiles = ("".join(cells[start : start + 3]) for start in range(0, len(cells), 3))
        return f"|{label:>2} {' '.join(tiles)}".rstrip()

    lines = [line("", [f" {letter} " for letter in ascii_lowercase[: board.width]])]
    for row in range(board.height):
        if row % 3 == 0:
            lines.append("|")
        lines.append(line(row + 1, [_cell(position, square_at(column, row)) for column in range(board.width)]))
    return lines


def _cell(position: Position, square: Square) -> str:
    board = position.board
    if planet := board.planets.get(square):
        return f"({planet.number})" if planet.number < 10 else " 10"
    if found := position.ship_at(square):
        return f" {found[0].color[0]}{found[1].id}"
    if BIT[square] & board.void:
        return " ~ "
    return " . " if BIT[square] & board.open else "   "


def _legend(position: Position) -> list[str]:
    void = ", ~ is the Void" if position.board.voids else ""
    return ["(rA is red's ship A, a number is a planet,", f" . is empty space{void})"]


def _fleet(player: Player) -> str:
    ships = ", ".join(
        f"{ship.id} is a {ship.number} {f'on {ship.at}' if ship.at else 'off the map'}" for ship in player.ships
    )
    return f"{SEAT_MARKS[player.color]} {player.color}: {ships}"


def _planets(position: Position) -> list[str]:
    homes = free_homes(position) if position.asking and position.asking.name in ("fleet", "home") else []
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
