"""The orders that could help to win in this turn. Of those that would help in the same way, one is enough."""

from collections.abc import Hashable

from rules import decisions, orders
from rules.board import Planet
from rules.bots.building import sites_of
from rules.bots.candidates import swaps_twins
from rules.bots.outcomes import meets_dangerous
from rules.bots.win_bounds import Way, free_fights, ways_to_win
from rules.cards import Command, breakthrough_at
from rules.engine import legal_orders
from rules.engine.cubes import has_the_sum
from rules.engine.movement import has_move, range_of, transport_stops, widest_spread
from rules.engine.play import has_ability, has_unspent
from rules.names import Letter, Square
from rules.odds import attacker_odds, combat_for
from rules.orders import Order
from rules.position import Player, Position, Ship
from rules.squares import BIT, Region, next_to, reach, surrounding

_PREPARATIONS = frozenset(
    (
        orders.Move,
        orders.Transport,
        orders.Deploy,
        orders.Nomadic,
        orders.Warp,
        orders.Modify,
        orders.Flexible,
        orders.Reconfigure,
        orders.Resourceful,
    )
)
_FIGHTS = frozenset((orders.Attack, orders.Strike))
_WINNING_CARDS = frozenset(("aggression", "momentum"))
_FREE_TRAVEL: tuple[Command, ...] = ("curious", "eager", "tactical")
_Spot = tuple[Region, tuple[Region, ...]]
_NOWHERE: _Spot = (0, ())


