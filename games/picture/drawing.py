"""The whole picture, layer on layer, as SVG and as PNG."""

from collections.abc import Sequence

from resvg_py import svg_to_bytes

from games.picture import marks, space
from games.picture.pieces import cubes_on, homes_on_offer, planet_picture, ship_picture
from games.picture.svg import CELL, NAMESPACE, SPACE, box, centre, element, title
from games.picture.text import board_description, map_description
from rules.board import Board, board_of
from rules.events import Event
from rules.position import Position
from rules.squares import squares_of

# Two pixels a unit is sharp on a phone. The limit bounds the time and bytes that the largest maps take.
_PIXELS_A_UNIT = 2
LONGEST_SIDE = 1400


def board_svg(position: Position, recent: Sequence[Event] = ()) -> str:
    """The board, with the `recent` events marked on it."""
    board, marked = position.board, marks.worth_marking(recent)
    homes = homes_on_offer(position)
    planets = (
        planet_picture(planet, cubes_on(position, square), free_home=square in homes)
        for square, planet in board.planets.items()
    )
    ships = (ship_picture(each.color, ship, ship.at) for each in position.players for ship in each.ships if ship.at)
    return _picture(
        board,
        board_description(position),
        marks.trails(position, marked),
        *planets,
        *ships,
        marks.highlights(position, marked),
        _targets(board),
    )


def map_svg(rows: str) -> str:
    """An empty map, with its starting planets marked."""
    board = board_of(rows)
    planets = (planet_picture(planet, (), free_home=planet.starting) for planet in board.planets.values())
    return _picture(board, map_description(board), *planets)


def board_png(position: Position, recent: Sequence[Event] = ()) -> bytes:
    zoom = min(_PIXELS_A_UNIT, LONGEST_SIDE / max(_size(position.board)))
    return svg_to_bytes(svg_string=board_svg(position, recent), zoom=zoom, skip_system_fonts=True)


def _size(board: Board) -> tuple[int, int]:
    margins = 2 * space.margin_of(board)
    return board.width * CELL + margins, board.height * CELL + margins


def _picture(board: Board, description: str, *layers: str) -> str:
    (width, height), corner = _size(board), -space.margin_of(board)
    return element(
        "svg",
        title(description),
        # The rim sets the board off from a dark page.
        element("rect", x=corner, y=corner, width=width, height=height, rx=12, fill="#33416b"),
        element("rect", x=corner + 1, y=corner + 1, width=width - 2, height=height - 2, rx=11, fill=SPACE),
        space.tiles(board),
        space.coordinates(board),
        *layers,
        xmlns=NAMESPACE,
        viewBox=f"{corner} {corner} {width} {height}",
        width=width,
        height=height,
        stroke_linecap="round",
        stroke_linejoin="round",
        role="img",
        aria_label=description,
    )


def _targets(board: Board) -> str:
    """An unseen rectangle on top of each square, for the page to hit-test and overlay."""
    return element(
        "g",
        *(box(centre(square), CELL, data_square=square) for square in squares_of(board.open)),
        *(box(centre(square), CELL, data_square=square, data_planet=square) for square in board.planets),
        fill="transparent",
    )
