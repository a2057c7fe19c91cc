"""Decisions that need no search, and what a search expects of other players in the middle of a turn."""

from itertools import product
from statistics import mean

from rules import decisions, orders
from rules.bots import hands
from rules.bots.building import Knack, Site, prospect
from rules.bots.chart import Leg, chart_of
from rules.engine import legal_orders
from rules.engine.setup import free_homes
from rules.names import FACES, Square
from rules.odds import attacker_odds, best_reroll
from rules.orders import Order
from rules.position import Player, Position
from rules.squares import squares_of

DANGEROUS_ABOVE = 0.5
# Each pip of a fleet, in actions: a low fleet fights better and goes first.
_PIP = 0.2


def reflex(position: Position, decision: decisions.Decision) -> Order | None:
    player = position.player(decision.player)
    match decision:
        case decisions.RerollDecision(combat=decisions.Combat() as combat):
            card = best_reroll(position, combat, attacking=player.color == combat.attacker.player)
            return orders.Use(card) if card else orders.Decline()
        case decisions.DangerousDecision(combat=combat):
            losing = attacker_odds(position, combat) > DANGEROUS_ABOVE
            return orders.Use("dangerous") if losing else orders.Decline()
        case decisions.DiscardDecision():
            return orders.Discard(hands.least_missed(player.cards))
        case decisions.ReorganizeDecision():
            return orders.Reorganize(tuple(sorted(ship.id for ship in player.ships if not ship.at)))
        case decisions.FleetDecision():
            return keep_or_reroll(position, player)
        case decisions.HomeDecision():
            return orders.Home(homes_by_promise(position)[0])
    return None


def expected_answer(position: Position, decision: decisions.Decision) -> Order:
    return reflex(position, decision) or legal_orders(position)[0]


def keep_or_reroll(position: Position, player: Player) -> Order:
    numbers = [planet.number for planet in position.board.planets.values()]

    def burden(fleet: tuple[int, ...]) -> float:
        legs = tuple(Leg(number, 1, True) for number in sorted(fleet))
        efforts = {needed: prospect(Site(needed, 4), Knack(1, 0, False), legs).effort for needed in set(numbers)}
        return (min(efforts.values()) + sum(map(efforts.__getitem__, numbers)) / len(numbers)) / 2 + _PIP * sum(fleet)

    rolled = burden(tuple(ship.number for ship in player.ships))
    return orders.Keep() if rolled <= mean(map(burden, product(FACES, repeat=3))) else orders.Reroll()


def homes_by_promise(position: Position) -> list[Square]:
    """The free starting planets, the best first."""
    return sorted(free_homes(position), key=lambda home: -_promise(position, home))


def _promise(position: Position, home: Square) -> float:
    """How many other planets are near."""
    chart, orbit = chart_of(position.map), position.board.planets[home].orbit
    nearest: list[int] = [*map(min, *(chart.steps[square] for square in squares_of(orbit)))]
    return sum(1 / (1 + steps) for steps in nearest)
