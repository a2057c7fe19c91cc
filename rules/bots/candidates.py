"""The orders worth searching. Most legal orders differ only by a square that changes nothing."""

from collections.abc import Hashable

from rules import decisions, orders
from rules.bots import hands
from rules.bots.chart import chart_of
from rules.engine import legal_orders
from rules.engine.cubes import cube_sites
from rules.names import Square
from rules.orders import Order
from rules.position import Player, Position
from rules.squares import BIT, Region

# On a large map, Relocation alone can offer over a thousand orders.
_MOST_RELOCATIONS = 80
_FEW = 10


def candidates(position: Position, player: Player, *, keep_cards: bool) -> list[Order]:
    """The legal orders, with only the first and last of each group that do much the same."""
    legal = legal_orders(position)
    if position.asking is None and position.actions == 0 and len(legal) < _FEW:
        return legal
    chart = chart_of(position.map)
    contested = _contested_orbits(position, player) if position.asking is None else chart.orbits

    def spot(square: Square | None) -> Hashable:
        return square and (chart.tile[square], bool(BIT[square] & contested))

    def orbit(square: Square | None) -> Hashable:
        return square and BIT[square] & contested and chart.tile[square]

    groups: dict[Hashable, list[Order]] = {}
    for order in legal:
        group: Hashable = order
        both_ends = True
        match order:
            case orders.Move(ship, to, using):
                group, both_ends = (ship, spot(to), using), bool(BIT[to] & contested)
            case orders.Transport(ship, passenger, to, drop, using):
                group, both_ends = (ship, passenger, orbit(to), orbit(drop), using), bool(BIT[drop] & contested)
            case orders.Attack(ship, target, approach, using):
                group = (ship, target, orbit(approach), using)
                both_ends = "strategic" in player.cards
            case orders.Deploy(ship, at) if "stealthy" in player.cards:
                group, both_ends = (ship, orbit(at)), False
            case orders.Place(ship, at):
                if not _is_next_to_place(position, ship):
                    continue
                if "stealthy" in player.cards:
                    group, both_ends = (at is None, orbit(at)), False
            case orders.Take(_, dropped) if dropped:
                if keep_cards or dropped != _best_drop(player, order):
                    continue
        if group not in groups:
            groups[group] = [order]
        elif both_ends:
            groups[group][1:] = [order]
    chosen = [order for group in groups.values() for order in group]
    if isinstance(position.asking, decisions.RelocateDecision):
        return chosen[:: len(chosen) // _MOST_RELOCATIONS + 1]
    return chosen


def _contested_orbits(position: Position, player: Player) -> Region:
    """Those that the player can build from, and those where another player has ships."""
    enemies = position.occupied() ^ player.squares()
    region = sum(planet.orbit for planet in cube_sites(position, player))
    for planet in position.board.planets.values():
        if planet.orbit & enemies:
            region |= planet.orbit
    if "ingenious" in player.cards:
        region |= sum(planet.corners for planet in cube_sites(position, player))
    return region


def _is_next_to_place(position: Position, letter: str) -> bool:
    """The order in which ships are placed makes no difference."""
    return isinstance(position.asking, decisions.PlaceDecision) and letter == position.asking.ships[0]


def _best_drop(player: Player, order: orders.Take) -> str:
    return max(player.cards, key=lambda held: hands.worth((*hands.without(player.cards, held), order.card)))
