"""What never moves: the tiles, the Void and the coordinates."""

from cmath import rect
from math import tau
from random import Random
from string import ascii_lowercase

from games.picture.glyphs import lettering
from games.picture.svg import CELL, at, box, centre, element, xy
from rules.board import Board
from rules.names import Square

_TILE = 3 * CELL - 3
_GRID = "M-20-58.5v117M20-58.5v117M-58.5-20h117M-58.5 20h117"
_ORBIT_SQUARES = "M-20-58.5h40v38.5h38.5v40h-38.5v38.5h-40v-38.5h-38.5v-40h38.5z"


def tiles(board: Board) -> str:
    return "".join([*map(_planet_tile, board.planets), *map(_void_tile, board.voids)])


def _planet_tile(square: Square) -> str:
    return element(
        "g",
        box(0, _TILE, rx=7, fill="#18213d"),
        element("path", d=_ORBIT_SQUARES, fill="#202c50"),
        _stars(square),
        element("path", d=_GRID, stroke="#33416b"),
        element("circle", r=CELL, fill="none", stroke="#5568a0", stroke_width=1.2, stroke_dasharray=".1 5.136"),
        box(0, _TILE, rx=7, fill="none", stroke="#4a5b8f", stroke_width=1.2),
        transform=at(centre(square)),
    )


def _void_tile(square: Square) -> str:
    turns = [rect(1, tau * arm / 7) for arm in range(7)]
    arms = "".join(
        f"M{xy(5 * turn)}C{xy((20 + 16j) * turn)} {xy((-8 + 44j) * turn)} {xy((-36 + 38j) * turn)}" for turn in turns
    )
    return element(
        "g",
        box(0, _TILE, rx=7, fill="#170f2e"),
        *(element("circle", r=radius, fill="#7c4fd6", opacity=0.1) for radius in (50, 36, 23, 11)),
        element("path", d=arms, fill="none", stroke="#8f68e0", stroke_width=1.6, opacity=0.45),
        element("path", d=_GRID, stroke="#463473"),
        element("circle", r=2, fill="#d9c8ff"),
        box(0, _TILE, rx=7, fill="none", stroke="#6b51ad", stroke_width=1.2),
        transform=at(centre(square)),
        data_void=square,
    )


def _stars(square: Square) -> str:
    # Seeded by the square, so the sky stands still from one move to the next.
    random = Random(square)
    points = (complex(random.randint(-54, 54), random.randint(-54, 54)) for _ in range(9))
    return element("path", d="".join(f"M{xy(point)}h.1" for point in points), stroke="#6677a8", stroke_width=1.1)


def margin_of(board: Board) -> int:
    """Room for the coordinates. A large map is shown smaller, so its lettering is drawn larger."""
    return 16 + max(board.width, board.height)


def coordinates(board: Board) -> str:
    margin = margin_of(board)
    height, near = margin * 0.42, -margin / 2
    right, bottom = board.width * CELL - near, board.height * CELL - near
    columns = [
        (ascii_lowercase[column], complex((column + 0.5) * CELL, y - height / 10))
        for column in range(board.width)
        for y in (near, bottom)
    ]
    rows = [(str(row + 1), complex(x, (row + 0.5) * CELL)) for row in range(board.height) for x in (near, right)]
    labels = (lettering(text, point, height, "#b4c0e4", 1.4) for text, point in columns + rows)
    return element("g", *labels, data_coordinates="")
