"""Pieces of the board's drawing, for use beside it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.picture import board_svg, die_svg, seat_mark_svg
from rules.events import CubePlaced, ShipMoved
from rules.names import Color
from rules.position import Player, Position, Ship

_SVG = "image/svg+xml"
_cached = cache_control(public=True, max_age=24 * 3600)


@require_safe
@_cached
def piece(request: HttpRequest, color: Color, number: str | None = None) -> HttpResponse:
    """A seat's die, or with no number its cube."""
    return HttpResponse(die_svg(color, int(number)) if number else seat_mark_svg(color), _SVG)


@require_safe
@_cached
def scene(request: HttpRequest) -> HttpResponse:
    """For the front page: red brings a 5 and a 3 to a planet numbered 8."""
    red = Player("red", ("b2", "e5"), 3, 1, 1, (), [Ship("A", 5, "d5"), Ship("B", 3, "e4"), Ship("C", 2, "c2")])
    blue = Player("blue", ("h8", "h5"), 3, 1, 1, (), [Ship("A", 6, "f8"), Ship("B", 1, "g5"), Ship("C", 4, "h3")])
    position = Position("7* 9 7/8 8 10/7 9 7*", "blue", [red, blue], (), (), actions=3)
    recent = (
        ShipMoved("blue", "A", "i7", "f8", "move"),
        ShipMoved("red", "A", "a3", "d5", "move"),
        CubePlaced("red", "e5", "construct", 3),
    )
    return HttpResponse(board_svg(position, recent), _SVG)
