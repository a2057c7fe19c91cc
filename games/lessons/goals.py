"""What an exercise asks for, and what a position still lacks of it. The learner is red."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import inf

from games.lessons.bounds import most_cubes, orders_to_a_cube
from games.words.order_phrases import in_words
from games.words.phrases import counted, series
from rules import events, forcing
from rules.board import Planet
from rules.engine import Applied
from rules.engine.cubes import CONSTRUCT_COST, cube_sites, has_the_sum, number_needed, ships_in
from rules.forcing import Solver, every_result
from rules.names import Color, Square
from rules.orders import End
from rules.position import Player, Position

LEARNER: Color = "red"
GOOD_ODDS = 0.7


class Goal(forcing.Goal, ABC):
    planet: Square | None = None
    """The one whose sum matters, if any."""

    def progress(self, position: Position) -> str:
        """How the sum stands, while it is yet to be used."""
        player = position.player(LEARNER)
        if self.planet is None or self.planet in player.cubes:
            return ""
        return _orbit(player, position.board.planets[self.planet])

    @abstractmethod
    def shortfall(self, position: Position) -> str:
        """Why the goal cannot be reached from a position of the learner's turn."""

    def is_out_of_reach(self, position: Position, *, trusting: bool) -> bool:
        return False

    def fewest_orders(self, position: Position, *, trusting: bool) -> float:
        return 1

    def too_soon(self, position: Position) -> str:
        """What was wrong with letting the turn end from a position in which the goal could still be reached."""
        player = position.player(LEARNER)
        ready = [site.square for site in cube_sites(position, player) if has_the_sum(player, site)]
        if ready and position.actions >= CONSTRUCT_COST:
            return f"Your ships add up for {ready[0]}, but you ended your turn without constructing there."
        unused = f", with {counted(position.actions, 'action')} unused" * bool(position.actions)
        return f"That ends your turn before the task is done{unused}."


@dataclass(frozen=True)
class Orbit(Goal):
    around: Square

    def is_met(self, result: Applied) -> bool:
        return bool(result.position.player(LEARNER).squares() & result.position.board.planets[self.around].orbit)

    def shortfall(self, position: Position) -> str:
        ship = position.player(LEARNER).ships[0]
        if ship.id not in position.moved:
            return f"Your ship has not moved, and you have {counted(position.actions, 'action')} left."
        is_near = ships_in(position.player(LEARNER), position.board.planets[self.around].corners)
        where = f"touches the planet on {self.around} only at a corner" if is_near else f"is not next to {self.around}"
        return (
            f"The square {ship.at} {where}. The orbit is the four squares straight above, below, left and right of a "
            "planet, and a ship moves only once a turn."
        )


@dataclass(frozen=True)
class Sum(Goal):
    """Ships that are ready to construct."""

    planet: Square

    def is_met(self, result: Applied) -> bool:
        return has_the_sum(result.position.player(LEARNER), result.position.board.planets[self.planet])

    def shortfall(self, position: Position) -> str:
        player = position.player(LEARNER)
        planet = position.board.planets[self.planet]
        told = [_orbit(player, planet)]
        for ship in player.ships:
            if not ship.at:
                told.append(f"{ship.id} is still in the scrapyard.")
            elif position.actions and ship not in ships_in(player, planet.orbit):
                told.append(f"{ship.id} on {ship.at} cannot get there this turn.")
        return " ".join([*told, f"You have {counted(position.actions, 'action')} left."])


@dataclass(frozen=True)
class Cube(Goal):
    """One more cube, by any means. `planet` is the one to speak of."""

    planet: Square | None = None

    def is_met(self, result: Applied) -> bool:
        return any(isinstance(event, events.CubePlaced) and event.player == LEARNER for event in result.events)

    def is_out_of_reach(self, position: Position, *, trusting: bool) -> bool:
        return not most_cubes(position, trusting=trusting)

    def fewest_orders(self, position: Position, *, trusting: bool) -> float:
        return orders_to_a_cube(position, trusting=trusting)

    def shortfall(self, position: Position) -> str:
        return _no_cube(position, self.planet)


@dataclass(frozen=True)
class Win(Goal):
    color: Color = LEARNER

    def is_met(self, result: Applied) -> bool:
        return result.position.winner == self.color

    def is_out_of_reach(self, position: Position, *, trusting: bool) -> bool:
        return most_cubes(position, trusting=trusting) < position.player(self.color).cubes_left

    def fewest_orders(self, position: Position, *, trusting: bool) -> float:
        return orders_to_a_cube(position, trusting=trusting) + position.player(self.color).cubes_left - 1

    def shortfall(self, position: Position) -> str:
        left = position.player(self.color).cubes_left
        return f"You need {left} cubes in this one turn. " * (left > 1) + _no_cube(position, None)


