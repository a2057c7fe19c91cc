"""Seeded maps that can be laid out from the box, and that treat every start alike."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations
from random import Random

from msgspec import Struct

from rules.board import Planet, board_of
from rules.maps import Map
from rules.refusal import Refusal
from rules.squares import column_and_row

Tile = tuple[int, int]
Symmetry = Callable[[int, int, int], set[Tile]]

BOX = {7: 8, 8: 8, 9: 4, 10: 4}
CUBES = 5
LEAST_FAIRNESS = 0.95

_TILE_COUNTS = {2: range(8, 12), 3: range(9, 14), 4: range(12, 18)}
_FRAMES = {2: (3, 4, 5), 3: (4, 5), 4: (4, 5)}
# Slots for each cube that a game can need. The published maps have 1.1 to 2.2.
_ROOM = (1.2, 1.9)
# Each gives a tile's images in a square frame whose last row and column are `far`.
_SYMMETRIES: dict[int, tuple[Symmetry, ...]] = {
    2: (
        lambda x, y, far: {(x, y), (far - x, far - y)},
        lambda x, y, far: {(x, y), (far - x, y)},
        lambda x, y, far: {(x, y), (y, x)},
    ),
    3: (lambda x, y, far: {(x, y), (far - x, y)}, lambda x, y, far: {(x, y), (y, x)}),
    4: (
        lambda x, y, far: {(x, y), (far - y, x), (far - x, far - y), (y, far - x)},
        lambda x, y, far: {(x, y), (far - x, y), (far - x, far - y), (x, far - y)},
    ),
}


class Outlook(Struct, frozen=True):
    """What a map offers from one start. Distances are in tiles, edge to edge."""

    number: int
    neighbours: int
    nearest_rival: int
    access: float
    """Every other planet's slots, halved for each tile of distance."""


def random_map(players: int, seed: int) -> Map:
    if players not in _SYMMETRIES:
        raise Refusal("invalid_map", f"a random map is for 2, 3 or 4 players, not {players}")
    rows = next(rows for rows in _layouts(players, Random(f"{players} {seed}")) if fairness(rows) >= LEAST_FAIRNESS)
    return Map("random", f"Random {seed}", "random", players, CUBES, rows)


def fairness(rows: str) -> float:
    """The worst start's access over the best's; 0 if starts differ in number, neighbours or nearest rival."""
    seen = outlooks(rows)
    if len({(each.number, each.neighbours, each.nearest_rival) for each in seen}) > 1:
        return 0
    return min(each.access for each in seen) / max(each.access for each in seen)


def outlooks(rows: str) -> list[Outlook]:
    board = board_of(rows)
    planets = {_tile(planet.square): planet for planet in board.planets.values()}
    tiles = {*planets, *map(_tile, board.voids)}
    return [_outlook(start, planets, tiles) for start, planet in planets.items() if planet.starting]


def _outlook(start: Tile, planets: dict[Tile, Planet], tiles: set[Tile]) -> Outlook:
    distances = _distances(start, tiles)
    others = [(planet, distances[tile]) for tile, planet in planets.items() if tile != start]
    return Outlook(
        number=planets[start].number,
        neighbours=sum(distance == 1 for _, distance in others),
        nearest_rival=min(distance for planet, distance in others if planet.starting),
        access=sum(planet.slots / 2**distance for planet, distance in others),
    )


def _layouts(players: int, random: Random) -> Iterator[str]:
    """Symmetrical maps without end. No symmetry of a grid swaps three starts, so those may still be unfair."""
    while True:
        symmetry, side = random.choice(_SYMMETRIES[players]), random.choice(_FRAMES[players])
        families = sorted({tuple(sorted(symmetry(x, y, side - 1))) for x in range(side) for y in range(side)})
        families = random.sample(families, random.randint(2, len(families)))
        tiles = {tile for family in families for tile in family}
        if len(tiles) not in _TILE_COUNTS[players] or len(_distances(min(tiles), tiles)) < len(tiles):
            continue
        starts = _starts(players, families, tiles)
        numbers: dict[Tile, int] = {}
        home = random.choice((7, 8, 9))
        for family in families:
            number = home if family[0] in starts else random.choices(list(BOX), list(BOX.values()))[0]
            numbers |= dict.fromkeys(family, number)
        room = sum(number - 6 for number in numbers.values()) / (players * CUBES)
        if starts and Counter(numbers.values()) <= Counter(BOX) and _ROOM[0] <= room <= _ROOM[1]:
            yield _rows(numbers, starts)


def _starts(players: int, families: list[tuple[Tile, ...]], tiles: set[Tile]) -> set[Tile]:
    """The first starts that are each other's images (with three, two are) and well apart."""
    choices = [family for family in families if len(family) == players] or [
        first + second for first, second in combinations(families, 2) if players == len(first + second) == 3
    ]
    apart = 3 if players == 2 else 2
    for starts in choices:
        if all(_distances(one, tiles)[other] >= apart for one, other in combinations(starts, 2)):
            return set(starts)
    return set()


def _distances(start: Tile, tiles: set[Tile]) -> dict[Tile, int]:
    distances, queue = {start: 0}, [start]
    for x, y in queue:
        for tile in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if tile in tiles and tile not in distances:
                distances[tile] = distances[x, y] + 1
                queue.append(tile)
    return distances


def _tile(centre: str) -> Tile:
    column, row = column_and_row(centre)
    return column // 3, row // 3


def _rows(numbers: dict[Tile, int], starts: set[Tile]) -> str:
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*numbers, strict=True))
    return "/".join(
        " ".join(f"{numbers.get((x, y), '.')}{'*' * ((x, y) in starts)}" for x in columns).rstrip(" .") for y in rows
    )
