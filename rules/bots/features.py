"""The things about a player's standing that bear on who will win."""

from functools import cache
from math import log

from msgspec import Struct

from rules.bots.fighting import Attacks
from rules.bots.fleets import fleets_of
from rules.bots.outlooks import Outlook, outlooks_of
from rules.cards import Card, Command, breakthrough_at
from rules.names import COLORS
from rules.position import Player, Position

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


class Standing(Struct, frozen=True, gc=False):
    """All that a player's features follow from. It recurs often in a search, so judgements are remembered by it."""

    outlook: Outlook
    kill_this_turn: float
    cards: tuple[Command, ...]
    cubes_left: int
    research: int
    dominance: int
    picks: int
    market: tuple[Card, ...]
    fewest_left: int
    """The fewest cubes that anyone who is playing has left."""
    playing: int


def standings_of(position: Position, *, only: Player | None = None) -> list[Standing]:
    """Everyone's, as if the turn ended now. Given `only`, nobody else's next turn is looked into."""
    players, mover = position.players, COLORS.index(position.turn)
    fewest, playing = len(HORIZON) - 1, 0
    seats: tuple[int, ...] = ()
    for seat in _ending_with(mover, len(players)):
        player = players[seat]
        if not player.retired:
            playing += 1
            if player.cubes_left < fewest:
                fewest = player.cubes_left
            if only is None or player is only:
                seats += (seat,)
    outlooks, attacks = outlooks_of(fleets_of(position), seats)
    standings = []
    for seat, player in enumerate(players):
        kill = _best_unmoved(position, player, attacks) if attacks and seat == mover == seats[-1] else 0
        standings.append(
            Standing(
                outlooks[seat],
                kill,
                player.cards,
                player.cubes_left,
                player.research,
                player.dominance,
                player.picks,
                position.market,
                fewest,
                playing,
            )
        )
    return standings


@cache
def _ending_with(mover: int, players: int) -> list[int]:
    """The player whose turn is ending comes last, when every attack on them is known."""
    return [(mover + 1 + place) % players for place in range(players)]


def _best_unmoved(position: Position, player: Player, attacks: Attacks) -> float:
    for odds, _, which in attacks:
        if player.ships[which].id not in position.moved:
            return odds
    return 0


def features_of(position: Position) -> list[Features]:
    return [features_from(standing) for standing in standings_of(position)]


def features_from(standing: Standing) -> Features:
    outlook, seen = standing.outlook, _assets(standing)
    if (prospects := outlook.prospects) is None:
        return seen
    seen.in_the_void, seen.distance, seen.sites = outlook.in_the_void, outlook.distance, outlook.sites
    seen.effort, seen.second_effort, seen.crew = prospects.effort, prospects.second_effort, len(prospects.crew)
    seen.has_the_sum = prospects.effort == 0
    seen.construct, seen.construct_twice_over = prospects.construct, prospects.construct_twice_over
    if outlook.ships_at_risk:
        seen.ships_at_risk, seen.crew_at_risk = outlook.ships_at_risk, outlook.crew_at_risk * seen.construct
        if standing.dominance > 1:
            seen.dominance_at_risk = min(outlook.ships_at_risk, 1)
    if outlook.targets:
        seen.targets, seen.first_kill, seen.second_kill = outlook.targets, outlook.first_kill, outlook.second_kill
        seen.kill_or_construct, seen.kill_this_turn = seen.first_kill * seen.construct, standing.kill_this_turn
    _add_cube_chances(seen, standing, seen.construct * (1 - outlook.crew_at_risk))
    return seen


def _assets(standing: Standing) -> Features:
    left, dominance, breakthrough = standing.cubes_left, standing.dominance, breakthrough_at(standing.cards)
    research = 1 if standing.research >= breakthrough else standing.research
    horizon, makeup = HORIZON[standing.fewest_left], standing.outlook.makeup
    return Features(
        1,
        left,
        left == 1,
        left <= 2,
        (research - 1) * horizon,
        research + 3 >= breakthrough,
        dominance - 1,
        dominance - 3 if dominance > 3 else 0,
        makeup.size * horizon,
        *makeup.counts,
    )


def _add_cube_chances(seen: Features, standing: Standing, construct: float) -> None:
    """The chances of a cube by infamy, and of the last cube or two by any means."""
    cards, first, second = standing.cards, seen.first_kill, seen.second_kill
    short = 6 - standing.dominance - ("tyrannical" in cards)
    per_kill = 2 if "ravenous" in cards else 1
    # The chance of gaining enough dominance, by how many kills that takes.
    by_kills = (1, first + second - first * second, first * second, 0, 0, 0)
    infamy = by_kills[-(-short // per_kill)] if short >= 0 else 1
    both = construct * infamy * (0.5 if short > 0 else 1)
    if "aggression" in standing.market:
        with_aggression = by_kills[max(0, -(-(short - 2) // per_kill))]
        both = max(both, construct * with_aggression * (0.5 if short > 2 else 1))
        infamy = max(infamy, both, seen.research_in_reach * (short <= 2))
    if "momentum" in standing.market:
        seen.construct_with_momentum = construct
    seen.infamy = infamy
    cube = construct + infamy - construct * infamy
    if standing.cubes_left == 1:
        seen.effort_to_finish, seen.dominance_to_finish = seen.effort, seen.dominance
    if standing.cubes_left == 2:
        seen.next_to_last_cube = cube
    if standing.cubes_left <= 2:
        # In log-odds, since a near-certain win outweighs everything else.
        seen.winning = -log(1 - 0.95 * (cube if standing.cubes_left == 1 else both))