class Kill(Goal):
    def is_met(self, result: Applied) -> bool:
        return any(isinstance(event, events.CombatEnded) and event.outcome == "won" for event in result.events)

    def shortfall(self, position: Position) -> str:
        return "That spends your last action, and attacks nobody. To attack, move a ship onto an enemy."


@dataclass(frozen=True)
class Pick(Goal):
    """A card taken from the market. With a `planet` it is to be earned by a cube there, and otherwise by research."""

    planet: Square | None = None

    def is_met(self, result: Applied) -> bool:
        return any(isinstance(event, events.CardTaken) for event in result.events)

    def is_out_of_reach(self, position: Position, *, trusting: bool) -> bool:
        player = position.player(LEARNER)
        return not (player.picks or player.research + position.actions >= 6 or most_cubes(position, trusting=trusting))

    def fewest_orders(self, position: Position, *, trusting: bool) -> float:
        player = position.player(LEARNER)
        if player.picks or player.research + position.actions >= 6:
            return 1
        # Building the cube is followed by two more orders: the end of the turn, and the pick.
        return orders_to_a_cube(position, trusting=trusting) + 2

    def progress(self, position: Position) -> str:
        player = position.player(LEARNER)
        return super().progress(position) if self.planet or player.picks else f"Your research is {player.research}."

    def shortfall(self, position: Position) -> str:
        player = position.player(LEARNER)
        if self.planet:
            return f"It takes a cube to earn the card. {_no_cube(position, self.planet)}"
        return (
            f"Your research is {player.research}, and a card takes 6. "
            f"Each step costs an action, and you have {counted(position.actions, 'action')} left."
        )

    def too_soon(self, position: Position) -> str:
        if position.player(LEARNER).picks:
            return "Refreshing the market spends your pick, and gives you no card."
        if not self.planet:
            return f"You ended your turn with research at {position.player(LEARNER).research}, and a card takes 6."
        return super().too_soon(position)


@dataclass(frozen=True)
class Stop(Goal):
    """The turn ended so that a rival cannot win in theirs, for sure or by attacks at good odds."""

    rival: Color

    def is_met(self, result: Applied) -> bool:
        return result.position.turn == self.rival and self._solver().depth(result.position) == inf

    def shortfall(self, position: Position) -> str:
        theirs = next(every_result(position, End())).position
        line = in_words(self._solver().solution(theirs), theirs)
        return f"{self.rival.title()} could still win next turn: it would {line}."

    def too_soon(self, position: Position) -> str:
        return self.shortfall(position)

    def _solver(self) -> Solver:
        return Solver(self.rival, Win(self.rival), GOOD_ODDS)


def _no_cube(position: Position, planet: Square | None) -> str:
    player = position.player(LEARNER)
    manned = [site for site in cube_sites(position, player) if ships_in(player, site.orbit)]
    sites = [position.board.planets[planet]] if planet else manned
    told = []
    if ready := [site.square for site in sites if has_the_sum(player, site)]:
        told.append(f"Your ships add up for {series(ready)}, but constructing takes 2 actions, and {_left(position)}.")
    elif position.actions < CONSTRUCT_COST:
        told.append(f"Constructing takes 2 actions, and {_left(position)}.")
    else:
        told += [_orbit(player, site) for site in sites] or [
            "You have no ship in orbit of a planet that is open to you."
        ]
        spare = position.actions - CONSTRUCT_COST
        told.append(
            f"Constructing takes 2 of your {position.actions} actions, and {spare} is too few to put that right."
            if spare
            else "You need your last 2 actions to construct, so you cannot put that right."
        )
    if player.dominance >= 4:
        told.append(f"Your dominance is {player.dominance}, and no sure way is left to the 6 that infamy takes.")
    return " ".join(told)


def _orbit(player: Player, planet: Planet) -> str:
    orbiting, needed = ships_in(player, planet.orbit), number_needed(player, planet)
    found = f"You have no ship in orbit of {planet.square}"
    if orbiting:
        total = f" = {sum(ship.number for ship in orbiting)}" * (len(orbiting) > 1)
        found = f"In orbit of {planet.square} you have {' + '.join(str(ship.number) for ship in orbiting)}{total}"
    wanted = f"{needed - 1} to {needed + 1}" if "intelligent" in player.cards else f"exactly {needed}"
    told = f"{found}, and it needs {wanted}."
    if "ingenious" not in player.cards:
        told += "".join(
            f" {ship.id} on {ship.at} is at a corner, which is not in orbit."
            for ship in ships_in(player, planet.corners)
        )
    return told


def _left(position: Position) -> str:
    return f"you have {position.actions or 'none'} left"
