"""What changed, drawn on the board: trails under the pieces, and highlights over them."""

from cmath import rect
from collections.abc import Sequence
from math import tau

from msgspec.structs import replace

from games.picture.figures import Figure, figure
from games.picture.pieces import CUBE_SCALE, cubes_on, slot_centre
from games.picture.seats import SEAT_COLORS, seat_mark
from games.picture.svg import CELL, SPACE, WHITE, at, box, centre, element, xy
from rules import events
from rules.decisions import Combat
from rules.events import Event
from rules.names import Color, Square
from rules.position import Position

MOST_MARKS = 40
"""More would hide the board, so only the latest are drawn."""

_FIRE = "#ff9d2e"
# The control point of an arrow's curve, as a multiple of its way.
_BEND = 0.5 + 0.16j
_MARKED = (
    events.ShipMoved,
    events.ShipPlaced,
    events.ShipRemoved,
    events.CombatEnded,
    events.CubePlaced,
    events.CubeRelocated,
)
_BEYOND_UNDO = (events.ShipRolled, events.CombatRolled, events.CombatEnded, events.CardDrawn, events.TurnBegan)


def worth_marking(recent: Sequence[Event]) -> list[Event]:
    """The events that leave a mark and were not undone."""
    standing: list[Event] = []
    for event in recent:
        if isinstance(event, events.OrdersUndone):
            while standing and _can_undo(event.player, standing[-1]):
                standing.pop()
        else:
            standing.append(event)
    marked: list[Event] = [event for event in standing if isinstance(event, _MARKED)]
    marked += [event for event in standing[-1:] if isinstance(event, events.CombatBegan)]
    return _join_advances(marked)[-MOST_MARKS:]


def _join_advances(marked: list[Event]) -> list[Event]:
    """An approach and the advance that follows it read better as one arrow."""
    joined: list[Event] = []
    for event in marked:
        match joined[-3:], event:
            case [events.ShipMoved(by="approach") as approach, *combat], events.ShipMoved(by="advance") as advance if (
                approach.to == advance.origin
            ):
                joined[-3:] = [replace(approach, to=advance.to), *combat]
            case _:
                joined.append(event)
    return joined


def _can_undo(color: Color, event: Event) -> bool:
    return not isinstance(event, _BEYOND_UNDO) and getattr(event, "player", color) == color


def squares_touched(marked: Sequence[Event]) -> list[Square]:
    squares: list[Square] = []
    for event in marked:
        match event:
            case events.ShipMoved(origin=origin, to=to) | events.CubeRelocated(origin=origin, to=to):
                squares += [origin, to]
            case events.ShipPlaced(at=str(square)) | events.ShipRemoved(at=square) | events.CubePlaced(planet=square):
                squares.append(square)
            case events.CombatBegan(combat) | events.CombatEnded(combat):
                squares += [combat.attacker.at, combat.defender.at]
    return squares


def trails(position: Position, marked: Sequence[Event]) -> list[Figure]:
    drawn = [trail for event in marked if (trail := _trail(event))]
    if combat := _open_combat(position, marked):
        drawn += [figure(side.at, _fighting, data_mark="fighting") for side in (combat.attacker, combat.defender)]
    return drawn


def highlights(position: Position, marked: Sequence[Event]) -> list[Figure]:
    drawn = [highlight for event in marked if (highlight := _highlight(position, event))]
    if combat := _open_combat(position, marked):
        drawn.append(_clash_of(combat))
    return list(dict.fromkeys(drawn))


def one_of_each(color: Color, squares: Sequence[Square]) -> list[Figure]:
    """Every mark in one seat's colour, on the first six squares."""
    return [
        figure(squares[0], _placed, color),
        figure(squares[1], _wreck, color),
        figure(squares[2], _arrow, color, CELL),
        figure(squares[3], _new_cube, color, 0),
        figure(squares[4], _fighting),
        figure(squares[5], _clash, 0),
    ]


