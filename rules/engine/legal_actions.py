"""The legal orders of the action phase."""

from rules import orders
from rules.engine.abilities import MODIFY_NUMBERS
from rules.engine.commands import flexible_numbers, nomadic_region
from rules.engine.cubes import CONSTRUCT_COST, cube_sites, has_the_sum
from rules.engine.deployment import deploy_cost, deploy_region
from rules.engine.movement import Using, has_move, range_of, transport_stops, widest_spread
from rules.engine.play import has_ability, has_unspent
from rules.names import Square
from rules.orders import Order
from rules.position import Player, Position, Ship
from rules.squares import BIT, Region, next_to, reach, squares_of, surrounding


def legal_actions(position: Position) -> list[Order]:
    player, actions = position.player(position.turn), position.actions
    own, occupied = player.squares(), position.occupied()
    empty = position.board.open ^ occupied
    targets = 0 if "curious" in position.used_cards else occupied ^ own
    payments = _ways_to_pay_for_a_move(position, player)

    legal: list[Order] = []
    for ship in player.ships:
        if ship.at is None:
            if actions >= deploy_cost(player):
                legal += [orders.Deploy(ship.id, square) for square in squares_of(deploy_region(position, player))]
        else:
            if has_move(position, player, ship):
                for using in payments:
                    legal += _moves(position, player, ship, ship.at, using, empty, targets)
            if has_ability(position, player, ship):
                legal += _abilities(player, ship, ship.at, targets)
        if actions:
            legal.append(orders.Reconfigure(ship.id))
    if actions >= CONSTRUCT_COST:
        legal += _constructs(position, player, own)
    if actions and player.research < 6:
        legal.append(orders.Research())
    if player.cards:
        legal += _card_orders(position, player)
    legal.append(orders.End())
    return legal


def _ways_to_pay_for_a_move(position: Position, player: Player) -> list[Using]:
    payments: list[Using] = [None] if position.actions else []
    if has_unspent(position, player, "curious") and not position.attacked:
        payments.append("curious")
    if has_unspent(position, player, "tactical"):
        payments.append("tactical")
    return payments


def _moves(
    position: Position, player: Player, ship: Ship, origin: Square, using: Using, empty: Region, targets: Region
) -> list[Order]:
    letter, start = ship.id, BIT[origin]
    steps, spread = range_of(player, ship, using), widest_spread(position, player, ship)
    one_step_short = reach(start, empty, steps - 1, spread)
    in_range = spread(one_step_short)
    moves: list[Order] = [orders.Move(letter, square, using) for square in squares_of(in_range & empty)]
    if in_range & targets and using != "curious":
        for target in squares_of(in_range & targets):
            approaches = squares_of(spread(BIT[target]) & one_step_short)
            moves += [orders.Attack(letter, target, approach, using) for approach in approaches]
    if ship.number == 2 and has_ability(position, player, ship):
        for passenger in player.ships:
            if passenger is not ship and passenger.at and BIT[passenger.at] & surrounding(start):
                cleared = empty | BIT[passenger.at]
                moves += [
                    orders.Transport(letter, passenger.id, stop, drop, using)
                    for stop in squares_of(transport_stops(origin, cleared, steps))
                    for drop in squares_of(surrounding(BIT[stop]) & (cleared | start) ^ BIT[stop])
                ]
    return moves


def _abilities(player: Player, ship: Ship, origin: Square, targets: Region) -> list[Order]:
    match ship.number:
        case 1 if next_to(BIT[origin]) & targets:
            return [orders.Strike(ship.id, target) for target in squares_of(next_to(BIT[origin]) & targets)]
        case 3:
            return [orders.Warp(ship.id, other.id) for other in player.ships if other.at and other is not ship]
        case 4:
            return [orders.Modify(ship.id, number) for number in MODIFY_NUMBERS]
        case 6:
            return [orders.Reconfigure(ship.id, free=True)]
    return []


def _constructs(position: Position, player: Player, own: Region) -> list[Order]:
    ingenious = "ingenious" in player.cards
    return [
        orders.Construct(planet.square)
        for planet in position.board.planets.values()
        if (own & planet.orbit or (ingenious and own & planet.corners))
        and has_the_sum(player, planet)
        and planet in cube_sites(position, player)
    ]


def _card_orders(position: Position, player: Player) -> list[Order]:
    legal: list[Order] = []
    on_map = [(ship, ship.at) for ship in player.ships if ship.at]
    for card in player.cards:
        if card in position.used_cards:
            continue
        if card == "cerebral" and player.dominance >= 2:
            legal.append(orders.Cerebral())
        elif card == "tyrannical" and player.research >= 2:
            legal.append(orders.Tyrannical())
        elif card == "flexible":
            legal += [orders.Flexible(ship.id, number) for ship, _ in on_map for number in flexible_numbers(ship)]
        elif card == "resourceful":
            legal += [orders.Resourceful(ship.id) for ship, _ in on_map]
        elif card == "nomadic" and position.actions:
            for ship, origin in on_map:
                legal += [orders.Nomadic(ship.id, square) for square in squares_of(nomadic_region(position, origin))]
    return legal
