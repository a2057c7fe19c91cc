"""Two yardsticks for the arena. They are frozen: a change here makes every published win rate stale."""

from fractions import Fraction
from random import Random

import msgspec

from rules import decisions, orders
from rules.board import Planet
from rules.engine import legal_orders
from rules.engine.cubes import cube_sites, number_needed
from rules.names import Square
from rules.odds import attacker_odds, best_reroll, combat_for
from rules.orders import Order
from rules.position import Player, Position
from rules.squares import BIT, column_and_row

ATTACK_ODDS = Fraction(7, 10)
Fleet = dict[str, tuple[int, Square | None]]


def _random_for(position: Position) -> Random:
    return Random(msgspec.json.encode(position))


def random_play(position: Position) -> list[Order]:
    """Any legal order."""
    return [_random_for(position).choice(legal_orders(position))]


def greedy(position: Position) -> list[Order]:
    """Construct; else attack at 70% odds; else steer toward a planet's sum; else research. Cards at random."""
    legal = legal_orders(position)
    match position.waiting:
        case decisions.ActionDecision():
            return [_act(position, legal)]
        case decisions.RerollDecision(player, combat=decisions.Combat() as combat):
            card = best_reroll(position, combat, attacking=player == combat.attacker.player)
            return [orders.Use(card) if card else orders.Decline()]
        case decisions.CardDecision():
            legal = [order for order in legal if isinstance(order, orders.Take)] or legal
        case decisions.PlaceDecision():
            legal = [order for order in legal if isinstance(order, orders.Place) and order.at] or legal
    return [_random_for(position).choice(legal)]


def _act(position: Position, legal: list[Order]) -> Order:
    for order in legal:
        if isinstance(order, orders.Construct):
            return order
    odds = {
        order: attacker_odds(position, combat_for(position, order))
        for order in legal
        if isinstance(order, orders.Attack | orders.Strike)
    }
    if odds and max(odds.values()) >= ATTACK_ODDS:
        return max(odds, key=odds.__getitem__)
    return _steer(position, legal) or (orders.Research() if orders.Research() in legal else orders.End())


def _steer(position: Position, legal: list[Order]) -> Order | None:
    player = position.player(position.turn)
    sites = cube_sites(position, player)
    fleet: Fleet = {ship.id: (ship.number, ship.at) for ship in player.ships}

    def gap(change: Fleet) -> float:
        return min((_gap(player, planet, fleet | change) for planet in sites), default=0)

    now = gap({})
    gaps: dict[Order, float] = {}
    for order in legal:
        match order:
            case orders.Move(ship, square) | orders.Deploy(ship, square):
                gaps[order] = gap({ship: (fleet[ship][0], square)})
            case orders.Modify(ship, number) | orders.Flexible(ship, number):
                gaps[order] = gap({ship: (number, fleet[ship][1])})
    if gaps and min(gaps.values()) < now:
        return min(gaps, key=gaps.__getitem__)
    rolls = [order for order in legal if isinstance(order, orders.Reconfigure)]
    return _random_for(position).choice(rolls) if rolls and now >= _NO_SUM else None


_NO_SUM = 100


def _gap(player: Player, planet: Planet, fleet: Fleet) -> float:
    """Roughly how many moves would bring the planet's sum into its orbit."""
    column, row = column_and_row(planet.square)
    choices = [(0, 0.0)]
    for number, at in fleet.values():
        if at is None:
            joining, leaving = 3.0, 0.0
        elif BIT[at] & planet.orbit:
            joining, leaving = 0.0, 1.0
        else:
            x, y = column_and_row(at)
            joining, leaving = 1 + (abs(x - column) + abs(y - row) - 1) / number / 2, 0.0
        choices = [(total + number, moves + joining) for total, moves in choices] + [
            (total, moves + leaving) for total, moves in choices
        ]
    needed = number_needed(player, planet)
    return min(moves + _NO_SUM * (total != needed) for total, moves in choices)
