"""The whole picture, layer on layer."""

from collections.abc import Sequence
from itertools import product

from games.picture import marks, space
from games.picture.figures import Figure
from games.picture.pieces import cubes_on, homes_on_offer, planet_figure, ship_figure
from games.picture.svg import CELL, NAMESPACE, SPACE, box, centre, element, title
from games.picture.text import board_description, map_description
from rules.board import Board, board_of
from rules.events import Event
from rules.names import COLORS
from rules.position import Position, Ship
from rules.squares import square_at, squares_of

RIM = "#33416b"


def board_svg(position: Position, recent: Sequence[Event] = ()) -> str:
    """The board, with the `recent` events marked on it."""
    layers = map(Figure.svg, figures_of(position, recent))
    return _picture(position.board, board_description(position), *layers, _targets(position.board))


def map_svg(rows: str) -> str:
    """An empty map, with its starting planets marked."""
    board = board_of(rows)
    planets = (planet_figure(planet, (), free_home=planet.starting).svg() for planet in board.planets.values())
    return _picture(board, map_description(board), *planets)


def figures_of(position: Position, recent: Sequence[Event]) -> list[Figure]:
    """All that stands on the background, the lowest first."""
    marked, homes = marks.worth_marking(recent), homes_on_offer(position)
    planets = (
        planet_figure(planet, cubes_on(position, square), free_home=square in homes)
        for square, planet in position.board.planets.items()
    )
    ships = (ship_figure(each.color, ship, ship.at) for each in position.players for ship in each.ships if ship.at)
    return [*marks.trails(position, marked), *planets, *ships, *marks.highlights(position, marked)]


def square_around(position: Position, recent: Sequence[Event]) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of a square that holds all that the events mark, and a little more."""
    marked = marks.worth_marking(recent)
    points = [centre(square) for square in marks.squares_touched(marked)]
    if not points:
        points = [centre(square) for square in position.board.planets]
    columns, rows = [point.real for point in points], [point.imag for point in points]
    side = max(max(columns) - min(columns), max(rows) - min(rows), 2 * CELL) + 1.5 * CELL
    (width, height), margin = size_of(position.board), space.margin_of(position.board)

    def start(along: list[float], length: int) -> float:
        """Centred on the marks, but kept within the picture where it fits."""
        centred = (min(along) + max(along) - side) / 2
        return max(min(centred, length - margin - side), -margin)

    left, top = start(columns, width), start(rows, height)
    return left, top, left + side, top + side


def background(board: Board) -> str:
    (width, height), corner = size_of(board), -space.margin_of(board)
    return (
        # The rim sets the board off from a dark page.
        element("rect", x=corner, y=corner, width=width, height=height, rx=12, fill=RIM)
        + element("rect", x=corner + 1, y=corner + 1, width=width - 2, height=height - 2, rx=11, fill=SPACE)
        + space.tiles(board)
        + space.coordinates(board)
    )


def sampler() -> tuple[Board, str]:
    """A small board with one of everything, in space and in the Void, from which a palette can be chosen."""
    board = board_of("7* 8 9 0 0 0/9 10* 7 0 0 0")
    figures = [planet_figure(each, COLORS, free_home=each.starting) for each in board.planets.values()]
    for (color, row), left in product(zip(COLORS, (0, 2, 3, 5), strict=True), (0, board.width // 2)):
        first, *others = (square_at(left + column, row) for column in range(board.width // 2))
        figures += [ship_figure(color, Ship("A", 5, first), first), *marks.one_of_each(color, others)]
    return board, background(board) + "".join(map(Figure.svg, figures))


def size_of(board: Board) -> tuple[int, int]:
    margins = 2 * space.margin_of(board)
    return board.width * CELL + margins, board.height * CELL + margins


def canvas(*layers: str, **attributes: str | float) -> str:
    return element("svg", *layers, xmlns=NAMESPACE, stroke_linecap="round", stroke_linejoin="round", **attributes)


def _picture(board: Board, description: str, *layers: str) -> str:
    (width, height), corner = size_of(board), -space.margin_of(board)
    return canvas(
        title(description),
        background(board),
        *layers,
        viewBox=f"{corner} {corner} {width} {height}",
        width=width,
        height=height,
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
