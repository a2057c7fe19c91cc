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


class Prospect(NamedTuple):
    worth: float
    """Only for ranking. Nothing at 0 or below is suggested."""
    gain: str = ""
    """What it does towards a cube, in words."""


def prospect(position: Position, order: Order) -> Prospect:
    usual = _USUAL_WORTH.get(type(order), 0)
    player = position.player(position.turn)
    sites = cube_sites(position, player)
    if isinstance(order, orders.Reconfigure):
        ready = any(
            has_the_sum(player, site) and player.ship(order.ship) in ships_in(player, site.orbit) for site in sites
        )
        return Prospect(0 if ready else usual + order.free)
    if not isinstance(order, _CERTAIN):
        return Prospect(usual)
    after = apply(position, order, ScriptedChance()).position
    moved = after.player(player.color)
    was = [_progress(player, site) for site in sites]
    now = [_progress(moved, site) for site in sites]
    if max(now, default=0) < max(was, default=0):
        return Prospect(0)
    improved = [(new, site) for site, old, new in zip(sites, was, now, strict=True) if new > old]
    if not improved:
        return Prospect(usual)
    progress, site = max(improved, key=lambda pair: pair[0])
    return Prospect(usual + 3 * progress + after.actions / 10, _gain(after, moved, site))


def _in_orbit(player: Player, planet: Planet) -> int:
    return sum(ship.number for ship in ships_in(player, planet.orbit))


def _progress(player: Player, planet: Planet) -> float:
    if has_the_sum(player, planet):
        return 3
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
