"""Answers about the next cube: where it may go, what it lacks, and how near someone is to it."""

from collections.abc import Iterator

from games.answers.counters import with_the_card
from games.answers.manual import Told
from games.answers.prospects import MOST_OFFERS, Prospects
from games.words.order_phrases import in_words
from games.words.phrases import called, counted, series
from rules import orders
from rules.board import Planet
from rules.cards import INFAMY, kills_to_a_cube
from rules.chance import ScriptedChance
from rules.engine import apply
from rules.engine.cubes import CONSTRUCT_COST, cube_sites, free_slots, has_the_sum, number_needed, ships_in
from rules.names import Square
from rules.orders import Order
from rules.position import Player, Position
from rules.refusal import capitalized
from rules.squares import column_and_row

_MOST_PLANETS = 8
_ONE_EACH = "While any other planet can take your cube, you may have only one on each."
# These orders roll no die, and may bring a player's ships to a planet's number.
_PREPARING = (orders.Move, orders.Transport, orders.Nomadic, orders.Modify, orders.Warp, orders.Deploy, orders.Flexible)


def about_building(ahead: Prospects) -> Told:
    board, player, squares = ahead.position.board, ahead.player, ahead.mentions.every_square
    named = [each for each in squares if each in board.planets]
    named = named or [planet.square for each in squares if (planet := board.planet_orbited(each))]
    if plans := {planet: plan for planet, plan in ways_to_build(ahead).items() if planet in named or not named}:
        ways = [*plans.values()][:MOST_OFFERS]
        told = " Or ".join(f"{in_words(plan, ahead.position)}." for plan in ways)
        sums = [_sum_in_orbit(player, board.planets[planet]) for planet in plans][:MOST_OFFERS]
        cost = f"Constructing takes {CONSTRUCT_COST} of your {counted(ahead.position.actions, 'action')}."
        return ahead.told("Yes, you can place a cube", " ".join([capitalized(told), *sums, cost]), ways)
    if not named:
        return _what_each_planet_needs(ahead)
    cause = " ".join(dict.fromkeys(ahead.why_not(orders.Construct(planet)) for planet in named[:2]))
    sites = [site.square for site in cube_sites(ahead.position, player)]
    if in_time := [planet for planet in named if planet in sites]:
        return ahead.told(f"You cannot construct on {in_time[0]} yet", f"{cause} No single move would allow it.")
    looks_free = any(each in player.cubes and free_slots(ahead.position, board.planets[each]) for each in named)
    one_each = f" It has room for another player's. {_ONE_EACH}" if looks_free else ""
    return ahead.told(f"You cannot construct on {series(dict.fromkeys(named[:2]), 'or')}", cause + one_each)


def _what_each_planet_needs(ahead: Prospects) -> Told:
    player, sites = ahead.player, _nearest_sites(ahead)
    needs = series((f"{site.square} ({_need(player, site)})" for site in sites), "or")
    told = (
        f"Your cube can go on {needs}. Your ships directly beside the planet must add up to exactly what it needs. "
        f"Constructing then takes {CONSTRUCT_COST} actions, and you have {ahead.position.actions}."
    )
    return ahead.told("You cannot construct yet", told)


def _nearest_sites(ahead: Prospects) -> list[Planet]:
    sites = cube_sites(ahead.position, ahead.player)
    return sorted(sites, key=lambda planet: _remoteness(planet, ahead.player))[:_MOST_PLANETS]


def _need(player: Player, planet: Planet) -> str:
    needs = f"needs {number_needed(player, planet)}"
    total = sum(ship.number for ship in ships_in(player, planet.orbit))
    return f"{needs}; you have {total} there" if total else needs


def _sum_in_orbit(player: Player, planet: Planet) -> str:
    total = sum(ship.number for ship in ships_in(player, planet.orbit))
    return f"You now have {total} of the {number_needed(player, planet)} that {planet.square} needs."


def ways_to_build(ahead: Prospects) -> dict[Square, list[Order]]:
    """For each planet, one way with at most one order before the construction."""
    ways: dict[Square, list[Order]] = {}
    for before, position in _one_order_on(ahead):
        player = position.player(ahead.player.color)
        for site in cube_sites(position, player):
            if position.actions >= CONSTRUCT_COST and has_the_sum(player, site):
                ways.setdefault(site.square, [*before, orders.Construct(site.square)])
    return ways


def _one_order_on(ahead: Prospects) -> Iterator[tuple[list[Order], Position]]:
    yield [], ahead.position
    for order in ahead.legal:
        if isinstance(order, _PREPARING):
            yield [order], apply(ahead.position, order, ScriptedChance()).position


def free_planets(ahead: Prospects) -> Told:
    position, player = ahead.position, ahead.player
    listed = series(f"{planet.square} ({_need(player, planet)})" for planet in _nearest_sites(ahead))
    told = [f"With those nearest your ships first: {listed}."]
    taken = {square for each in position.players for square in each.cubes}
    if empty := [square for square in position.board.planets if square not in taken][:_MOST_PLANETS]:
        told.append(f"Nobody has a cube on {series(empty, 'or')}.")
    if ways := ways_to_build(ahead):
        told.append(f"You are at most one order from constructing on {series(ways, 'or')}.")
    return Told("The planets that can take your cube", " ".join(told), shows_board=True)


def _remoteness(planet: Planet, player: Player) -> int:
    """Of the two nearest ships, since no planet's number can be made with one."""
    column, row = column_and_row(planet.square)
    places = [column_and_row(ship.at) for ship in player.ships if ship.at]
    return sum(sorted(abs(column - across) + abs(row - down) for across, down in places)[:2])


def closeness(ahead: Prospects, *, is_the_asker: bool) -> Told:
    """How near `ahead`'s player is to their next cube, and to their last."""
    player = ahead.player
    has = "You have" if is_the_asker else f"{called(player.color, ahead.names)} has"
    kills = kills_to_a_cube(player.dominance, player.cards)
    ways = ways_to_build(ahead)
    if ways:
        told = [f"A cube on {series(ways, 'or')} is at most one order away."]
    else:
        told = ["No single move makes a planet's sum, though a roll or a longer turn might."]
    told.append(
        f"Dominance {INFAMY} places a cube too. From {player.dominance}, that is {counted(kills, 'kill')} away."
    )
    if is_the_asker and player.picks and "aggression" in ahead.position.market:
        told.append(with_the_card("aggression", ahead.position, player.color))
    if player.cubes_left == 1 and (ways or kills == 1):
        told.append("So the game could be won in one turn.")
    as_close = [each for each in ahead.position.players if each is not player and each.cubes_left <= player.cubes_left]
    if all(each.cubes_left == player.cubes_left for each in as_close):
        level = series(called(each.color, ahead.names) for each in as_close)
        told.insert(0, f"The lead in cubes is shared with {level}." if level else "Everyone else has more cubes left.")
    return Told(f"{has} {counted(player.cubes_left, 'cube')} left to place", " ".join(told), shows_board=True)
