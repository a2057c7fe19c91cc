"""How each seat looks. Its shape says what its colour says, for those who cannot tell the colours apart."""

from games.picture.svg import NAMESPACE, SPACE, WHITE, element
from rules.names import Color

SEAT_COLORS: dict[Color, str] = {"red": "#e0402c", "blue": "#2f7df0", "green": "#3ddba4", "yellow": "#ffd93b"}
SEAT_MARKS: dict[Color, str] = {"red": "■", "blue": "●", "green": "▲", "yellow": "◆"}
PIP_COLORS: dict[Color, str] = {"red": WHITE, "blue": WHITE, "green": SPACE, "yellow": SPACE}

# A hull is the seat's mark, plumped up to hold six pips.
HULLS: dict[Color, str] = {
    "red": "M-10-14.5h20q4.5 0 4.5 4.5v20q0 4.5-4.5 4.5h-20q-4.5 0-4.5-4.5v-20q0-4.5 4.5-4.5z",
    "blue": "M0-16a16 16 0 0 0 0 32a16 16 0 0 0 0-32z",
    "green": "M-2.5-19q2.5-2 5 0Q15-7 17.5 11q.3 3.5-3 4Q0 17-14.5 15q-3.3-.5-3-4Q-15-7-2.5-19z",
    "yellow": "M-3-18q3-2.6 6 0Q11.5-11.5 18-3q2.6 3 0 6Q11.5 11.5 3 18q-3 2.6-6 0Q-11.5 11.5-18 3"
    "q-2.6-3 0-6Q-11.5-11.5-3-18z",
}
_MARKS: dict[Color, str] = {
    "red": "M-5.5-5.5h11v11h-11z",
    "blue": "M0-6.2a6.2 6.2 0 0 0 0 12.4a6.2 6.2 0 0 0 0-12.4z",
    "green": "M0-7 7.2 5.5H-7.2z",
    "yellow": "M0-7.4 7.4 0 0 7.4-7.4 0z",
}


def seat_mark(color: Color, *, haloed: bool = False) -> str:
    """The seat's shape, about 14 across and centred on the origin. Cubes are drawn so."""
    shape = _MARKS[color]
    halo = element("path", d=shape, stroke=WHITE, stroke_width=6) if haloed else ""
    edge = element("path", d=shape, stroke=SPACE, stroke_width=2.6)
    return halo + edge + element("path", d=shape, fill=SEAT_COLORS[color])


def seat_mark_svg(color: Color) -> str:
    """The seat's shape as a picture the size of a letter, to stand beside a name."""
    return element(
        "svg",
        seat_mark(color),
        xmlns=NAMESPACE,
        viewBox="-9 -9 18 18",
        width="1em",
        height="1em",
        stroke_linejoin="round",
        role="img",
        aria_label=color,
    )
