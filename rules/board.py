"""The geometry of a map: its tiles, planets and open squares."""

from functools import lru_cache

from msgspec import Struct

from rules.names import Square
from rules.refusal import Refusal
from rules.squares import BIT, SIDE, Region, column_and_row, next_to, reach, square_at, surrounding

MOST_TILES = SIDE // 3
_PLANET_TILES = {f"{number}{star}" for number in (7, 8, 9, 10) for star in ("", "*")}


class Planet(Struct, frozen=True):
    square: Square
    number: int
    slots: int
    starting: bool
    orbit: Region
    corners: Region


class Board(Struct, frozen=True):
    rows: str
    """The map in its tidiest spelling."""
    width: int
    height: int
    planets: dict[Square, Planet]
    centres: Region
    """The planets' own squares."""
    voids: tuple[Square, ...]
    """The centre of each Void tile."""
    void: Region
    open: Region
    """Every square that a ship can stand on."""

    def planet_orbited(self, square: Square) -> Planet | None:
        return next((planet for planet in self.planets.values() if planet.orbit & BIT[square]), None)

    def planets_beside(self, planet: Planet) -> list[Planet]:
        """The planets whose tiles share an edge with this one's."""
        column, row = column_and_row(planet.square)
        beside = {(column - 3, row), (column + 3, row), (column, row - 3), (column, row + 3)}
        return [other for other in self.planets.values() if column_and_row(other.square) in beside]


@lru_cache(maxsize=256)
def board_of(rows: str) -> Board:
    """Read a map in the row notation, such as `7* 7 7/7 8 7/7 7 7*`."""
    grid = [row.split() for row in rows.replace("\n", "/").split("/") if row.strip()]
    if len(grid) > MOST_TILES or max(map(len, grid), default=0) > MOST_TILES:
        raise Refusal("invalid_map", f"a map is at most {MOST_TILES} tiles wide and {MOST_TILES} tall")
    tiles = {
        square_at(3 * column + 1, 3 * row + 1): tile
        for row, line in enumerate(grid)
        for column, tile in enumerate(line)
        if tile != "."
    }
    planets = {centre: _planet(centre, tile) for centre, tile in tiles.items() if tile != "0"}
    if not planets:
        raise Refusal("invalid_map", "the map has no planet; write rows of tiles, such as 7* 7 7/7 8 7/7 7 7*")
    voids = tuple(centre for centre in tiles if centre not in planets)
    covered = surrounding(sum(BIT[centre] for centre in tiles))
    if reach(covered & -covered, covered, covered.bit_count(), surrounding) != covered:
        raise Refusal("invalid_map", "the map's tiles must all be joined, by an edge or a corner")
    centres = sum(BIT[centre] for centre in planets)
    return Board(
        rows="/".join(" ".join(line) for line in grid),
        width=max(column_and_row(centre)[0] for centre in tiles) + 2,
        height=max(column_and_row(centre)[1] for centre in tiles) + 2,
        planets=planets,
        centres=centres,
        voids=voids,
        void=surrounding(sum(BIT[centre] for centre in voids)),
        open=covered - centres,
    )


def _planet(centre: Square, tile: str) -> Planet:
    if tile not in _PLANET_TILES:
        raise Refusal(
            "invalid_map",
            f'"{tile[:20]}" is not a tile: use 7, 8, 9 or 10 (with * for a start), 0 for the Void or . for a gap',
        )
    number, bit = int(tile.rstrip("*")), BIT[centre]
    return Planet(
        square=centre,
        number=number,
        slots=number - 6,
        starting=tile.endswith("*"),
        orbit=next_to(bit) ^ bit,
        corners=surrounding(bit) ^ next_to(bit),
    )