def _open_combat(position: Position, marked: Sequence[Event]) -> Combat | None:
    """The one that a player is asked about, or that has begun with nothing rolled."""
    begun = next((event.combat for event in marked[-1:] if isinstance(event, events.CombatBegan)), None)
    return getattr(position.asking, "combat", begun)


def _trail(event: Event) -> Figure | None:
    match event:
        case events.ShipMoved(color, _, origin, to) | events.CubeRelocated(_, color, origin, to) if origin != to:
            return _arrow_between(color, origin, to)
        case events.ShipPlaced(color, at=str(square)):
            return figure(square, _placed, color, data_mark="placed")
        case events.ShipRemoved(color, _, square, "destroyed" | "dangerous"):
            return figure(square, _wreck, color, data_mark="destroyed")
    return None


def _arrow_between(color: Color, origin: Square, to: Square) -> Figure:
    span, turns = centre(to) - centre(origin), 0
    while not (span.real > 0 and span.imag >= 0):
        span, turns = span * -1j, turns + 1
    # Rendering takes time for each pixel, so the reach is only the head's, and half the bend's.
    bend = span * _BEND
    reach = 14 + max(0, -bend.real, bend.imag - span.imag) / 2
    arrow = figure(origin, _arrow, color, span, span=span, reach=reach, data_mark="move")
    return arrow._replace(quarter_turns=turns)


def _highlight(position: Position, event: Event) -> Figure | None:
    match event:
        case events.CombatEnded(combat):
            return _clash_of(combat)
        case events.CubePlaced(color, square) | events.CubeRelocated(_, color, _, square):
            slots = [index for index, cube in enumerate(cubes_on(position, square)) if cube == color]
            if slots:
                point = slot_centre(position.board.planets[square].slots, slots[-1])
                return figure(square, _new_cube, color, point, reach=30, data_mark="cube")
    return None


def _clash_of(combat: Combat) -> Figure:
    span = centre(combat.defender.at) - centre(combat.attacker.at)
    return figure(combat.attacker.at, _clash, span / 2, span=span, data_mark="combat")


def _fighting() -> str:
    return box(0, CELL + 1, rx=7, fill=_FIRE, fill_opacity=0.35, stroke=_FIRE, stroke_width=2)


def _placed(color: Color) -> str:
    tint = SEAT_COLORS[color]
    return box(0, CELL - 2, rx=6, fill=tint, fill_opacity=0.2, stroke=tint, stroke_width=1.4, stroke_dasharray="3 4")


def _wreck(color: Color) -> str:
    return element("path", d="M-9-9 9 9M9-9-9 9", stroke=SEAT_COLORS[color], stroke_width=4)


def _new_cube(color: Color, point: complex) -> str:
    return element("g", seat_mark(color, haloed=True), transform=at(point, CUBE_SCALE))


def _arrow(color: Color, goal: complex) -> str:
    """Bowed, so that it is not taken for the way flown, and the two arrows of a warp stay apart."""
    bend = goal * _BEND
    heading = (goal - bend) / abs(goal - bend)
    tip = goal - heading * 17
    neck = tip - heading * 9
    shaft = f"M0 0Q{xy(neck * _BEND)} {xy(neck)}"
    head = f"M{xy(tip)}L{xy(neck + heading * 5.5j)} {xy(neck - heading * 5.5j)}z"
    tint = SEAT_COLORS[color]
    return (
        element("path", d=shaft + head, fill="none", stroke=SPACE, stroke_width=5, stroke_opacity=0.55)
        + element("path", d=shaft, fill="none", stroke=tint, stroke_width=2.6)
        + element("path", d=head, fill=tint, stroke=tint)
        + element("circle", r=3.8, fill=SPACE, stroke=tint, stroke_width=2.2)
    )


def _clash(point: complex) -> str:
    points = " ".join(xy(rect(4 if corner % 2 else 9, tau * corner / 16)) for corner in range(16))
    star = element("path", d=f"M{points}z", fill=_FIRE, stroke=SPACE)
    return element("g", star, element("circle", r=2.4, fill=WHITE), transform=at(point))