class WinOrders:
    """A square matters only by the orbit that it lies in, and by the enemies that could be fought from it."""

    def __init__(self, position: Position, ways: list[Way], *, may_prepare: bool) -> None:
        self.position, self.player, self.may_prepare = position, position.player(position.turn), may_prepare
        occupied = position.occupied()
        self.empty, self.enemies = position.board.open ^ occupied, occupied ^ self.player.squares()
        self.zones = self._zones_to_build_in([way for way in ways if way.constructs])
        self.building = sum(self.zones)
        self.ways = [way for way in ways if self.zones or not way.constructs]
        self.can_spare_an_action = bool(self.ways and ways_to_win(position, spent=1))
        self._spots: dict[tuple[Letter, Square, bool], _Spot] = {}

    def worth_trying(self, prepared: tuple[Letter, ...]) -> list[tuple[Order, bool]]:
        """Each with whether it is a preparation. Those come last. Ships just `prepared` to fight must go next."""
        possible = legal_orders(self.position) if self.ways else []
        if not (self.may_prepare or self.position.asking):
            fights = self._fights_in(possible)
            self.ways = [way for way in self.ways if way.momentums or way.kills <= fights]
        if not self.ways:
            return []
        if prepared and not self.building and "strategic" not in self.player.cards:
            possible = [order for order in possible if any(ship in prepared for ship in ships_of(order))]
        # Where no kill is needed, an attack only makes way for a construct.
        preparing = _PREPARATIONS if any(way.kills for way in self.ways) else _PREPARATIONS | _FIGHTS
        direct: dict[Hashable, Order] = {}
        indirect: dict[Hashable, Order] = {}
        for order in possible:
            if type(order) not in preparing:
                direct.setdefault(self._aim(order), order)
            elif self.may_prepare:
                indirect.setdefault(self._aim_of_preparing(order), order)
        best_first = sorted((order for aim, order in direct.items() if aim), key=self.odds_of, reverse=True)
        return [(order, False) for order in best_first] + [(order, True) for aim, order in indirect.items() if aim]

    def _fights_in(self, possible: list[Order]) -> int:
        """The most that could be won with no preparation. A battlestation may attack, and then strike from there."""
        fights = [order for order in possible if isinstance(order, orders.Attack | orders.Strike)]
        if fights and "energetic" in self.player.cards:
            return self.enemies.bit_count()
        return sum(1 + (self.player.ship(ship).number == 1) for ship in {fight.ship for fight in fights})

    def odds_of(self, order: Order) -> float:
        if isinstance(order, orders.Attack | orders.Strike):
            return float(attacker_odds(self.position, combat_for(self.position, order)))
        return 1

    def _aim(self, order: Order) -> Hashable:
        """Equal for two orders that help in the same way, and false for one that cannot help."""
        match order:
            # A defender who would lose the game uses Dangerous.
            case orders.Attack() | orders.Strike() if meets_dangerous(self.position, order):
                return None
            case orders.Attack(ship, target, str() as approach, using):
                support = "strategic" in self.player.cards and self.odds_of(order)
                return ship, target, using, support, self._spot(ship, approach, moves=True)
            case orders.Retreat() if isinstance(asking := self.position.asking, decisions.AdvanceDecision):
                return self._spot(asking.ship, asking.combat.attacker.at, moves=True) != _NOWHERE and order
            case orders.Research():
                return self._is_research_of_use() and order
            case orders.Cerebral():
                return any(way.researches for way in self.ways) and order
            case orders.End():
                return (self.player.picks or self.player.research >= breakthrough_at(self.player.cards)) and order
            case orders.Take(card):
                return card in _WINNING_CARDS and order
            case orders.Refresh():
                return None
        return order

    def _aim_of_preparing(self, order: Order) -> Hashable:
        match order:
            case orders.Move(using=None) | orders.Transport(using=None) if not self.can_spare_an_action:
                return None
            case orders.Move(ship, to, using):
                spot = self._spot(ship, to, moves=True)
                return (spot != _NOWHERE or self._is_building(ship)) and (ship, using, spot)
            case orders.Transport(ship, passenger, to, drop, using):
                spots = self._spot(ship, to, moves=True), self._spot(passenger, drop, moves=False)
                return spots != (_NOWHERE, _NOWHERE) and (ship, passenger, using, spots)
            case orders.Deploy(ship, at) | orders.Nomadic(ship, at):
                spot = self._spot(ship, at, moves=False)
                return spot != _NOWHERE and (ship, spot)
            case orders.Reconfigure(ship) | orders.Modify(ship) | orders.Flexible(ship):
                return self._is_worth_turning(self.player.ship(ship)) and order
            case orders.Warp() if swaps_twins(self.position, order):
                return None
            case orders.Attack(target=target) | orders.Strike(target=target):
                return surrounding(BIT[target]) & self.building and self._aim(order)
        return order

    def _zones_to_build_in(self, ways: list[Way]) -> list[Region]:
        """The orbits that enough ships could still get into."""
        position, player = self.position, self.player
        if not ways:
            return []
        planets = sites_of(position, player).planets
        if not (self.may_prepare or position.asking or any(way.kills for way in ways)):
            planets = [planet for planet in planets if has_the_sum(player, planet)]
        arrivals = max(way.spare for way in ways) + free_travels(position, player)
        if arrivals and any(ship.number == 2 for ship in player.ships):
            arrivals += 1
        fewest, own = 1 if "intelligent" in player.cards else 2, player.squares()
        zones = [zone_of(player, planet) for planet in planets]
        return [zone for zone in zones if (own & zone).bit_count() + arrivals + self._advances_into(zone) >= fewest]

    def _advances_into(self, zone: Region) -> int:
        """The ships that could arrive there for no action, by advancing after a combat."""
        asking, prey = self.position.asking, (zone & self.enemies).bit_count()
        is_about_to = isinstance(asking, decisions.AdvanceDecision) and bool(BIT[asking.combat.defender.at] & zone)
        return is_about_to + (prey and min(prey, free_fights(self.position, self.player)))

    def _is_building(self, letter: Letter) -> bool:
        square = self.player.ship(letter).at
        return bool(square and BIT[square] & self.building)

    def _is_worth_turning(self, ship: Ship) -> bool:
        if self.building or ship.at is None or has_move(self.position, self.player, ship):
            return True
        return bool(next_to(BIT[ship.at]) & self.enemies)

    def _is_research_of_use(self) -> bool:
        if has_unspent(self.position, self.player, "tyrannical") and self.player.research == 1:
            return True
        return any(way.researches for way in self.ways) and self.player.research < breakthrough_at(self.player.cards)

    def _spot(self, letter: Letter, square: Square, *, moves: bool) -> _Spot:
        """The orbit and the prey of a ship on this square. It `moves` if getting there takes its move."""
        if (key := (letter, square, moves)) not in self._spots:
            ship, bit = self.player.ship(letter), BIT[square]
            zone = next((zone for zone in self.zones if zone & bit), 0)
            ranges = self._ranges(ship, bit, moves)
            if drops := self._drops(ship, bit):
                ranges += self._ranges(ship, drops, moves)
            prey = tuple([region & self.enemies for region in ranges])
            self._spots[key] = zone, prey if any(prey) else ()
        return self._spots[key]

    def _ranges(self, ship: Ship, start: Region, moves: bool) -> list[Region]:
        """One for each way of fighting from there: by the ship itself, or by one that swaps squares with it."""
        position, player = self.position, self.player
        ranges = [surrounding(start)] if "strategic" in player.cards else []
        for fighter in player.ships:
            if fighter is not ship and not (fighter.at and (self._can_warp(fighter) or self._can_warp(ship))):
                continue
            attacked, is_spent = 0, moves and fighter is ship and "energetic" not in player.cards
            if has_move(position, player, fighter) and not is_spent:
                spread = widest_spread(position, player, fighter)
                attacked = spread(reach(start, self.empty, range_of(player, fighter, None) - 1, spread))
                ranges.append(attacked)
            if fighter.number == 1 and has_ability(position, player, fighter):
                ranges += next_to(start), next_to(attacked & self.empty)
        return ranges

    def _drops(self, passenger: Ship, start: Region) -> Region:
        """Where a flagship could carry it from there."""
        position, player, drops = self.position, self.player, 0
        for ship in player.ships:
            if ship.number != 2 or ship is passenger or not (ship.at and BIT[ship.at] & surrounding(start)):
                continue
            if has_move(position, player, ship) and has_ability(position, player, ship):
                stops = transport_stops(ship.at, self.empty | start, range_of(player, ship, None))
                drops |= surrounding(stops) & self.empty
        return drops

    def _can_warp(self, ship: Ship) -> bool:
        return ship.number == 3 and has_ability(self.position, self.player, ship)


def free_travels(position: Position, player: Player) -> int:
    return sum(has_unspent(position, player, card) for card in _FREE_TRAVEL)


def zone_of(player: Player, planet: Planet) -> Region:
    """The squares that count towards this player's sum."""
    return planet.orbit | planet.corners if "ingenious" in player.cards else planet.orbit


def ships_of(order: Order) -> tuple[Letter, ...]:
    match order:
        case orders.Transport(ship, other) | orders.Warp(ship, other):
            return ship, other
    return (order.ship,) if hasattr(order, "ship") else ()
