"""Answers to the questions of set-up, given before they are asked. They are played only where they fit exactly."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.agenda import Ask, OpenMarket
from rules.decisions import FleetDecision, HomeDecision, PlaceDecision
from rules.engine.setup import free_homes
from rules.names import Color, Face, Letter, Square
from rules.orders import Home, Keep, Order, Place, Reroll
from rules.position import Player, Position
from rules.refusal import Refusal, listed
from rules.squares import squares_of

SetUpOrder = Keep | Reroll | Home | Place
FleetChoice = Literal["keep", "reroll"]


class Placing(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a ship starts, if the planet that this square orbits becomes your home."""

    ship: Letter
    at: Square


class EarlyAnswers(Struct, frozen=True):
    fleet: FleetChoice | None = None
    homes: tuple[Square, ...] = ()
    """In order of choice."""
    places: tuple[Placing, ...] = ()
    numbers: tuple[Face, ...] = ()
    """The fleet that the places were chosen for."""

    def __bool__(self) -> bool:
        return bool(self.fleet or self.homes or self.places)

    def orders(self) -> list[SetUpOrder]:
        fleet: list[SetUpOrder] = [Keep() if self.fleet == "keep" else Reroll()] if self.fleet else []
        return [*fleet, *map(Home, self.homes), *(Place(each.ship, each.at) for each in self.places)]

    def places_at(self, home: Square, position: Position) -> list[Placing]:
        return [each for each in self.places if home_of(each.at, position) == home]


class Orbit(Struct, frozen=True):
    """A planet that is or may become your home, and its empty squares."""

    home: Square
    squares: tuple[Square, ...]


class Questions(Struct, frozen=True):
    """What set-up has still to ask one player, with the question that it is asking now."""

    fleet: Annotated[bool, Meta(description="Whether to keep the fleet.")] = False
    homes: Annotated[tuple[Square, ...], Meta(description="The free starting planets, until you have one.")] = ()
    ships: Annotated[tuple[Letter, ...], Meta(description="Those that are not placed.")] = ()
    orbits: tuple[Orbit, ...] = ()


def is_setting_up(position: Position) -> bool:
    return OpenMarket() in position.agenda or isinstance(position.asking, FleetDecision)


def questions_for(position: Position, color: Color) -> Questions:
    player = position.player(color)
    ships = tuple(ship.id for ship in player.ships if ship.at is None)
    if player.retired or not ships or not is_setting_up(position):
        return Questions()
    fleet = position.asking == FleetDecision(color) or Ask(FleetDecision(color)) in position.agenda
    homes = () if player.cubes else tuple(free_homes(position))
    planets, empty = position.board.planets, position.empty()
    orbits = tuple(Orbit(home, tuple(squares_of(planets[home].orbit & empty))) for home in homes or player.cubes)
    return Questions(fleet, homes, ships, orbits)


def can_answer_ahead(position: Position, color: Color) -> bool:
    """Whether a question is to come that is not being asked now."""
    is_placing = isinstance(position.asking, PlaceDecision) and position.asking.player == color
    return bool(questions_for(position, color).ships) and not is_placing


def starting_planets(position: Position) -> list[Square]:
    return [planet.square for planet in position.board.planets.values() if planet.starting]


def home_of(square: Square, position: Position) -> Square | None:
    planet = position.board.planet_orbited(square)
    return planet.square if planet and planet.starting else None


def numbers_of(player: Player) -> tuple[Face, ...]:
    return tuple(ship.number for ship in player.ships)


def read_answers(given: Sequence[SetUpOrder], position: Position, color: Color) -> EarlyAnswers:
    """Refuses what could be played in no set-up on this map."""
    player, starts = position.player(color), starting_planets(position)
    if Keep() in given and Reroll() in given:
        raise Refusal("wrong_decision", 'a fleet is either kept or re-rolled; give one of "keep" and "reroll"')
    homes = tuple(dict.fromkeys(order.planet for order in given if isinstance(order, Home)))
    for home in homes:
        if home not in starts:
            raise Refusal("not_a_home", f"{home} is not a starting planet; choose {listed(starts)}")
    places: list[Placing] = []
    for order in dict.fromkeys(order for order in given if isinstance(order, Place)):
        if order.at is None or home_of(order.at, position) is None:
            where = f"directly above, below, left or right of {listed(homes or player.cubes or starts)}"
            there = f"on {order.at}" if order.at else "in the scrapyard"
            raise Refusal("cannot_deploy_there", f"{order.ship} cannot start {there}; ships start {where}")
        placing = Placing(player.ship(order.ship).id, order.at)
        for other in places:
            if clash(placing, other, position):
                both = f"{other.ship} on {other.at} and {placing.ship} on {placing.at}"
                raise Refusal("cannot_deploy_there", f"{both} cannot both be: each ship has one square of its own")
        places.append(placing)
    fleet: FleetChoice | None = "keep" if Keep() in given else "reroll" if Reroll() in given else None
    return EarlyAnswers(fleet, homes, tuple(places), numbers_of(player) if places else ())


def clash(one: Placing, other: Placing, position: Position) -> bool:
    """Whether they put two ships on one square, or one ship on two squares of one home."""
    return one.at == other.at or (one.ship == other.ship and home_of(one.at, position) == home_of(other.at, position))


def amended(old: EarlyAnswers, new: EarlyAnswers, position: Position) -> EarlyAnswers:
    """The new answers, and the old ones that they leave alone."""
    places = old.places if not new.places or old.numbers == new.numbers else ()
    left = [each for each in places if not any(clash(each, other, position) for other in new.places)]
    return EarlyAnswers(
        new.fleet or old.fleet, new.homes or old.homes, (*left, *new.places), new.numbers or old.numbers
    )


def early_order(answers: EarlyAnswers, position: Position) -> Order | None:
    """The answer of the player who is waited on to what they are asked, if they gave one and it fits."""
    match position.asking:
        case FleetDecision() if answers.fleet:
            return answers.orders()[0]
        case HomeDecision():
            return next((Home(home) for home in answers.homes if home in free_homes(position)), None)
        case PlaceDecision(color, ships, str(home)) if answers.numbers == numbers_of(position.player(color)):
            places = answers.places_at(home, position)
            if not is_overtaken(places, position.player(color)):
                return next((Place(each.ship, each.at) for each in places if each.ship in ships), None)
    return None


def is_overtaken(places: Sequence[Placing], player: Player) -> bool:
    """Whether a ship stands elsewhere than these places say, or on another's square."""
    return any((ship.id == each.ship) != (ship.at == each.at) for ship in player.ships if ship.at for each in places)
