"""The things about a player's standing that bear on who will win."""

from math import log

from msgspec import Struct

from rules.bots.building import best_prospects, knack_of
from rules.bots.chart import chart_of
from rules.bots.fighting import attack_odds, kill_odds
from rules.bots.fleets import Fleet, Reach, fleet_of, reach_of
from rules.cards import breakthrough_at
from rules.names import COLORS, Square
from rules.position import Player, Position
from rules.squares import Region

# How much of their worth lasting assets keep, by the fewest cubes that anyone has left.
HORIZON = (0.0, 0.5, 0.8, 1.0, 1.1, 1.2, 1.25, 1.3, 1.3, 1.3)


class Features(Struct, gc=False):
    """One player's standing between two turns. Chances are for that player's next turn."""

    seat: float = 1
    cubes_left: float = 0
    last_cube: float = 0
    last_two_cubes: float = 0
    research: float = 0
    research_in_reach: float = 0
    """One turn's actions could earn the pick."""
    dominance: float = 0
    high_dominance: float = 0
    fleet: float = 0
    battlestations: float = 0
    flagships: float = 0
    destroyers: float = 0
    frigates: float = 0
    interceptors: float = 0
    scouts: float = 0
    in_the_void: float = 0
    distance: float = 0
    """Steps from the ships to the nearest planets that they can build on."""
    effort: float = 0
    second_effort: float = 0
    has_the_sum: float = 0
    construct: float = 0
    construct_twice_over: float = 0
    """There is a second planet, should the first be spoiled."""
    construct_with_momentum: float = 0
    crew_at_risk: float = 0
    ships_at_risk: float = 0
    dominance_at_risk: float = 0
    first_kill: float = 0
    second_kill: float = 0
    kill_or_construct: float = 0
    """Both are on offer, and they compete for the same actions."""
    infamy: float = 0
    next_to_last_cube: float = 0
    winning: float = 0
    effort_to_finish: float = 0
    dominance_to_finish: float = 0
    # Only the network weighs these.
    sites: float = 0
    crew: float = 0
    targets: float = 0
    kill_this_turn: float = 0
    """The best odds of a ship that has yet to move."""


def features_of(position: Position, *, only: Player | None = None) -> list[Features]:
    """Everyone's, as if the turn ended now. Given `only`, nobody else's next turn is looked into."""
    chart, players = chart_of(position.map), position.players
    every_cube: tuple[Square, ...] = ()
    fewest = 9
    for player in players:
        every_cube += player.cubes
        if player.cubes_left < fewest and not player.retired:
            fewest = player.cubes_left
    sides, standings, occupied = [], [], 0
    for player in players:
        fleet = fleet_of(chart, player, every_cube)
        sides.append((player, fleet))
        standings.append(_assets(player, fleet, HORIZON[fewest]))
        occupied |= fleet.squares

    danger: dict[Square, float] = {}
    # The player whose turn is ending comes last, when every attack on them is known.
    mover = COLORS.index(position.turn)
    for seat in range(mover + 1 - len(players), mover + 1):
        (player, fleet), seen = sides[seat], standings[seat]
        if player.retired or (only and player is not only):
            continue
        reach = reach_of(fleet, position, player, occupied)
        crew = _add_building(seen, position, player, fleet, reach, occupied)
        crew_at_risk = _add_risks(seen, player, fleet, crew, danger) if danger else 0
        if attacks := attack_odds(player, reach, sides):
            _add_attacks(seen, attacks, danger)
            if seat == mover:
                seen.kill_this_turn = _best_unmoved(position, player, attacks)
        _add_cube_chances(seen, position, player, seen.construct * (1 - crew_at_risk))
    return standings


def _assets(player: Player, fleet: Fleet, horizon: float) -> Features:
    left, dominance, breakthrough = player.cubes_left, player.dominance, breakthrough_at(player.cards)
    research = 1 if player.research >= breakthrough else player.research
    return Features(
        1,
        left,
        left == 1,
        left <= 2,
        (research - 1) * horizon,
        research + 3 >= breakthrough,
        dominance - 1,
        dominance - 3 if dominance > 3 else 0,
        len(player.ships) * horizon,
        *fleet.counts,
    )


