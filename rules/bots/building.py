"""How near a fleet is to its next cube: an estimate that is cheap enough to make at every position searched.

The caches are small. Most hits are on recent entries, and the garbage collector walks all that a search leaves in them.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress, repeat
from typing import NamedTuple

from msgspec import Struct

from rules.bots.chart import CARRIED, Chart, Leg, Legs, chart_of
from rules.cards import Command
from rules.names import FACES, Square
from rules.position import Player, Position
from rules.squares import Region

HOPELESS = 8.0
# Each further roll that a ship is expected to need, in actions. It is under 1 because a miss may suit another planet.
_RETRY = 0.55


class Site(NamedTuple):
    needed: int
    room: int
    """Orbit squares that no enemy stands on."""


class Knack(NamedTuple):
    """What a player's cards do for their building."""

    spare: int
    """Actions in a turn beyond the two that construct."""
    leeway: int
    """How far from the number a sum may be."""
    clever: bool


class Prospect(NamedTuple):
    """A fleet's best way to one planet's sum."""

    effort: float
    """In actions."""
    risk: float
    """The chance that it cannot construct there in its next turn."""
    crew: tuple[int, ...]
    """The numbers of the ships that it needs."""


NO_PROSPECT = Prospect(HOPELESS, 1.0, ())


class Prospects(Struct, frozen=True, gc=False, cache_hash=True):
    """For the two planets that take least effort."""

    effort: float
    second_effort: float
    construct: float
    """The chance of constructing on either in the next turn."""
    construct_twice_over: float
    crew: tuple[int, ...]
    """The numbers of the ships that the first needs."""


class Sites:
    """The planets on which a player's next cube may go."""

    def __init__(self, chart: Chart, own: tuple[Square, ...], every_cube: tuple[Square, ...]) -> None:
        free = [every_cube.count(planet.square) < planet.slots for planet in chart.planets]
        fresh = [slot and planet.square not in own for slot, planet in zip(free, chart.planets, strict=True)]
        self.chart = chart
        self.allowed = fresh if any(fresh) else free
        self.planets = list(compress(chart.planets, self.allowed))
        self.needed = [planet.number + 3 * own.count(planet.square) for planet in self.planets]
        self.orbits = sum(planet.orbit for planet in self.planets)
        self.steps = _Steps(chart, self.allowed)


class _Steps(dict[Square, int]):
    """From a square to the nearest orbit of some planets."""

    def __init__(self, chart: Chart, allowed: list[bool]) -> None:
        self.chart, self.allowed = chart, allowed

    def __missing__(self, square: Square) -> int:
        self[square] = min(compress(self.chart.steps[square], self.allowed), default=0)
        return self[square]


sites_for = lru_cache(maxsize=64)(Sites)


def sites_of(position: Position, player: Player) -> Sites:
    every_cube = tuple([cube for each in position.players for cube in each.cubes])
    return sites_for(chart_of(position.map), player.cubes, every_cube)


@lru_cache(maxsize=256)
def knack_of(cards: tuple[Command, ...], extra_actions: int) -> Knack:
    return Knack(
        spare=1 + extra_actions + ("curious" in cards),
        leeway=("intelligent" in cards) + ("flexible" in cards),
        clever="clever" in cards,
    )


def best_prospects(sites: Sites, enemies: Region, knack: Knack, legs: tuple[Legs, ...]) -> Prospects:
    return _best_prospects(sites, _rooms(sites, enemies & sites.orbits, len(legs)), knack, legs)


@dataclass(frozen=True, eq=False, slots=True)
class _Rooms:
    """It compares by identity, which makes it a cheap key for a cache."""

    at_each: tuple[Site, ...]


_same_rooms = lru_cache(maxsize=256)(_Rooms)


@lru_cache(maxsize=512)
def _rooms(sites: Sites, enemies: Region, ships: int) -> _Rooms:
    """Room for more ships than the fleet has makes no difference, and leaving it out lets more positions match."""
    return _same_rooms(
        tuple(
            _site(needed, min(ships, 4 - (planet.orbit & enemies).bit_count()))
            for planet, needed in zip(sites.planets, sites.needed, strict=True)
        )
    )


