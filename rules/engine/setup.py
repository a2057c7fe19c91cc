"""Set-up: fleets, the first player and homes."""

from rules import events
from rules.agenda import Ask, FindFirstPlayer, OpenMarket, PlaceFleet
from rules.decisions import FleetDecision, HomeDecision, PlaceDecision
from rules.engine.cubes import free_slots, place_cube
from rules.engine.play import Play
from rules.names import LETTERS, Square
from rules.orders import Home
from rules.position import Player, Position, Ship
from rules.refusal import Refusal, listed


def roll_fleets(play: Play) -> None:
    for player in play.position.players:
        roll_fleet(play, player)
    play.then(*(Ask(FleetDecision(player.color)) for player in play.position.players), FindFirstPlayer())


def roll_fleet(play: Play, player: Player) -> None:
    player.ships = [Ship(letter, play.chance.roll(), None) for letter in LETTERS[:3]]
    play.events.append(events.FleetRolled(player.color, tuple(ship.number for ship in player.ships)))


def find_first_player(play: Play) -> None:
    position = play.position
    scores = {player.color: sum(ship.number for ship in player.ships) for player in position.players}
    while len(tied := [color for color, score in scores.items() if score == min(scores.values())]) > 1:
        scores = {color: play.chance.roll() for color in tied}
        play.events += [events.TieRolled(color, roll) for color, roll in scores.items()]
    position.turn = tied[0]
    play.events.append(events.FirstPlayerFound(position.turn))
    colors = [player.color for player in position.players_from(position.turn)]
    play.then(*(Ask(HomeDecision(color)) for color in colors), *map(PlaceFleet, colors), OpenMarket())


def free_homes(position: Position) -> list[Square]:
    planets = position.board.planets.values()
    return [planet.square for planet in planets if planet.starting and free_slots(position, planet) == planet.slots]


def take_home(play: Play, order: Home) -> None:
    homes = free_homes(play.position)
    if order.planet not in homes:
        raise Refusal("not_a_home", f"{order.planet} is not a free starting planet; choose {listed(homes)}")
    place_cube(play, order.planet, "home")


def place_fleet(play: Play, player: Player) -> None:
    if player.cubes:
        waiting = tuple(ship.id for ship in player.ships if ship.at is None)
        play.then(Ask(PlaceDecision(player.color, waiting, home=player.cubes[0])))
