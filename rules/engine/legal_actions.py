"""The legal orders of the action phase."""

from functools import cache, lru_cache

from rules import orders
from rules.engine.abilities import MODIFY_NUMBERS
from rules.engine.commands import flexible_numbers, nomadic_region
from rules.engine.cubes import CONSTRUCT_COST, cube_sites, has_the_sum
from rules.engine.deployment import deploy_cost, deploy_region
from rules.engine.legal_moves import moves, transports
from rules.engine.movement import Using, has_move, range_of, widest_spread
from rules.engine.play import has_ability, has_unspent
from rules.names import LETTERS, Letter, Square
from rules.orders import Order
from rules.position import Player, Position, Ship
from rules.squares import BIT, Region, next_to, squares_of, surrounding

_RECONFIGURES = {letter: orders.Reconfigure(letter) for letter in LETTERS}
_RESEARCH, _END = orders.Research(), orders.End()


def legal_actions(position: Position) -> list[Order]:
    player, actions = position.player(position.turn), position.actions
    own, occupied = player.squares(), position.occupied()
    empty = position.board.open ^ occupied
    targets = 0 if "curious" in position.used_cards else occupied ^ own
    payments = _ways_to_pay_for_a_move(position, player)

    legal: list[Order] = []
    for ship in player.ships:
        if (origin := ship.at) is None:
            if actions >= deploy_cost(player.cards):
                legal += _deploys(ship.id, deploy_region(position, player))
        else:
            is_able = has_ability(position, player, ship)
            if payments and has_move(position, player, ship):
                spread = widest_spread(position, player, ship)
                for using in payments:
                    steps = range_of(player, ship, using)
                    legal += moves(ship.id, origin, steps, spread, using, empty, targets)
                    if is_able and ship.number == 2:
                        legal += transports(player, ship, origin, steps, using, empty)
            if is_able:
                legal += _abilities(player, ship, origin, targets)
        if actions:
            legal.append(_RECONFIGURES[ship.id])
    if actions >= CONSTRUCT_COST:
        legal += _constructs(position, player, own)
    if actions and player.research < 6:
        legal.append(_RESEARCH)
    if player.cards:
        legal += _card_orders(position, player)
    legal.append(_END)
    return legal


def _ways_to_pay_for_a_move(position: Position, player: Player) -> list[Using]:
    payments: list[Using] = [None] if position.actions else []
    if has_unspent(position, player, "curious") and not position.attacked:
        payments.append("curious")
    if has_unspent(position, player, "tactical"):
        payments.append("tactical")
    return payments


@lru_cache(maxsize=64)
def _deploys(letter: Letter, region: Region) -> list[Order]:
    return [orders.Deploy(letter, square) for square in squares_of(region)]


def _abilities(player: Player, ship: Ship, origin: Square, targets: Region) -> list[Order]:
    match ship.number:
        case 1 if next_to(BIT[origin]) & targets:
            return [orders.Strike(ship.id, target) for target in squares_of(next_to(BIT[origin]) & targets)]
        case 3:
            return [orders.Warp(ship.id, other.id) for other in player.ships if other.at and other is not ship]
        case 4:
            return _modifies(ship.id)
        case 6:
            return [orders.Reconfigure(ship.id, True)]
    return []


@cache
def _modifies(letter: Letter) -> list[Order]:
    return [orders.Modify(letter, number) for number in MODIFY_NUMBERS]


def _constructs(position: Position, player: Player, own: Region) -> list[Order]:
    board = position.board
    beside = surrounding(own) if "ingenious" in player.cards else next_to(own)
    found: list[Order] = []
    for square in squares_of(beside & board.centres):
        planet = board.planets[square]
        if has_the_sum(player, planet) and planet in cube_sites(position, player):
            found.append(orders.Construct(square))
    return found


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
