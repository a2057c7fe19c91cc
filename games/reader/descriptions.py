"""Which ships, squares and planets a description fits."""

from dataclasses import dataclass

from games.reader.meanings import Place, Ship
from rules import position as pieces
from rules.board import Planet
from rules.decisions import ChooseDecision
from rules.early_answers import is_setting_up
from rules.names import Color, Square
from rules.position import Position
from rules.squares import BIT, column_and_row, surrounding

_STEPS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


@dataclass(frozen=True)
class Known:
    """What the writer knew and had said, as they wrote one order."""

    start: Position
    """The position that they saw."""
    color: Color
    it: frozenset[str] = frozenset()
    """The ships that "it" may be."""
    actor: str = ""
    """The one of those that acted, and was not only carried or swapped."""
    last_target: Square = ""
    ordered: frozenset[str] = frozenset()
    """The ships that have had orders."""
    rolled: frozenset[str] = frozenset()
    """The ships whose numbers hang on a roll."""


def own_ships(wanted: Ship, position: Position, known: Known) -> set[str]:
    """The letters of the writer's ships. "The frigate" is still that once it is modified, unless another is one now."""
    if wanted.owner not in ("", known.color) or wanted.side:
        return set()
    now = [ship for ship in _fleet(position, known.color) if _is_own(wanted, ship, known)]
    letters = {ship.id for ship in now if not (wanted.number and ship.id in known.rolled)}
    if letters or not wanted.number:
        return letters
    return {ship.id for ship in known.start.player(known.color).ships if _is_own(wanted, ship, known)}


def _fleet(position: Position, color: Color) -> list[pieces.Ship]:
    """A new ship has its letter while its number is still being chosen."""
    ships, asking = position.player(color).ships, position.asking
    if isinstance(asking, ChooseDecision) and asking.player == color and all(each.id != asking.ship for each in ships):
        return [*ships, pieces.Ship(asking.ship, 0, None)]
    return ships


def _is_own(wanted: Ship, ship: pieces.Ship, known: Known) -> bool:
    if wanted.is_it and known.it and ship.id not in known.it:
        return False
    if wanted.is_other and ship.id in known.ordered:
        return False
    return _looks_like(wanted, ship)


def _looks_like(wanted: Ship, ship: pieces.Ship) -> bool:
    return (
        wanted.letter in ("", ship.id)
        and wanted.number in (0, ship.number)
        and wanted.at in ("", ship.at)
        and not (wanted.is_off_map and ship.at)
    )


def is_value(wanted: Ship | Place | str | int, value: object, known: Known) -> bool:
    """Whether it describes the value of one of an order's fields."""
    if isinstance(wanted, Place):
        return value == wanted.square
    if isinstance(wanted, Ship):
        return value == wanted.at or value in own_ships(wanted, known.start, known)
    return value == wanted


def is_enemy(wanted: Ship, square: Square, seen_from: Square | None, position: Position, known: Known) -> bool:
    found = position.ship_at(square)
    if found is None or found[0].color == known.color:
        return False
    owner, ship = found
    if wanted.owner not in ("", "theirs", owner.color):
        return False
    if wanted.is_it and known.last_target not in ("", square):
        return False
    if wanted.side and not (seen_from and _stands(wanted.side, square, seen_from)):
        return False
    return _looks_like(wanted, ship)


def _stands(side: str, square: Square, seen_from: Square) -> bool:
    if side == "beside":
        return bool(surrounding(BIT[seen_from]) & BIT[square])
    return steps_towards(side, seen_from, square) > 0


def steps_towards(side: str, origin: Square, square: Square) -> int:
    """How far the square lies straight to one side of the origin. It is 0 if it lies elsewhere."""
    (column, row), (to_column, to_row) = column_and_row(origin), column_and_row(square)
    steps = abs(to_column - column) + abs(to_row - row)
    across, down = _STEPS[side]
    return steps if (column + across * steps, row + down * steps) == (to_column, to_row) else 0


def is_square(wanted: Place, square: Square | None, ship_at: Square | None, position: Position) -> bool:
    """`square` is None for the scrapyard. A ship that is not on the map takes its sides from the planet."""
    if square is None or wanted.is_scrapyard:
        return square is None and wanted.is_scrapyard
    if wanted.square:
        return wanted.square == square
    if wanted.is_here:
        return square == ship_at
    if wanted.is_planet or not wanted.side:
        return False
    if wanted.steps:
        return ship_at is not None and steps_towards(wanted.side, ship_at, square) == wanted.steps
    planet = position.board.planet_orbited(square)
    if planet is None or wanted.of_planet not in ("", planet.square):
        return False
    if wanted.is_central and planet.square not in planets(Place(is_planet=True, is_central=True), position):
        return False
    return steps_towards(wanted.side, planet.square, square) == 1


def planets(wanted: Place, position: Position) -> set[Square]:
    """In set-up, "the top left planet" is the one among the starting planets."""
    if not (wanted.is_planet or wanted.square):
        return set()
    among = [each for each in position.board.planets.values() if each.starting or not is_setting_up(position)]
    found = [each for each in among if wanted.square in ("", each.square) and wanted.number in (0, each.number)]
    for side in filter(None, (wanted.side, wanted.second_side)):
        farthest = max(_how_far(each, side) for each in among)
        found = [each for each in found if _how_far(each, side) == farthest]
    if wanted.is_empty:
        found = [each for each in found if not any(each.square in player.cubes for player in position.players)]
    if wanted.is_central:
        centre = ((position.board.width - 1) / 2, (position.board.height - 1) / 2)
        found = [each for each in found if column_and_row(each.square) == centre]
    return {each.square for each in found}


def _how_far(planet: Planet, side: str) -> int:
    (column, row), (across, down) = column_and_row(planet.square), _STEPS[side]
    return column * across + row * down
