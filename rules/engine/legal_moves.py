"""One ship's legal moves, attacks and transports."""

from functools import cache

from rules import orders
from rules.engine.movement import Using, transport_stops
from rules.names import Letter, Square
from rules.orders import Order
from rules.position import Player, Ship
from rules.squares import BIT, Region, Spread, picked, reach, squares_of, surrounding, table_of


def moves(
    letter: Letter, origin: Square, steps: int, spread: Spread, using: Using, empty: Region, targets: Region
) -> list[Order]:
    one_step_short = reach(BIT[origin], empty, steps - 1, spread)
    in_range = spread(one_step_short)
    found = picked(_every_move(letter, using), in_range & empty)
    if in_range & targets and using != "curious":
        for target in squares_of(in_range & targets):
            for approach in squares_of(spread(BIT[target]) & one_step_short):
                found.append(orders.Attack(letter, target, approach, using))
    return found


def transports(player: Player, ship: Ship, origin: Square, steps: int, using: Using, empty: Region) -> list[Order]:
    found: list[Order] = []
    start = BIT[origin]
    alongside = surrounding(start) ^ start
    for passenger in player.ships:
        if passenger.at and BIT[passenger.at] & alongside:
            cleared = empty | BIT[passenger.at]
            for stop in squares_of(transport_stops(origin, cleared, steps)):
                drops = squares_of(surrounding(BIT[stop]) & (cleared | start) ^ BIT[stop])
                found += [orders.Transport(ship.id, passenger.id, stop, drop, using) for drop in drops]
    return found


@cache
def _every_move(letter: Letter, using: Using) -> dict[int, Order]:
    """Most legal orders are moves, so each is made only once."""
    return table_of(lambda square: orders.Move(letter, square, using))
