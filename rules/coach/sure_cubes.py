"""The shortest way to construct on each planet in this turn, whatever the dice.

The other searches find such a way late, since its steps gain nothing one by one, and a roll or a fight does.
"""

from collections import deque
from collections.abc import Hashable

from rules import orders
from rules.board import Planet
from rules.bots.building import sites_of
from rules.bots.candidates import swaps_twins
from rules.bots.search import key_of
from rules.bots.win_bounds import ways_to_win
from rules.bots.win_orders import free_travels, zone_of
from rules.dice_outcomes import LoadedDice
from rules.engine import apply, legal_orders
from rules.engine.cubes import CONSTRUCT_COST, has_the_sum
from rules.engine.play import has_unspent
from rules.names import Square
from rules.orders import Order
from rules.position import Position
from rules.squares import BIT

# The planets that are in reach share these. Few searches need them all, since few orders can change one sum.
_PLAYS, _PLAYS_TO_WIN = 1500, 8000


def sure_cubes(position: Position) -> list[tuple[Order, ...]]:
    """The plainest first. A ship is scrapped for an action only where nothing else will do."""
    if position.asking or position.winner:
        return []
    player, found = position.player(position.turn), dict[Square, tuple[Order, ...]]()
    plays = _PLAYS_TO_WIN if ways_to_win(position) else _PLAYS
    for may_scrap in (False, True) if has_unspent(position, player, "resourceful") else (False,):
        planets = [planet for planet in sites_of(position, player).planets if planet.square not in found]
        sites = [site for planet in planets if (site := _Site(position, planet, may_scrap)).is_in_reach(position)]
        lines = {site.planet.square: line for site in sites if (line := site.shortest_way(plays // len(sites)))}
        found |= sorted(lines.items(), key=lambda each: len(each[1]))
    return list(found.values())


class _Site:
    """A square matters only by whether it counts towards this planet's sum, or else by how near it is."""

    def __init__(self, start: Position, planet: Planet, may_scrap: bool) -> None:
        self.start, self.planet, self.color, self.may_scrap = start, planet, start.turn, may_scrap
        self.zone = zone_of(start.player(self.color), planet)
        self.chart = sites_of(start, start.player(self.color)).chart
        self.place = self.chart.planets.index(planet)

    def shortest_way(self, plays: int) -> tuple[Order, ...]:
        """Empty if it finds none."""
        if self._is_ready(self.start):
            return (orders.Construct(self.planet.square),)
        seen = set[Hashable]()
        waiting = deque([(self.start, tuple[Order, ...]())])
        while waiting and plays > 0:
            position, line = waiting.popleft()
            for order in self._worth_trying(position):
                # A ship that is scrapped on the way is rolled, so no sure way brings it back.
                if isinstance(order, orders.Deploy) and orders.Resourceful(order.ship) in line:
                    continue
                after, plays = apply(position, order, LoadedDice()).position, plays - 1
                if after.asking or not self.is_in_reach(after) or (key := key_of(after, False)) in seen:
                    continue
                if self._is_ready(after):
                    return (*line, order, orders.Construct(self.planet.square))
                seen.add(key)
                waiting.append((after, (*line, order)))
        return ()

    def _is_ready(self, position: Position) -> bool:
        return position.actions >= CONSTRUCT_COST and has_the_sum(position.player(self.color), self.planet)

    def is_in_reach(self, position: Position) -> bool:
        """Whether enough ships could still get there, with the actions left to construct."""
        player, arrivals = position.player(self.color), self._journeys_left(position)
        # Flexible can make a flagship of a 1 or a 3.
        leeway = has_unspent(position, player, "flexible")
        if arrivals and any(abs(ship.number - 2) <= leeway for ship in player.ships):
            arrivals += 1
        fewest = 1 if "intelligent" in player.cards else 2
        return self._spare_actions(position) >= 0 and (player.squares() & self.zone).bit_count() + arrivals >= fewest

    def _worth_trying(self, position: Position) -> list[Order]:
        """Of the orders that would do the same for the sum, the one that ends nearest."""
        player, journeys = position.player(self.color), self._journeys_left(position)
        inside = {ship.id for ship in player.ships if ship.at and BIT[ship.at] & self.zone}
        nearest: dict[Hashable, tuple[int, Order]] = {}
        for order in legal_orders(position):
            match order:
                case orders.Move(ship, to) | orders.Deploy(ship, to) | orders.Nomadic(ship, to):
                    stops = {ship: to}
                case orders.Transport(ship, passenger, to, drop):
                    stops = {ship: to, passenger: drop}
                case orders.Resourceful() if not self.may_scrap:
                    continue
                case orders.Warp() | orders.Modify() | orders.Flexible() | orders.Resourceful():
                    if not swaps_twins(position, order):
                        nearest[order] = 0, order
                    continue
                case _:
                    continue
            arrives = tuple((letter, bool(BIT[square] & self.zone)) for letter, square in stops.items())
            changes_the_sum = any(is_in != (letter in inside) for letter, is_in in arrives)
            if journeys > 1 or (journeys and changes_the_sum):
                aim = type(order), getattr(order, "using", None), arrives
                steps = sum(map(self._steps_from, stops.values()))
                if aim not in nearest or steps < nearest[aim][0]:
                    nearest[aim] = steps, order
        return [order for _, order in nearest.values()]

    def _steps_from(self, square: Square) -> int:
        return self.chart.steps[square][self.place]

    def _spare_actions(self, position: Position) -> int:
        gains_one = self.may_scrap and has_unspent(position, position.player(self.color), "resourceful")
        return position.actions + gains_one - CONSTRUCT_COST

    def _journeys_left(self, position: Position) -> int:
        return self._spare_actions(position) + free_travels(position, position.player(self.color))
