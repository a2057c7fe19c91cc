"""The drawing as a PNG: each shape is rendered once, and pasted on a ready picture of the empty map.

Rendering the whole SVG takes over ten times as long, and so does choosing a palette for each picture.
"""

import zlib
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from math import ceil, floor
from threading import Lock
from typing import Any, NamedTuple

import msgspec
from cachetools import LRUCache, cached
from PIL import Image, ImageColor
from resvg_py import svg_to_bytes

from games.picture import drawing, space
from games.picture.figures import Figure, Shape
from games.picture.svg import CELL, centre
from rules.board import Board, board_of
from rules.events import Event
from rules.position import Position

# Nine squares across then have two pixels for each point of a phone. The limit bounds the largest maps' time and bytes.
_PIXELS_A_SQUARE = 74
LONGEST_SIDE = 1400
CLOSE_UP_SIDE = 240
BYTES_OF_MAPS = 4_000_000
BYTES_OF_SPRITES = 2_000_000
BYTES_OF_READY_SPRITES = 3_000_000
# The palette ends with the rim's colour at these opacities, for the rounded corners.
_CORNER_ALPHAS = (170, 85, 0)
_OPAQUE_COLORS = 256 - len(_CORNER_ALPHAS)
_FLAT_COLORS = 48
# Beyond this, zlib takes twice as long to save a seventh.
_COMPRESSION = 3


class _Sprite(NamedTuple):
    """It is kept deflated, at a tenth of the size: an arrow is nearly all empty."""

    pixels: bytes
    size: tuple[int, int]
    left: int
    top: int

    def turned(self, quarter_turns: int) -> tuple[Image.Image, int, int]:
        """Its image, and where that begins."""
        image, left, top = Image.frombuffer("RGBA", self.size, zlib.decompress(self.pixels)), self.left, self.top
        width, height = self.size
        for _ in range(quarter_turns):
            left, top, width, height = -top - height, left, height, width
        return image.rotate(-90 * quarter_turns, expand=True) if quarter_turns else image, left, top


# A move's receipt and the others' turn mail show the same picture.
@cached(LRUCache(4), key=lambda position, recent=(): msgspec.json.encode((position, recent)), lock=Lock())
def board_png(position: Position, recent: Sequence[Event] = ()) -> bytes:
    picture = _picture(position.map, drawing.figures_of(position, recent))
    return _saved(picture, transparency=bytes([255] * _OPAQUE_COLORS + [*_CORNER_ALPHAS]))


def close_up_png(position: Position, recent: Sequence[Event]) -> bytes:
    """A small square picture of the part of the board that the events mark."""
    figures = drawing.figures_of(position, recent)
    zoom, margin = _scale_of(position.board)
    left, top, right, bottom = (round(each * zoom) + margin for each in drawing.square_around(position, recent))
    part = _picture(position.map, figures).crop((left, top, right, bottom)).convert("RGB")
    return _saved(_in_palette(part.resize((CLOSE_UP_SIDE, CLOSE_UP_SIDE), Image.Resampling.BOX)))


def _picture(rows: str, figures: Sequence[Figure]) -> Image.Image:
    picture, (zoom, margin) = _empty_map(rows).copy(), _scale_of(board_of(rows))
    for figure in figures:
        image, left, top = _ready_sprite(figure.shape, zoom, figure.quarter_turns)
        middle = centre(figure.square) * zoom
        left, top = round(middle.real) + margin + left, round(middle.imag) + margin + top
        patch = picture.crop((left, top, left + image.width, top + image.height)).convert("RGB")
        patch.paste(image, mask=image)
        picture.paste(_in_palette(patch), (left, top))
    return picture


def _saved(picture: Image.Image, **options: bytes) -> bytes:
    out = BytesIO()
    picture.save(out, "PNG", compress_level=_COMPRESSION, **options)
    return out.getvalue()


def _scale_of(board: Board) -> tuple[float, int]:
    """The zoom, at which each square's centre falls between pixels, and the pixels of the margin."""
    a_square = min(_PIXELS_A_SQUARE, floor((LONGEST_SIDE - 2) * CELL / max(drawing.size_of(board)) / 2) * 2)
    return a_square / CELL, round(space.margin_of(board) * a_square / CELL)


def _rendered(markup: str, corner: complex, size: tuple[int, int], zoom: float) -> Image.Image:
    """`corner` and `size` are in pixels."""
    view = " ".join(str(each / zoom) for each in (corner.real, corner.imag, *size))
    svg = drawing.canvas(markup, viewBox=view, width=size[0], height=size[1])
    return Image.open(BytesIO(svg_to_bytes(svg_string=svg, skip_system_fonts=True))).convert("RGBA")


def _whole(board: Board, markup: str) -> Image.Image:
    zoom, margin = _scale_of(board)
    size = (round(board.width * CELL * zoom) + 2 * margin, round(board.height * CELL * zoom) + 2 * margin)
    return _rendered(markup, -margin * (1 + 1j), size, zoom)


def _in_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cached(LRUCache(BYTES_OF_MAPS, lambda image: image.width * image.height), lock=Lock())
def _empty_map(rows: str) -> Image.Image:
    whole = _whole(board_of(rows), drawing.background(board_of(rows)))
    picture, alpha = _in_palette(whole.convert("RGB")), whole.getchannel("A")
    for index, level in enumerate(_CORNER_ALPHAS, _OPAQUE_COLORS):
        picture.paste(index, mask=alpha.point([255 * (each < level + 43) for each in range(256)]))
    picture.putpalette([*(_palette().getpalette() or ()), *ImageColor.getrgb(drawing.RIM) * len(_CORNER_ALPHAS)])
    return picture


@cached(LRUCache(BYTES_OF_READY_SPRITES, lambda ready: 4 * ready[0].width * ready[0].height), lock=Lock())
def _ready_sprite(shape: Shape, zoom: float, quarter_turns: int) -> tuple[Image.Image, int, int]:
    """All games have the same few ships and planets, and inflating one takes nearly as long as pasting it."""
    return _sprite(shape, zoom).turned(quarter_turns)


@cached(LRUCache(BYTES_OF_SPRITES, lambda sprite: len(sprite.pixels)), lock=Lock())
def _sprite(shape: Shape, zoom: float) -> _Sprite:
    reach, span = shape.reach * zoom, shape.span * zoom
    left, top = floor(min(0, span.real) - reach), floor(min(0, span.imag) - reach)
    size = (ceil(abs(span.real) + 2 * reach), ceil(abs(span.imag) + 2 * reach))
    image = _rendered(shape.svg(), complex(left, top), size, zoom)
    box = image.getbbox() or (0, 0, 1, 1)
    image = image.crop(box)
    return _Sprite(zlib.compress(image.tobytes(), 1), image.size, left + box[0], top + box[1])


@cache
def _palette() -> Image.Image:
    """The drawing's commonest colours as they are, and the best for the blends at their edges."""
    board, markup = drawing.sampler()
    sample = _whole(board, markup).convert("RGB")
    counted: list[Any] = sorted(sample.getcolors(sample.width * sample.height) or (), reverse=True)
    each_once = Image.new("RGB", (len(counted), 1))
    each_once.putdata([color for _, color in counted])
    blends = each_once.quantize(_OPAQUE_COLORS - _FLAT_COLORS, kmeans=3).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette([*each_once.tobytes()[: 3 * _FLAT_COLORS], *blends])
    return palette
