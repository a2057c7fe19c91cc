"""Bringing ships onto the map: deploying, and placing them in set-up or for a gambit."""

from msgspec.structs import replace

from rules import events
from rules.agenda import Ask
from rules.board import Board
from rules.cards import Command
from rules.decisions import PlaceDecision
from rules.engine.nearness import nearest_first
from rules.engine.play import Play
from rules.names import Square
from rules.orders import Deploy, Place
from rules.position import Player, Position
from rules.refusal import Refusal, listed
from rules.squares import BIT, Region, next_to, squares_of

# A refusal lists up to so many squares, and of more than that only the nearest.
_MOST_SQUARES, _NEAREST_SQUARES = 8, 4


def deploy_region(position: Position, player: Player) -> Region:
    stealthy = position.holds(player, "stealthy")
    return deploy_region_around(position.board, player.cubes, position.occupied(), stealthy=stealthy)


def deploy_region_around(board: Board, cubes: tuple[Square, ...], occupied: Region, *, stealthy: bool) -> Region:
    region = board.open & ~next_to(occupied) if stealthy else 0
    for planet in cubes:
        region |= board.planets[planet].orbit
    return region & ~occupied


def place_region(position: Position, decision: PlaceDecision) -> Region:
    if decision.home:
        return position.board.planets[decision.home].orbit & position.empty()
    return deploy_region(position, position.player(decision.player))


def deploy_cost(cards: tuple[Command, ...]) -> int:
    return 0 if "eager" in cards else 1


def deploy(play: Play, order: Deploy) -> None:
    ship = play.player.ship(order.ship)
    if ship.at:
        raise Refusal("ship_not_in_scrapyard", f"{ship.id} is already on the map, on {ship.at}")
    play.spend_actions(deploy_cost(play.player.cards))
    _require_within(play, order.at, deploy_region(play.position, play.player))
    ship.at = order.at
    play.events.append(events.ShipPlaced(play.player.color, ship.id, ship.number, ship.at, "deploy"))


def place(play: Play, decision: PlaceDecision, order: Place) -> None:
    ship = play.player.ship(order.ship)
    if ship.id not in decision.ships:
        raise Refusal("wrong_ship", f"{ship.id} is not waiting to be placed; place {listed(decision.ships)}")
    region = place_region(play.position, decision)
    if order.at:
        _require_within(play, order.at, region)
    elif decision.home:
        raise Refusal("cannot_deploy_there", f"ships start in orbit at home: {listed(squares_of(region))}")
    ship.at = order.at
    play.events.append(events.ShipPlaced(play.player.color, ship.id, ship.number, ship.at, "place"))
    play.then(Ask(replace(decision, ships=tuple(letter for letter in decision.ships if letter != ship.id))))


def _require_within(play: Play, square: Square, region: Region) -> None:
    if BIT.get(square, 0) & region:
        return
    hint = _where_instead(square, region)
    play.require_empty(square, hint)
    cause = f"{square} is not in the orbit of a planet with your cube"
    if play.position.holds(play.player, "stealthy"):
        beside = listed(squares_of(next_to(BIT[square]) & play.position.occupied()), "and")
        cause += f", and Stealthy allows it only with no ship next to it, but there is one on {beside}"
    elif "stealthy" in play.player.cards:
        cause += ", and Stealthy works only from the next turn"
    raise Refusal("cannot_deploy_there", cause + hint)


def _where_instead(square: Square, region: Region) -> str:
    if region.bit_count() > _MOST_SQUARES:
        return (
            f"; the nearest squares that would do are {listed(nearest_first(region, square)[:_NEAREST_SQUARES], 'and')}"
        )
    return f"; use {listed(squares_of(region))}" if region else ""
