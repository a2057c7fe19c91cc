"""A ship's one move of the turn: a plain move, an attack or a transport."""

from typing import Literal

from rules.engine.combat import begin_combat, enemy_at
from rules.engine.nearness import nearest_first, steps_between
from rules.engine.play import Play, has_ability
from rules.names import Square
from rules.orders import Attack, Move, Transport
from rules.position import Player, Position, Ship
from rules.refusal import Refusal, listed
from rules.squares import BIT, Region, Spread, next_to, reach, squares_of, surrounding

Using = Literal["curious", "tactical"] | None


def has_move(position: Position, player: Player, ship: Ship) -> bool:
    return ship.id not in position.moved or "energetic" in player.cards


def range_of(player: Player, ship: Ship, using: Using) -> int:
    return 1 if using == "tactical" else ship.number + ("agile" in player.cards)


def widest_spread(position: Position, player: Player, ship: Ship) -> Spread:
    """How the ship can step: diagonally too, if it can maneuver."""
    return surrounding if ship.number == 5 and has_ability(position, player, ship) else next_to


def approaches(origin: Square, target: Square, empty: Region, steps: int, spread: Spread) -> Region:
    return reach(BIT[origin], empty, steps - 1, spread) & spread(BIT[target])


def transport_stops(origin: Square, empty: Region, steps: int) -> Region:
    """Where a flagship can end up. `empty` counts the passenger's square."""
    start = BIT[origin]
    region = reach(start, empty, steps, next_to)
    steps_out_and_back = steps >= 2 and region != start
    return region if steps_out_and_back else region ^ start


def move(play: Play, order: Move) -> None:
    ship, origin, steps = _spend_move(play, order.ship, order.using)
    start, goal, empty = BIT[origin], BIT.get(order.to, 0), play.position.empty()
    if not reach(start, empty, steps, next_to) & empty & goal:
        play.require_empty(order.to)
        if ship.number != 5 or not reach(start, empty, steps, surrounding) & goal:
            raise _out_of_range(play, ship, origin, order.to, order.using)
        play.spend_ability(ship, 5, "maneuver")
    play.move_ship(ship, origin, order.to, "move")


def attack(play: Play, order: Attack) -> Attack:
    """Returns the order with its approach filled in."""
    ship, origin, steps = _spend_move(play, order.ship, order.using)
    enemy = enemy_at(play, order.target)
    empty = play.position.empty()
    possible = squares_of(
        approaches(origin, order.target, empty, steps, widest_spread(play.position, play.player, ship))
    )
    if not possible:
        raise _out_of_range(play, ship, origin, order.target, order.using)
    approach = order.approach or _plain_approach(origin, order.target, possible)
    if approach not in possible:
        raise Refusal("bad_approach", f"{ship.id} can attack {order.target} only from {listed(possible)}")
    if not BIT[approach] & approaches(origin, order.target, empty, steps, next_to):
        play.spend_ability(ship, 5, "maneuver")
    if approach != origin:
        play.move_ship(ship, origin, approach, "approach")
    begin_combat(play, ship, approach, enemy, order.target, strike=False)
    return Attack(ship.id, order.target, approach, order.using)


def _plain_approach(origin: Square, target: Square, possible: tuple[Square, ...]) -> Square:
    if BIT[origin] & next_to(BIT[target]):
        return origin
    if len(possible) > 1:
        choices = listed(f'"from {square}"' for square in possible)
        raise Refusal("ambiguous_approach", f"say which square to attack from: add {choices}")
    return possible[0]


def transport(play: Play, order: Transport) -> None:
    ship, origin, steps = _spend_move(play, order.ship, order.using)
    play.spend_ability(ship, 2, "transport")
    passenger, lifted_from = play.ship_on_map(order.passenger)
    if passenger is ship or not BIT[lifted_from] & surrounding(BIT[origin]):
        raise Refusal("bad_passenger", f"the passenger must be another ship on one of the 8 squares around {origin}")
    passenger.at = None
    if order.to != origin:
        play.require_empty(order.to)
    if not BIT[order.to] & transport_stops(origin, play.position.empty(), steps):
        if order.to == origin:
            raise Refusal("out_of_range", f"{ship.id} must move, and cannot step out from {origin} and back")
        raise _out_of_range(play, ship, origin, order.to, order.using)
    play.move_ship(ship, origin, order.to, "transport")
    play.require_empty(order.drop)
    if not BIT[order.drop] & (drops := surrounding(BIT[order.to]) & play.position.empty()):
        raise Refusal("bad_drop", f"the drop must be on a square around {order.to}: {listed(squares_of(drops))}")
    play.move_ship(passenger, lifted_from, order.drop, "carried")


def _spend_move(play: Play, name: str, using: Using) -> tuple[Ship, Square, int]:
    """Pay for a move. Gives the ship, its square and its range."""
    position = play.position
    ship, origin = play.ship_on_map(name)
    if not has_move(position, play.player, ship):
        raise Refusal("already_moved", f"{ship.id} has already moved or attacked this turn")
    if using is None:
        play.spend_actions(1)
    else:
        play.spend_card(using)
    if using == "curious" and position.attacked:
        raise Refusal("curious_forbids_attack", "Curious cannot be used after an attack or a strike in the same turn")
    if ship.id not in position.moved:
        position.moved += (ship.id,)
    return ship, origin, range_of(play.player, ship, using)


def _out_of_range(play: Play, ship: Ship, origin: Square, goal: Square, using: Using) -> Refusal:
    steps, spread = range_of(play.player, ship, using), widest_spread(play.position, play.player, ship)
    hint = _how_far(origin, goal, reach(BIT[origin], play.position.empty(), steps, spread))
    passable = play.position.empty() | BIT[goal]
    region, needed = BIT[origin], 0
    while not region & BIT[goal]:
        region, before, needed = reach(region, passable, 1, spread), region, needed + 1
        if region == before:
            return Refusal("out_of_range", f"ships, planets or gaps block every way from {origin} to {goal}{hint}")
    manner = "" if spread is surrounding else " with no diagonals"
    card = " with Tactical" if using == "tactical" else " with Agile" if "agile" in play.player.cards else ""
    way = f"the shortest clear way from {origin}{manner} is {needed} steps"
    return Refusal("out_of_range", f"{way}, and {ship.id}'s range{card} is {steps}{hint}")


def _how_far(origin: Square, goal: Square, in_range: Region) -> str:
    """Empty if the ship can get no nearer than it is."""
    squares = nearest_first(in_range, goal)
    nearest = [each for each in squares if steps_between(each, goal) == steps_between(squares[0], goal)]
    return "" if origin in nearest else f"; it gets as far as {listed(nearest)}"
