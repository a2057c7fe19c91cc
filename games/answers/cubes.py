"""Answers about the next cube: where it may go, what it lacks, and how near someone is to it."""

from collections.abc import Iterator, Sequence

from games.answers.counters import with_the_card
from games.answers.manual import Told
from games.answers.prospects import MOST_OFFERS, Prospects
from games.words.coaching import Offer
from games.words.order_phrases import in_words
from games.words.phrases import called, counted, series, you_or_called
from rules import orders
from rules.board import Planet
from rules.cards import INFAMY, kills_to_a_cube
from rules.chance import ScriptedChance
from rules.engine import apply
from rules.engine.cubes import (
    CONSTRUCT_COST,
    cube_sites,
    free_slots,
    has_the_sum,
    number_needed,
    ships_in,
    sum_in_orbit,
)
from rules.engine.nearness import steps_between
from rules.names import Color, Square
from rules.orders import Order
from rules.position import Player, Position
from rules.refusal import capitalized

_MOST_PLANETS = 8
_MOST_NAMED = 2
_SUM_CARDS = ("ingenious", "intelligent")
_ONE_EACH = "While any other planet can take their cube, a player may have only one on each."
# These orders roll no die, and may bring a player's ships to a planet's number.
_PREPARING = (orders.Move, orders.Transport, orders.Nomadic, orders.Modify, orders.Warp, orders.Deploy, orders.Flexible)


def about_building(ahead: Prospects, shown: Sequence[Offer]) -> Told:
    """The coach searches further than one order, so a way among its choices is told too."""
    board, player, named = ahead.position.board, ahead.player, _planets_named(ahead)
    if plans := {planet: plan for planet, plan in ways_to_build(ahead).items() if planet in named or not named}:
        ways = [*plans.values()][:MOST_OFFERS]
        told = " Or ".join(f"{in_words(plan, ahead.position)}." for plan in ways)
        sums = [_what_is_in_orbit(player, board.planets[planet]) for planet in plans][:MOST_OFFERS]
        cost = f"Constructing takes {CONSTRUCT_COST} of your {counted(ahead.position.actions, 'action')}."
        return ahead.told("Yes, you can place a cube", " ".join([capitalized(told), *sums, cost]), ways)
    for offer in shown:
        placed = offer.turn.cube_planets
        if wanted := sorted(placed.intersection(named or placed)):
            told = f"{_prospect_of(ahead, wanted[0])} Choice {offer.number} is a way: {offer.brief}"
            return Told(f"It takes more than one step: {offer.title}", told, shows_board=True)
    if not named:
        return _what_each_planet_needs(ahead)
    cause = " ".join(dict.fromkeys(ahead.why_not(orders.Construct(planet)) for planet in named[:_MOST_NAMED]))
    sites = [site.square for site in cube_sites(ahead.position, player)]
    if in_time := [planet for planet in named if planet in sites]:
        return ahead.told(
            f"You cannot construct on {in_time[0]} yet",
            f"{_prospect_of(ahead, in_time[0])} {cause} No single move would allow it.",
        )
    there = f"Your ships there make {sum_in_orbit(player, board.planets[named[0]])}."
    looks_free = any(each in player.cubes and free_slots(ahead.position, board.planets[each]) for each in named)
    one_each = f" It has room for another player's. {_ONE_EACH}" if looks_free else ""
    return ahead.told(f"You cannot construct on {series(named[:_MOST_NAMED], 'or')}", f"{cause} {there}{one_each}")


def _planets_named(ahead: Prospects) -> list[Square]:
    """Or else those whose orbits were."""
    board, squares = ahead.position.board, ahead.mentions.every_square
    named = [each for each in squares if each in board.planets]
    orbited = [planet.square for each in squares if (planet := board.planet_orbited(each))]
    return list(dict.fromkeys(named or orbited))


def _prospect_of(ahead: Prospects, square: Square) -> str:
    """Of a planet that can take the asker's cube."""
    planet, rivals = ahead.position.board.planets[square], ahead.position.players_from(ahead.player.color)[1:]
    is_shared = any(square in each.cubes or ships_in(each, planet.orbit) for each in rivals)
    room = " It has room, and the others' cubes and ships do not bar you." if is_shared else ""
    return f"{_what_is_in_orbit(ahead.player, planet)} All yours beside it count, and {_sum_rule(ahead.player)}.{room}"


def _sum_rule(player: Player) -> str:
    rule = "with Intelligent the sum may be 1 out" if "intelligent" in player.cards else "the sum must be exact"
    return f"{rule}. With Ingenious, those on its corners may count too" if "ingenious" in player.cards else rule


