"""The orders worth searching. Most legal orders differ only by a square that changes nothing."""

from collections.abc import Hashable
from functools import lru_cache

from rules import decisions, orders
from rules.bots import hands
from rules.bots.building import sites_of
from rules.bots.chart import Chart, chart_of
from rules.engine import legal_orders
from rules.names import Square
from rules.orders import Order
from rules.position import Player, Position
from rules.squares import Region, squares_of

# On a large map, Relocation alone can offer over a thousand orders.
_MOST_RELOCATIONS = 80
_FEW = 10


def candidates(position: Position, player: Player, *, keep_cards: bool) -> list[Order]:
    """The legal orders, with only the first and last of each group that do much the same."""
    legal = legal_orders(position)
    if position.asking is None and position.actions == 0 and len(legal) < _FEW:
        return legal
    grouping = _Grouping(position, player, keep_cards)
    groups: dict[Hashable, list[Order]] = {}
    for order in legal:
        group, both_ends = grouping.of(order)
        if group is None:
            continue
        if group not in groups:
            groups[group] = [order]
        elif both_ends:
            groups[group][1:] = [order]
    chosen = [order for group in groups.values() for order in group]
    if isinstance(position.asking, decisions.RelocateDecision):
        return chosen[:: len(chosen) // _MOST_RELOCATIONS + 1]
    return chosen


def swaps_twins(position: Position, order: Order) -> bool:
    """Whether it swaps two ships that differ only in their letters."""
    if not isinstance(order, orders.Warp):
        return False
    player, moved = position.player(position.turn), position.moved
    is_alike = player.ship(order.ship).number == player.ship(order.other).number
    return is_alike and (order.ship in moved) == (order.other in moved)


class _Grouping:
    def __init__(self, position: Position, player: Player, keep_cards: bool) -> None:
        self.position, self.player, self.keep_cards = position, player, keep_cards
        chart = chart_of(position.map)
        self.tile = chart.tile
        contested = _contested_orbits(position, player) if position.asking is None else chart.orbits
        self.planet_at = _planets_by_square(chart, contested)

    def of(self, order: Order) -> tuple[Hashable, bool]:
        """The order's group, or None to leave it out, and whether the group's last is worth trying too."""
        planet_at = self.planet_at
        # Most orders are moves, and `match` is slow.
        if type(order) is orders.Move:
            is_contested = order.to in planet_at
            return (order.ship, self.tile[order.to], is_contested, order.using), is_contested
        match order:
            case orders.Transport(ship, passenger, to, drop, using):
                return (ship, passenger, planet_at.get(to), planet_at.get(drop), using), drop in planet_at
            case orders.Attack(ship, target, approach, using):
                return (ship, target, planet_at.get(approach), using), "strategic" in self.player.cards
            case orders.Place(ship) if not _is_next_to_place(self.position, ship):
                return None, False
            case orders.Deploy(ship, at) | orders.Place(ship, at) if "stealthy" in self.player.cards:
                return (ship, at is None, planet_at.get(at)), False
            case orders.Take(_, dropped) if dropped and (self.keep_cards or dropped != _best_drop(self.player, order)):
                return None, False
        return order, True


@lru_cache(maxsize=64)
def _planets_by_square(chart: Chart, orbits: Region) -> dict[Square | None, Square]:
    return {square: chart.tile[square] for square in squares_of(orbits & chart.open)}


def _contested_orbits(position: Position, player: Player) -> Region:
    """Those that the player can build from, and those where another player has ships."""
    enemies = position.occupied() ^ player.squares()
    sites = sites_of(position, player)
    region = sites.orbits
    for planet in sites.chart.planets:
        if planet.orbit & enemies:
            region |= planet.orbit
    if "ingenious" in player.cards:
        region |= sum(planet.corners for planet in sites.planets)
    return region


def _is_next_to_place(position: Position, letter: str) -> bool:
    """The order in which ships are placed makes no difference."""
    return isinstance(position.asking, decisions.PlaceDecision) and letter == position.asking.ships[0]


def _best_drop(player: Player, order: orders.Take) -> str:
    return max(player.cards, key=lambda held: hands.worth((*hands.without(player.cards, held), order.card)))
