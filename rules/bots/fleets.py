"""A player's ships, and what they can reach in their next turn, with what their cards and flagships add.

From one searched position to the next most fleets stand still, so each is worked out once and then looked up.
"""

from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from rules.bots.building import Sites, sites_for
from rules.bots.chart import Chart, Legs, sortie, surroundings
from rules.cards import Command
from rules.engine.commands import nomadic_region
from rules.engine.deployment import deploy_cost, deploy_region
from rules.names import FACES, Square
from rules.position import Player, Position
from rules.squares import BIT, Region, next_to, reach, surrounding

Ships = tuple[tuple[int, Square | None], ...]
number_and_square = attrgetter("number", "at")


class Reach(Struct, gc=False):
    """What a fleet can do in its next turn."""

    legs: tuple[Legs, ...]
    """For each ship."""
    in_range: Region
    fronts: list[tuple[int, int, Region]]
    """Each attack's number, the index of its ship, and its range. The strongest comes first."""


class Fleet(Struct, gc=False):
    """What follows from a player's own pieces, wherever the enemy stands."""

    chart: Chart
    sites: Sites
    squares: Region
    on_map: list[tuple[Region, Square, int]]
    """Each ship's bit, square and number."""
    counts: list[int]
    """How many of those show each face."""
    distance: int
    """Steps from the ships to the nearest planets that they can build on."""
    flagship: Region
    watched: Region
    """The squares on which another ship could change its reach."""
    reaches: dict[Region, Reach] = {}
    """By which of those are occupied."""


def fleet_of(chart: Chart, player: Player, every_cube: tuple[Square, ...]) -> Fleet:
    return _fleet(chart, tuple(map(number_and_square, player.ships)), player.cards, player.cubes, every_cube)


@lru_cache(maxsize=512)
def _fleet(
    chart: Chart, ships: Ships, cards: tuple[Command, ...], cubes: tuple[Square, ...], every_cube: tuple[Square, ...]
) -> Fleet:
    sites, agile = sites_for(chart, cubes, every_cube), "agile" in cards
    on_map, counts = [], [0] * len(FACES)
    squares = distance = flagship = watched = 0
    for number, square in ships:
        if square:
            bit = BIT[square]
            on_map.append((bit, square, number))
            counts[number - 1] += 1
            squares |= bit
            distance += sites.steps[square]
            watched |= surroundings(chart, bit, number, agile)
            if number == 2:
                flagship = bit
    if flagship:
        watched |= surrounding(surroundings(chart, flagship, 2, agile))
    if len(on_map) < len(ships) or "nomadic" in cards:
        watched = chart.open
    return Fleet(chart, sites, squares, on_map, counts, distance, flagship, watched)


def reach_of(fleet: Fleet, position: Position, player: Player, occupied: Region) -> Reach:
    in_the_way = occupied & fleet.watched
    if (known := fleet.reaches.get(in_the_way)) is None:
        known = fleet.reaches[in_the_way] = _reach(fleet, position, player, occupied)
    return known


def _reach(fleet: Fleet, position: Position, player: Player, occupied: Region) -> Reach:
    chart, flagship, cards = fleet.chart, fleet.flagship, player.cards
    agile, ingenious, nomadic = "agile" in cards, "ingenious" in cards, "nomadic" in cards
    alongside = flagship and surrounding(flagship) ^ flagship
    legs, in_range, fronts = [], 0, []
    for which, ship in enumerate(player.ships):
        cost, jumps, drops = None, 0, 0
        if ship.at:
            start = BIT[ship.at]
            if nomadic:
                jumps = nomadic_region(position, ship.at)
            if start & alongside:
                empty = chart.open ^ occupied | start
                drops = surrounding(reach(flagship, empty, 2 + agile, next_to)) & empty
        else:
            start, cost = deploy_region(position, player), deploy_cost(player)
        blockers = occupied & surroundings(chart, start, ship.number, agile)
        attacks, own_legs = sortie(chart, start, ship.number, agile, blockers, cost, ingenious, jumps, drops)
        legs.append(own_legs)
        for number, region in attacks:
            in_range |= region
            fronts.append((number, which, region))
    fronts.sort()
    return Reach(tuple(legs), in_range, fronts)
