"""The ship abilities that stand alone. Transport and Maneuver are movement; the scout's is a reconfigure."""

from rules import events
from rules.engine.combat import begin_combat, enemy_at
from rules.engine.play import Play
from rules.orders import Modify, Strike, Warp
from rules.refusal import Refusal
from rules.squares import BIT, next_to

MODIFY_NUMBERS = (3, 5)


def strike(play: Play, order: Strike) -> None:
    ship, origin = play.ship_on_map(order.ship)
    play.spend_ability(ship, 1, "strike")
    enemy = enemy_at(play, order.target)
    if not BIT[order.target] & next_to(BIT[origin]):
        raise Refusal("out_of_range", f"a strike reaches only the 4 squares next to {ship.id}, which is on {origin}")
    begin_combat(play, ship, origin, enemy, order.target, strike=True)


def warp(play: Play, order: Warp) -> None:
    ship, here = play.ship_on_map(order.ship)
    play.spend_ability(ship, 3, "warp")
    other, there = play.ship_on_map(order.other)
    if other is ship:
        raise Refusal("wrong_ship", f"{ship.id} must swap with another of your ships")
    play.move_ship(ship, here, there, "warp")
    play.move_ship(other, there, here, "warp")


def modify(play: Play, order: Modify) -> None:
    ship, _ = play.ship_on_map(order.ship)
    play.spend_ability(ship, 4, "modify")
    if order.number not in MODIFY_NUMBERS:
        raise Refusal("bad_number", "a frigate can become only a 3 or a 5")
    play.events.append(events.ShipTurned(play.player.color, ship.id, ship.number, order.number, "modify"))
    ship.number = order.number
