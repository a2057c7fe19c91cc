"""Our own lettering, as strokes: resvg drops text without a word on a host that has no fonts."""

from games.picture.svg import at, element

# Each glyph is 6 wide. Capitals and digits run from 0 down to 10, and small letters from 3.
_BOWL = "M3 3a3 3.5 0 0 0 0 7a3 3.5 0 0 0 0-7"
GLYPHS = {
    "0": "M0 3.2a3 3.2 0 0 1 6 0v3.6a3 3.2 0 0 1-6 0z",
    "1": "M1.2 2 4 0v10",
    "2": "M.2 2.4C.6-.8 5.8-.8 5.8 2.8 5.8 5 2.5 7 0 10h6",
    "3": "M.3 1.5C1.6-.8 5.6-.4 5.6 2.4 5.6 4 4.2 4.7 2.6 4.7 4.6 4.7 6 5.6 6 7.3 6 10.5 1.3 10.9 0 8.3",
    "4": "M4.6 10V0L-.2 7.2h6.6",
    "5": "M5.5 0H1L.5 4.6C2.5 3 6 3.6 6 6.8 6 10.5 1.4 10.9 .1 8.5",
    "6": "M5 .2C2-.4 0 2 0 7a3 3 0 0 0 6 0a3 3 0 0 0-6 0",
    "7": "M0 0h6L2.2 10",
    "8": "M3 4.6a2.6 2.3 0 0 1 0-4.6a2.6 2.3 0 0 1 0 4.6a3 2.7 0 0 0 0 5.4a3 2.7 0 0 0 0-5.4",
    "9": "M1 9.8C4 10.4 6 8 6 3a3 3 0 0 0-6 0a3 3 0 0 0 6 0",
    "A": "M-.8 9.7 3-.3l3.8 10M.5 6.7h5",
    "B": "M.2 4.7h3a2.35 2.35 0 0 0 0-4.7h-3v10h3.6a2.65 2.65 0 0 0 0-5.3h-1",
    "C": "M6.4 1.3A4.4 5 0 1 0 6.4 8.7",
    "D": "M0 0v10h2a4.8 5 0 0 0 0-10z",
    "E": "M5.8 0H.2v10h5.6M.2 4.9H5",
    "a": "M.8 3.7C2.5 2.5 5.5 2.7 5.5 5.3V10M5.5 6.2C-1.5 5.3-.8 12.4 5.5 9",
    "b": f"M0 0v10{_BOWL}",
    "c": "M5.5 3.9A3.2 3.5 0 1 0 5.5 9.1",
    "d": f"M6 0v10{_BOWL}",
    "e": "M0 6.4h6C6 1.9 0 1.9 0 6.5 0 10 3.5 10.7 5.5 9.2",
    "f": "M5.4 .1C3.5-.3 2.6 .6 2.6 2.2V10M.6 3.6H5",
    "g": f"M6 3v7c0 3.4-4 3.4-5.4 2.2{_BOWL}",
    "h": "M.3 0v10M.3 5.7a2.7 2.7 0 0 1 5.4 0V10",
    "i": "M3 3.6V10M3 .3v.2",
    "j": "M3.8 3.6V11q0 2-2.6 1.8M3.8 .3v.2",
    "k": "M.6 0v10M5.3 3.2 .6 7.3M2.5 5.9 5.7 10",
    "l": "M2.4 0v8.2q0 2 2.2 1.8",
    "m": "M-1 3v7M-1 5a2 2 0 0 1 4 0v5M3 5a2 2 0 0 1 4 0v5",
    "n": "M.3 3v7M.3 5.7a2.7 2.7 0 0 1 5.4 0V10",
    "o": _BOWL,
    "p": f"M0 3v10{_BOWL}",
    "q": f"M6 3v10{_BOWL}",
    "r": "M1.2 3v7M1.2 6.5q.4-3.7 4.2-3.4",
    "s": "M5.3 3.7C2 1.9-1.8 5.2 3 6.4 8 7.7 4 11.4 .5 9.2",
    "t": "M2.4 .8V8q0 2.4 3 1.9M.4 3.4h4.8",
    "u": "M5.7 3v7M.3 3v4.3a2.7 2.7 0 0 0 5.4 0",
    "v": "M0 3l3 7 3-7",
    "w": "M-1.4 3 .8 10 3 3.8 5.2 10 7.4 3",
    "x": "M.2 3l5.6 7M5.8 3 .2 10",
}
_ADVANCE = 8.2


def lettering(text: str, middle: complex, height: float, color: str, weight: float = 1.6) -> str:
    """Text centred on a point. `height` is that of a capital."""
    scale, width = height / 10, _ADVANCE * (len(text) - 1) + 6
    return element(
        "g",
        *(element("path", d=GLYPHS[glyph], transform=at(_ADVANCE * index)) for index, glyph in enumerate(text)),
        transform=at(middle - complex(width / 2, 5) * scale, scale),
        fill="none",
        stroke=color,
        stroke_width=weight,
    )
