"""The board, drawn once for the API, mail and the web page. Nothing here knows about Django."""

from games.picture.drawing import board_svg, map_svg
from games.picture.pieces import die_svg
from games.picture.png import board_png, close_up_png
from games.picture.seats import SEAT_COLORS, SEAT_MARKS, seat_mark_svg
from games.picture.text import board_description, board_in_words, board_text

__all__ = [
    "SEAT_COLORS",
    "SEAT_MARKS",
    "board_description",
    "board_in_words",
    "board_png",
    "board_svg",
    "board_text",
    "close_up_png",
    "die_svg",
    "map_svg",
    "seat_mark_svg",
]
