"""The squares by which a ship gets where an order takes it, and what stands in its way."""

from games.words.phrases import series
from rules import orders
from rules.engine.movement import approaches, range_of
from rules.engine.nearness import steps_between
from rules.names import Square
from rules.orders import Order
from rules.position import Position, Ship
from rules.squares import BIT, Spread, next_to, squares_of, surrounding


def route_of(position: Position, order: Order) -> str:
    """Of a legal, canonical order. It is empty unless that is a flight of more than one step."""
    if not isinstance(order, orders.Move | orders.Attack):
        return ""
    player = position.player(position.turn)
    ship = player.ship(order.ship)
    goal, last = (order.to, []) if isinstance(order, orders.Move) else (order.approach, [order.target])
    if ship.at is None or goal is None:
        return ""
    steps = range_of(player, ship, order.using) - len(last)
    straight = _way(position, ship.at, goal, steps, next_to)
    is_straight = straight is not None and all(next_to(BIT[goal]) & BIT[each] for each in last)
    way = [*((straight if is_straight else _way(position, ship.at, goal, steps, surrounding)) or ()), *last]
    manner = "" if is_straight else ", since a 5 may step diagonally"
    return f"{ship.id} goes by {series(way, 'and then')}{manner}." if way[1:] else ""


def in_the_way(position: Position, ship: Ship, goal: Square) -> str:
    """It is empty unless the goal is near enough for a ship of the player on move, and something stands between."""
    steps = range_of(position.player(position.turn), ship, None)
    if ship.at is None:
        return ""
    straight = steps_between(ship.at, goal)
    if straight > steps or approaches(ship.at, goal, position.empty(), steps, next_to):
        return ""
    blocked = [
        f"the {'planet' if each in position.board.planets else 'ship'} on {each}"
        for each in (*position.board.planets, *(one.at for player in position.players for one in player.ships))
        if each and each not in (ship.at, goal) and steps_between(ship.at, each) + steps_between(each, goal) == straight
    ]
    return f"{ship.id} would have to go round {series(blocked)}, since nothing can be flown over." if blocked else ""


def _way(position: Position, origin: Square, goal: Square, steps: int, spread: Spread) -> list[Square] | None:
    """A shortest one, without its origin. None if it takes more steps than these."""
    regions = [BIT[origin]]
    while not regions[-1] & BIT[goal]:
        if len(regions) > steps:
            return None
        regions.append(spread(regions[-1]) & position.empty())
    way = [goal]
    for region in reversed(regions[:-1]):
        way.append(squares_of(region & spread(BIT[way[-1]]))[0])
    return way[-2::-1]
