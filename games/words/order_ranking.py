"""Whether an action is worth showing to a newcomer: above all, whether it brings a cube nearer."""

from typing import NamedTuple

from rules import orders
from rules.board import Planet
from rules.chance import ScriptedChance
from rules.engine import apply
from rules.engine.cubes import CONSTRUCT_COST, cube_sites, has_the_sum, number_needed, ships_in
from rules.orders import Order
from rules.position import Player, Position

# These roll nothing, so their result can be looked at.
_CERTAIN = (orders.Move, orders.Deploy, orders.Transport, orders.Warp, orders.Modify, orders.Flexible, orders.Nomadic)
_READY = 3
_USUAL_WORTH: dict[type[Order], float] = {
    orders.Deploy: 3,
    orders.Research: 2,
    orders.Cerebral: 1.5,
    orders.Tyrannical: 1.5,
    orders.Reconfigure: 1,
    orders.Move: 0.5,
    orders.Modify: 0.4,
    orders.Resourceful: 0.3,
}


class Rank(NamedTuple):
    worth: float
    """Only for ranking. Nothing at 0 or below is suggested."""
    gain: str = ""
    """What it does towards a cube, in words."""


class OrderRanking:
    """Weighs the legal orders of one action phase."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.player = position.player(position.turn)
        self.sites = cube_sites(position, self.player)
        self.progress = self._progress_of(self.player)

    def of(self, order: Order) -> Rank:
        usual = _USUAL_WORTH.get(type(order), 0)
        if isinstance(order, orders.Reconfigure):
            return Rank(0 if self._is_ready_to_construct(order.ship) else usual + order.free)
        if not isinstance(order, _CERTAIN):
            return Rank(usual)
        after = apply(self.position, order, ScriptedChance()).position
        moved = after.player(self.player.color)
        now = self._progress_of(moved)
        if max(now.values(), default=0) < max(self.progress.values(), default=0):
            return Rank(0)
        improved = [site for site in now if now[site] > self.progress.get(site, 0)]
        if not improved:
            idle = _READY in now.values() and not isinstance(order, orders.Deploy)
            return Rank(0 if idle else usual)
        site = max(improved, key=now.__getitem__)
        return Rank(usual + 3 * now[site] + after.actions / 10, _gain(after, moved, site))

    def _progress_of(self, player: Player) -> dict[Planet, float]:
        fleet = player.squares()
        return {site: _progress(player, site) for site in self.sites if fleet & (site.orbit | site.corners)}

    def _is_ready_to_construct(self, letter: str) -> bool:
        ready = (site for site, progress in self.progress.items() if progress == _READY)
        return any(ship.id == letter for site in ready for ship in ships_in(self.player, site.orbit))


def _in_orbit(player: Player, planet: Planet) -> int:
    return sum(ship.number for ship in ships_in(player, planet.orbit))


def _progress(player: Player, planet: Planet) -> float:
    """The share of the sum that is in orbit, and 1 more if another ship has just the number that is missing."""
    if has_the_sum(player, planet):
        return _READY
    total, needed = _in_orbit(player, planet), number_needed(player, planet)
    if not 0 < total < needed:
        return 0
    completes = any(
        ship.number == needed - total for ship in player.ships if ship not in ships_in(player, planet.orbit)
    )
    return total / needed + completes


def _gain(after: Position, player: Player, planet: Planet) -> str:
    if has_the_sum(player, planet):
        when = "this turn" if after.actions >= CONSTRUCT_COST else f"once you have {CONSTRUCT_COST} actions"
        return f"You could then construct on {planet.square} {when}."
    total, needed = _in_orbit(player, planet), number_needed(player, planet)
    return f"That makes {total} of the {needed} you need in orbit of {planet.square}."