def _what_each_planet_needs(ahead: Prospects) -> Told:
    player, sites = ahead.player, _nearest_sites(ahead)
    needs = series((f"{site.square} ({_need(player, site)})" for site in sites), "or")
    told = (
        f"No single move allows it in this turn. Your cube can go on {needs}. Your ships directly beside the planet "
        f"are added up, and {_sum_rule(player)}. Constructing then takes {CONSTRUCT_COST} actions, and you have "
        f"{ahead.position.actions}."
    )
    return ahead.told("You cannot construct yet", told)


def _nearest_sites(ahead: Prospects) -> list[Planet]:
    sites = cube_sites(ahead.position, ahead.player)
    return sorted(sites, key=lambda planet: _remoteness(planet, ahead.player))[:_MOST_PLANETS]


def _need(player: Player, planet: Planet, who: str = "you") -> str:
    needs = f"needs {number_needed(player, planet)}"
    total = sum_in_orbit(player, planet)
    return f"{needs}; {who} have {total} there" if total else needs


def _what_is_in_orbit(player: Player, planet: Planet) -> str:
    total = sum_in_orbit(player, planet)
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
    return sum(sorted(steps_between(ship.at, planet.square) for ship in player.ships if ship.at)[:2])


def about_a_rivals_cube(rivals: list[Prospects], own: Prospects) -> Told | None:
    """Of the planets that were named, or else of those nearest the first rival's ships."""
    planets = (_planets_named(rivals[0]) or [each.square for each in _nearest_sites(rivals[0])])[:_MOST_NAMED]
    told = [_outlook(rival, planet) for rival in rivals for planet in planets]
    sites = [site.square for site in cube_sites(own.position, own.player) if ships_in(own.player, site.orbit)]
    told += [_prospect_of(own, planet) for planet in planets if planet in sites]
    return Told(f"Who could construct on {series(planets, 'or')}", " ".join(told), shows_board=True) if told else None


def _outlook(rival: Prospects, square: Square) -> str:
    position, player = rival.position, rival.player
    planet, name = position.board.planets[square], called(player.color, rival.names)
    if not free_slots(position, planet):
        return f"{name} cannot, since {square} is full."
    if planet not in cube_sites(position, player):
        return f"{name} cannot, having a cube on {square} already. {_ONE_EACH}"
    left = player.cubes_left - 1
    gain = f"That would leave them {left} to place, and earn a card." if left else "That would win the game."
    if any(square in each.cubes for each in position.players if each is not player):
        gain += " Players can share a planet that has a free slot."
    if has_the_sum(player, planet):
        return f"{name} can in their next turn, unless that is spoilt: their {the_sum(player, planet)}. {gain}"
    if way := ways_to_build(rival).get(square):
        return f"{name} can in their next turn: they could {in_words(way, position)}. {gain}"
    return f"{name} may, but is more than one move from it: {square} {_need(player, planet, 'they')}."


def the_sum(player: Player, planet: Planet) -> str:
    """Of a player who has it."""
    counted_in = planet.orbit | (planet.corners if "ingenious" in player.cards else 0)
    ships = ships_in(player, counted_in)
    listed, needed = series(f"{ship.id} ({ship.number}) on {ship.at}" for ship in ships), number_needed(player, planet)
    is_plain = counted_in == planet.orbit and sum(ship.number for ship in ships) == needed
    helped = "" if is_plain else f", with {series(card.title() for card in _SUM_CARDS if card in player.cards)}"
    return f"{listed} make the {needed} that {planet.square} needs{helped}"


def closeness(ahead: Prospects, asker: Color, verdict: str) -> Told:
    """How near `ahead`'s player is to their next cube, and to their last. `verdict` is the coach's, if there is one."""
    player, everyone = ahead.player, ahead.position.players_from(asker)
    fewest = min(each.cubes_left for each in ahead.position.players)
    leaders = [you_or_called(each.color, asker, ahead.names) for each in everyone if each.cubes_left == fewest]
    lead = f"Closest to winning: {series(leaders)}, with {fewest} left{' each' if leaders[1:] else ''}."
    kills, ways = kills_to_a_cube(player.dominance, player.cards), ways_to_build(ahead)
    told = [
        verdict,
        lead,
        f"A cube on {series(ways, 'or')} is at most one order away."
        if ways
        else "No single move makes a planet's sum, though a roll or a longer turn might.",
        f"Dominance {INFAMY} places a cube too. From {player.dominance}, that is {counted(kills, 'kill')} away.",
    ]
    if player.color == asker and player.picks and "aggression" in ahead.position.market:
        told.append(with_the_card("aggression", ahead.position, player.color))
    if player.cubes_left == 1 and (ways or kills == 1):
        told.append("So the game could be won in one turn.")
    has = "You have" if player.color == asker else f"{called(player.color, ahead.names)} has"
    heading = f"{has} {counted(player.cubes_left, 'cube')} left to place"
    return Told(heading, " ".join(filter(None, told)), shows_board=True)
