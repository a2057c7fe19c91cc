"""A player's ships, and what they can reach in their next turn, with what their cards and flagships add.

From one searched position to the next most fleets stand still, so each is worked out once and then looked up.
"""

from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from rules.bots.building import Knack, Sites, knack_of, sites_for
from rules.bots.chart import Chart, Legs, chart_of, sortie, surroundings
from rules.cards import Command
from rules.engine.commands import jumps_from
from rules.engine.deployment import deploy_cost, deploy_region_around
from rules.names import FACES, Square
from rules.position import Position
from rules.squares import BIT, Region, next_to, reach, surrounding

Ships = tuple[tuple[int, Square | None], ...]
_number_and_square = attrgetter("number", "at")


class Reach(Struct, gc=False):
    """What a fleet can do in its next turn."""

    legs: tuple[Legs, ...]
    """For each ship."""
    in_range: Region
    fronts: list[tuple[int, int, Region]]
    """Each attack's number, the index of its ship, and its range. The strongest comes first."""


class Makeup(Struct, frozen=True, gc=False, cache_hash=True):
    """A fleet's ships, apart from their squares."""

    size: int
    counts: tuple[int, ...]
    """How many of those on the map show each face."""
    pips: int
    scrapped: int
    scrapped_pips: int


class Fleet(Struct, gc=False):
    """What follows from a player's own pieces, wherever the enemy stands."""

    chart: Chart
    ships: Ships
    cards: tuple[Command, ...]
    cubes: tuple[Square, ...]
    sites: Sites
    knack: Knack
    makeup: Makeup
    squares: Region
    on_map: list[tuple[Region, Square, int]]
    """Each ship's bit, square and number."""
    distance: int
    """Steps from the ships to the nearest planets that they can build on."""
    flagship: Region
    watched: Region
    """The squares on which another ship could change its reach."""
    reaches: dict[Region, Reach] = {}
    """By which of those are occupied."""


def fleets_of(position: Position) -> tuple[Fleet, ...]:
    rows, players = position.map, position.players
    every_cube: tuple[Square, ...] = ()
    for player in players:
        every_cube += player.cubes
    fleets: tuple[Fleet, ...] = ()
    for player in players:
        fleets += (_fleet(rows, tuple(map(_number_and_square, player.ships)), player.cards, player.cubes, every_cube),)
    return fleets


@lru_cache(maxsize=256)
def _fleet(
    rows: str, ships: Ships, cards: tuple[Command, ...], cubes: tuple[Square, ...], every_cube: tuple[Square, ...]
) -> Fleet:
    chart, agile = chart_of(rows), "agile" in cards
    sites = sites_for(chart, cubes, every_cube)
    on_map, numbers = [], []
    squares = distance = flagship = watched = 0
    for number, square in ships:
        if square:
            bit = BIT[square]
            on_map.append((bit, square, number))
            numbers.append(number)
            squares |= bit
            distance += sites.steps[square]
            watched |= surroundings(chart, bit, number, agile)
            if number == 2:
                flagship = bit
        else:
            numbers.append(-number)
    if flagship:
        watched |= surrounding(surroundings(chart, flagship, 2, agile))
    makeup, knack = _makeup_and_knack(cards, *numbers)
    if makeup.scrapped or "nomadic" in cards:
        watched = chart.open
    return Fleet(chart, ships, cards, cubes, sites, knack, makeup, squares, on_map, distance, flagship, watched)


@lru_cache(maxsize=1024)
def _makeup_and_knack(cards: tuple[Command, ...], *numbers: int) -> tuple[Makeup, Knack]:
    """The number of a ship in the scrapyard is given as a negative."""
    counts, scrapped = tuple(map(numbers.count, FACES)), [-number for number in numbers if number < 0]
    extra_actions = ("resourceful" in cards) + ("conformist" in cards and max(counts) > 1)
    makeup = Makeup(len(numbers), counts, sum(map(abs, numbers)), len(scrapped), sum(scrapped))
    return makeup, knack_of(cards, extra_actions)


def reach_of(fleet: Fleet, occupied: Region) -> Reach:
    in_the_way = occupied & fleet.watched
    if (known := fleet.reaches.get(in_the_way)) is None:
        known = fleet.reaches[in_the_way] = _reach(fleet, occupied)
    return known


def _reach(fleet: Fleet, occupied: Region) -> Reach:
    chart, flagship, cards = fleet.chart, fleet.flagship, fleet.cards
    agile, ingenious, nomadic = "agile" in cards, "ingenious" in cards, "nomadic" in cards
    alongside = flagship and surrounding(flagship) ^ flagship
    legs, in_range, fronts = [], 0, []
    for which, (number, square) in enumerate(fleet.ships):
        cost, jumps, drops = None, 0, 0
        if square:
            start = BIT[square]
            if nomadic:
                jumps = jumps_from(chart.board, square) & ~occupied
            if start & alongside:
                empty = chart.open ^ occupied | start
                drops = surrounding(reach(flagship, empty, 2 + agile, next_to)) & empty
        else:
            start = deploy_region_around(chart.board, fleet.cubes, occupied, stealthy="stealthy" in cards)
            cost = deploy_cost(cards)
        blockers = occupied & surroundings(chart, start, number, agile)
        attacks, own_legs = sortie(chart, start, number, agile, blockers, cost, ingenious, jumps, drops)
        legs.append(own_legs)
        for fighting, region in attacks:
            in_range |= region
            fronts.append((fighting, which, region))
    fronts.sort()
    return Reach(tuple(legs), in_range, fronts)