def _add_building(
    seen: Features, position: Position, player: Player, fleet: Fleet, reach: Reach, occupied: Region
) -> tuple[int, ...]:
    """Gives the numbers of the ships that the next cube needs."""
    knack = knack_of(player.cards, _extra_actions(position, player) if player.cards else 0)
    first, second, seen.construct = best_prospects(fleet.sites, occupied ^ fleet.squares, knack, reach.legs)
    seen.effort, seen.second_effort, seen.has_the_sum = first.effort, second.effort, first.effort == 0
    seen.construct_twice_over = 1 - (first.risk if first.risk > second.risk else second.risk)
    seen.in_the_void, seen.distance = (fleet.squares & fleet.chart.void).bit_count(), fleet.distance
    seen.sites, seen.crew = len(fleet.sites.planets), len(first.crew)
    return first.crew


def _add_risks(
    seen: Features, player: Player, fleet: Fleet, crew: tuple[int, ...], danger: dict[Square, float]
) -> float:
    """Gives the best odds that anyone has against a ship of the crew."""
    crew_at_risk = 0.0
    for _, square, number in fleet.on_map:
        if risk := danger.get(square):
            seen.ships_at_risk += risk
            if risk > crew_at_risk and number in crew:
                crew_at_risk = risk
    seen.crew_at_risk = crew_at_risk * seen.construct
    if player.dominance > 1:
        seen.dominance_at_risk = min(seen.ships_at_risk, 1)
    return crew_at_risk


def _add_attacks(seen: Features, attacks: list[tuple[float, Square, int]], danger: dict[Square, float]) -> None:
    for odds, square, _ in attacks:
        if odds > danger.get(square, 0):
            danger[square] = odds
    seen.targets = len(attacks)
    seen.first_kill, seen.second_kill = kill_odds(attacks)
    seen.kill_or_construct = seen.first_kill * seen.construct


def _best_unmoved(position: Position, player: Player, attacks: list[tuple[float, Square, int]]) -> float:
    for odds, _, which in attacks:
        if player.ships[which].id not in position.moved:
            return odds
    return 0


def _extra_actions(position: Position, player: Player) -> int:
    cards = player.cards
    extra = int("resourceful" in cards)
    if "conformist" in cards:
        numbers = [ship.number for ship in player.ships if ship.at]
        extra += len(set(numbers)) < len(numbers)
    if "arrogant" in cards:
        others = max(other.squares().bit_count() for other in position.players if other is not player)
        extra += player.squares().bit_count() > others
    return extra


def _add_cube_chances(seen: Features, position: Position, player: Player, construct: float) -> None:
    """The chances of a cube by infamy, and of the last cube or two by any means."""
    cards, first, second = player.cards, seen.first_kill, seen.second_kill
    short = 6 - player.dominance - ("tyrannical" in cards)
    per_kill = 2 if "ravenous" in cards else 1
    # The chance of gaining enough dominance, by how many kills that takes.
    by_kills = (1, first + second - first * second, first * second, 0, 0, 0)
    infamy = by_kills[-(-short // per_kill)] if short >= 0 else 1
    both = construct * infamy * (0.5 if short > 0 else 1)
    if "aggression" in position.market:
        with_aggression = by_kills[max(0, -(-(short - 2) // per_kill))]
        both = max(both, construct * with_aggression * (0.5 if short > 2 else 1))
        infamy = max(infamy, both, seen.research_in_reach * (short <= 2))
    if "momentum" in position.market:
        seen.construct_with_momentum = construct
    seen.infamy = infamy
    cube = construct + infamy - construct * infamy
    if player.cubes_left == 1:
        seen.effort_to_finish, seen.dominance_to_finish = seen.effort, seen.dominance
    if player.cubes_left == 2:
        seen.next_to_last_cube = cube
    if player.cubes_left <= 2:
        # In log-odds, since a near-certain win outweighs everything else.
        seen.winning = -log(1 - 0.95 * (cube if player.cubes_left == 1 else both))
