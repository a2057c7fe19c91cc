"""SVG elements, and where squares lie in the drawing.

The page inlines the drawing under a strict Content-Security-Policy, perhaps twice, so it has no styles and no ids.
"""

from html import escape

from rules.names import Square
from rules.squares import column_and_row

CELL = 40
"""The side of a square. The top left corner of a1 is the origin."""

NAMESPACE = "http://www.w3.org/2000/svg"
SPACE = "#0b1020"
WHITE = "#ffffff"


def element(name: str, *children: str, **attributes: str | float) -> str:
    """Children are markup. `stroke_width=2` is written `stroke-width="2"`."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else short(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def title(text: str) -> str:
    return element("title", escape(text))


def short(number: float) -> str:
    return f"{round(number, 2):g}"


def centre(square: Square) -> complex:
    """Points are complex numbers, so that turning and scaling them is multiplication."""
    column, row = column_and_row(square)
    return complex(column + 0.5, row + 0.5) * CELL


def xy(point: complex) -> str:
    return f"{short(point.real)} {short(point.imag)}"


def at(point: complex, scale: float = 1) -> str:
    """A transform that draws around this point."""
    return f"translate({xy(point)})" + (f" scale({short(scale)})" if scale != 1 else "")


def box(middle: complex, side: float, **attributes: str | float) -> str:
    return element("rect", x=middle.real - side / 2, y=middle.imag - side / 2, width=side, height=side, **attributes)