_site = cache(Site)


@lru_cache(maxsize=512)
def _best_prospects(sites: Sites, rooms: _Rooms, knack: Knack, legs: tuple[Legs, ...]) -> Prospects:
    by_planet = compress(zip(*[each.to_each for each in legs], strict=True), sites.allowed)
    found = sorted(map(_prospect, rooms.at_each, repeat(knack), by_planet))
    first, second = [*found, NO_PROSPECT, NO_PROSPECT][:2]
    least, most = sorted((first.risk, second.risk))
    return Prospects(first.effort, second.effort, 1 - least, 1 - most, first.crew)


@lru_cache(maxsize=512)
def _prospect(site: Site, knack: Knack, legs: tuple[Leg, ...]) -> Prospect:
    return prospect(site, knack, tuple(sorted(legs)))


@lru_cache(maxsize=2048)
def prospect(site: Site, knack: Knack, legs: tuple[Leg, ...]) -> Prospect:
    effort, chance, best = HOPELESS, 0.0, NO_PROSPECT.crew
    for actions, crew in _crews(legs):
        if actions >= effort and (actions > knack.spare or chance == 1):
            break
        if len(crew) <= site.room:
            extra, odds, tries_cost = _last_touch(site.needed, knack, crew)
            if actions + extra < effort:
                effort, best = actions + extra, crew
            if (tries := int(knack.spare - actions - tries_cost + 1)) > 0:
                chance = max(chance, 1 - (1 - odds) ** tries)
    return Prospect(effort, 1 - chance, best)


def _crews(legs: tuple[Leg, ...]) -> list[tuple[float, tuple[int, ...]]]:
    """Each set of numbers that could be in orbit, with the actions that put it there, cheapest first."""
    crews: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    shared = any(leg.number == 2 and leg.actions == 1 for leg in legs)
    for leg in sorted(legs, key=lambda leg: leg.actions == CARRIED):
        number, rides = leg.number, leg.actions == CARRIED
        joining, leaving = 1 if rides else leg.actions, leg.actions == 0
        crews = [
            (actions + (0 if rides and shared and 2 in crew else joining), (*crew, number)) for actions, crew in crews
        ] + [(actions + leaving, crew) for actions, crew in crews]
        shared &= not rides
    on_map = tuple(leg.number for leg in legs if leg.on_map)
    if 3 in on_map:
        crews += [(actions, warped) for actions, crew in crews for warped in _warps(crew, on_map)]
    return sorted(crews)


@lru_cache(maxsize=2048)
def _warps(crew: tuple[int, ...], on_map: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The crews that a destroyer can make of this one, by swapping in or out."""
    outside = {number for number in on_map if on_map.count(number) > crew.count(number)}
    return [
        (*crew[:index], other, *crew[index + 1 :])
        for index, number in enumerate(crew)
        for other in outside
        if (number == 3) != (other == 3)
    ]


@lru_cache(maxsize=4096)
def _last_touch(needed: int, knack: Knack, crew: tuple[int, ...]) -> tuple[float, float, int]:
    """What a crew in orbit still needs: the effort, the odds of one roll, and the actions that the first costs."""
    short = needed - sum(crew)
    leeway = knack.leeway + crew.count(4)
    if crew and abs(short) <= leeway:
        return 0, 1, 0
    best = (HOPELESS / 2 + abs(short) / 4, 0.0, 0)
    for number in crew:
        if odds := _roll_odds(number, number + short, leeway - (number == 4), knack.clever):
            cost = int(number != 6)
            best = min(best, (cost + (1 / odds - 1) * _RETRY, odds, cost))
    return best


@cache
def _roll_odds(number: int, wanted: int, leeway: int, clever: bool) -> float:
    # A scout spends its ability on the roll, so it cannot go on to modify.
    hits = sum(abs(face - wanted) <= leeway + (face == 4 and number != 6) for face in FACES if face != number)
    return bool(hits) if clever else hits / 5
