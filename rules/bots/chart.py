"""Where a ship could be after its next move, and how far that leaves it from each planet."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.board import Board, Planet, board_of
from rules.names import Square
from rules.squares import BIT, Region, next_to, reach, squares_of, surrounding

# A leg that a flagship can share, so that two ships arrive for one action.
CARRIED = 0.99
# A ship moves once a turn, so a second move costs a wait as well as an action.
_WAIT = 0.5
_MOST_MOVES = 4


class Leg(NamedTuple):
    """A ship as one planet sees it: the actions that would bring it into orbit."""

    number: int
    actions: float
    on_map: bool


@dataclass(frozen=True, eq=False, slots=True)
class Legs:
    """One ship's leg to each of a chart's planets."""

    to_each: tuple[Leg, ...]


@dataclass(frozen=True, eq=False, slots=True)
class Chart:
    """A map's distances. Charts and `Legs` compare by identity, which makes them cheap keys for a cache."""

    board: Board
    planets: tuple[Planet, ...]
    open: Region
    void: Region
    orbits: Region
    steps: dict[Square, tuple[int, ...]]
    """From a square to each planet's orbit, with no ship in the way."""
    tile: dict[Square, Square]
    """The centre of a square's tile."""


@lru_cache(maxsize=8)
def chart_of(rows: str) -> Chart:
    board = board_of(rows)
    planets = tuple(board.planets.values())
    distances = [_steps_from(planet.orbit, board.open) for planet in planets]
    return Chart(
        board,
        planets,
        board.open,
        board.void,
        orbits=sum(planet.orbit for planet in planets),
        steps={square: tuple(steps[square] for steps in distances) for square in squares_of(board.open)},
        tile={
            square: centre
            for centre in (*board.planets, *board.voids)
            for square in squares_of(surrounding(BIT[centre]))
        },
    )


def _steps_from(start: Region, passable: Region) -> dict[Square, int]:
    steps: dict[Square, int] = {}
    ring, seen, distance = start, start, 0
    while ring:
        steps |= dict.fromkeys(squares_of(ring), distance)
        # Tiles that meet only at a corner take a diagonal step, so they count as beyond all the others.
        ring = next_to(ring) & passable & ~seen or surrounding(seen) & passable & ~seen
        seen, distance = seen | ring, distance + 1
    return steps


@lru_cache(maxsize=1024)
def surroundings(chart: Chart, start: Region, number: int, agile: bool) -> Region:
    """The squares on which another ship could get in this one's way."""
    return reach(start, chart.open, number + agile, surrounding if number == 5 else next_to)


@lru_cache(maxsize=512)
def sortie(
    chart: Chart,
    start: Region,
    number: int,
    agile: bool,
    blockers: Region,
    deploy_cost: int | None,
    ingenious: bool,
    jumps: Region,
    drops: Region,
) -> tuple[list[tuple[int, Region]], Legs]:
    """A ship's next turn: the squares that it can attack, by the number that it would fight with, and its legs.

    `start` is the ship's square or, given a `deploy_cost`, everywhere that it may be deployed.
    Nomadic can take it to `jumps`, and a flagship to `drops`.
    """
    empty, steps = chart.open & ~blockers, number + agile
    spread = surrounding if number == 5 else next_to
    attacked = spread(reach(start, empty, steps - 1, spread))
    stops = start | attacked & empty
    attacks = [(number, next_to(stops) if number == 1 else attacked)]
    if number == 4:
        attacks.insert(0, (3, next_to(reach(start, empty, steps - 2, next_to))))

    # A ship counts towards the planets that it is beside, and with Ingenious also those that it touches at a corner.
    beside = surrounding if ingenious else next_to
    centres = chart.board.centres
    there, carried = beside(start) & centres, drops and beside(drops) & centres
    reached = beside(stops | jumps) & centres
    return attacks, _legs(chart, start, number, steps, deploy_cost, there, carried, reached)


@lru_cache(maxsize=512)
def _legs(
    chart: Chart,
    start: Region,
    number: int,
    steps: int,
    deploy_cost: int | None,
    there: Region,
    carried: Region,
    reached: Region,
) -> Legs:
    """The last three are the planets that the ship is at, can be carried to, and can fly to."""
    on_map, outlay = deploy_cost is None, deploy_cost or 0
    if not start:
        return _alike((_leg(number, _MOST_MOVES, False),) * len(chart.planets))
    starts = [chart.steps[square] for square in squares_of(start)[:: 1 if on_map else 3]]
    legs = []
    for planet, distances in zip(chart.planets, zip(*starts, strict=True), strict=True):
        centre = BIT[planet.square]
        if centre & there:
            actions: float = 0 if on_map else 1
        elif centre & carried:
            actions = CARRIED
        elif centre & reached:
            actions = outlay + 1
        else:
            actions = outlay + min(_MOST_MOVES, max(2, -(-min(distances) // steps))) + _WAIT
        legs.append(_leg(number, actions, on_map))
    return _alike(tuple(legs))


# Equal legs are made one object, so that what was worked out for one square serves for another.
_alike = lru_cache(maxsize=1024)(Legs)
_leg = lru_cache(maxsize=None)(Leg)
