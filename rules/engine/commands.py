"""The command cards that are orders in themselves."""

from rules import events
from rules.agenda import CheckInfamy, RollShip
from rules.board import Board
from rules.engine.play import Play
from rules.names import FACES, Square
from rules.orders import Cerebral, Flexible, Nomadic, Resourceful, Tyrannical
from rules.position import Position, Ship
from rules.refusal import Refusal, listed
from rules.squares import BIT, Region, squares_of


def cerebral(play: Play, _: Cerebral) -> None:
    play.spend_card("cerebral")
    if play.player.dominance < 2:
        raise Refusal("not_enough_dominance", "Cerebral needs dominance of 2 or more, and yours is 1")
    play.change_dominance(play.player, -1, "cerebral")
    play.change_research(play.player, 3, "cerebral")


def tyrannical(play: Play, _: Tyrannical) -> None:
    play.spend_card("tyrannical")
    if play.player.research < 2:
        raise Refusal("not_enough_research", "Tyrannical needs research of 2 or more, and yours is 1")
    play.change_research(play.player, -1, "tyrannical")
    play.change_dominance(play.player, 1, "tyrannical")
    play.then(CheckInfamy(play.player.color))


def flexible_numbers(ship: Ship) -> list[int]:
    return [number for number in (ship.number - 1, ship.number + 1) if number in FACES]


def flexible(play: Play, order: Flexible) -> None:
    play.spend_card("flexible")
    ship, _ = play.ship_on_map(order.ship)
    if order.number not in (numbers := flexible_numbers(ship)):
        raise Refusal("bad_number", f"{ship.id} is {ship.number}, so Flexible can make it {listed(numbers)}")
    play.events.append(events.ShipTurned(play.player.color, ship.id, ship.number, order.number, "flexible"))
    ship.number = order.number


def resourceful(play: Play, order: Resourceful) -> None:
    play.spend_card("resourceful")
    ship, _ = play.ship_on_map(order.ship)
    play.remove_ship(play.player, ship, "resourceful")
    play.gain_action(play.player, "resourceful")
    play.then(RollShip(play.player.color, ship.id))


def jumps_from(board: Board, origin: Square) -> Region:
    """The orbits that Nomadic can reach."""
    planet = board.planet_orbited(origin)
    return sum(other.orbit for other in board.planets_beside(planet)) if planet else 0


def nomadic_region(position: Position, origin: Square) -> Region:
    return jumps_from(position.board, origin) & position.empty()


def nomadic(play: Play, order: Nomadic) -> None:
    play.spend_card("nomadic")
    ship, origin = play.ship_on_map(order.ship)
    play.spend_actions(1)
    if not play.position.board.planet_orbited(origin):
        raise Refusal("not_in_orbit", f"{ship.id} is on {origin}, which is not in a planet's orbit")
    play.require_empty(order.to)
    if not BIT[order.to] & (region := nomadic_region(play.position, origin)):
        hint = f"; {ship.id} can go to {listed(squares_of(region), most=16)}" if region else ""
        raise Refusal("out_of_range", f"{order.to} is not in the orbit of a planet on an adjoining tile{hint}")
    play.move_ship(ship, origin, order.to, "nomadic")
