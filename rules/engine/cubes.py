"""Where cubes may go, and the ways they get there: construction, infamy and relocation."""

from rules import events
from rules.board import Planet
from rules.decisions import InfamyDecision
from rules.engine.play import Play
from rules.names import Color, Square
from rules.orders import Construct, Infamy, Relocate
from rules.position import Player, Position, Ship
from rules.refusal import Refusal, listed
from rules.squares import BIT, Region

CONSTRUCT_COST = 2


def free_slots(position: Position, planet: Planet) -> int:
    free = planet.slots
    for player in position.players:
        free -= player.cubes.count(planet.square)
    return free


def open_planets(position: Position, player: Player) -> list[Planet]:
    """The planets with a free slot and none of the player's cubes."""
    planets = position.board.planets.values()
    return [planet for planet in planets if planet.square not in player.cubes and free_slots(position, planet)]


def cube_sites(position: Position, player: Player) -> list[Planet]:
    """Where the player's next cube may go: the open planets or, with none, entangled with their own cubes."""
    return open_planets(position, player) or [
        planet for planet in position.board.planets.values() if free_slots(position, planet)
    ]


def number_needed(player: Player, planet: Planet) -> int:
    return planet.number + 3 * player.cubes.count(planet.square)


def ships_in(player: Player, region: Region) -> list[Ship]:
    return [ship for ship in player.ships if ship.at and BIT[ship.at] & region]


def sum_in_orbit(player: Player, planet: Planet) -> int:
    return sum(ship.number for ship in ships_in(player, planet.orbit))


def has_the_sum(player: Player, planet: Planet) -> bool:
    """Whether the player's ships add up to what the planet needs."""
    sums = [0]
    for ship in player.ships:
        if ship.at and BIT[ship.at] & planet.orbit:
            sums[0] += ship.number
    if "ingenious" in player.cards:
        for ship in ships_in(player, planet.corners):
            sums += [total + ship.number for total in sums]
    needed = number_needed(player, planet)
    return needed in sums or ("intelligent" in player.cards and (needed - 1 in sums or needed + 1 in sums))


def ready_planets(position: Position, color: Color) -> list[Square]:
    """Where the player's ships are in place to construct."""
    player = position.player(color)
    return [site.square for site in cube_sites(position, player) if has_the_sum(player, site)]


def construct(play: Play, order: Construct) -> None:
    planet = _cube_site(play, order.planet)
    if not has_the_sum(play.player, planet):
        raise Refusal("wrong_sum", _explain_sum(play.player, planet))
    play.spend_actions(CONSTRUCT_COST)
    place_cube(play, planet.square, "construct")


def _explain_sum(player: Player, planet: Planet) -> str:
    def numbers(ships: list[Ship]) -> str:
        return ", ".join(f"{ship.id} is {ship.number}" for ship in ships)

    orbiting, needed = ships_in(player, planet.orbit), number_needed(player, planet)
    total = sum(ship.number for ship in orbiting)
    found = f"your ships in orbit add up to {total} ({numbers(orbiting)})" if orbiting else "you have no ship in orbit"
    allowed = [needed - 1, needed, needed + 1] if "intelligent" in player.cards else [needed]
    wanted = f"{listed(allowed)} with Intelligent" if allowed[1:] else f"exactly {needed}"
    cause = f"{found}, and {planet.square} needs {wanted}"
    if needed != planet.number:
        cause += " (3 more for each of your cubes on it)"
    if total > allowed[-1]:
        spare = [ship.id for ship in orbiting if total - ship.number in allowed]
        cause += f", so that is {total - allowed[-1]} too many"
        cause += f"; it would be right with {listed(spare)} out of orbit" if spare else ""
    elif orbiting:
        cause += f", so that is {allowed[0] - total} short"
    if cornered := ships_in(player, planet.corners):
        verdict = "cannot make that up with Ingenious" if "ingenious" in player.cards else "do not count"
        cause += f"; ships on its corners ({numbers(cornered)}) {verdict}"
    return cause


def can_place_for_infamy(position: Position, player: Player) -> bool:
    """A seat that has left the game must not win it by defending well."""
    return bool(cube_sites(position, player)) and not (player.retired and player.cubes_left == 1)


def check_infamy(play: Play, player: Player) -> None:
    if player.dominance < 6:
        return
    if can_place_for_infamy(play.position, player):
        play.position.asking = InfamyDecision(player.color)
    else:
        play.change_dominance(player, -5, "infamy")


def infamy(play: Play, order: Infamy) -> None:
    planet = _cube_site(play, order.planet)
    play.change_dominance(play.player, -5, "infamy")
    place_cube(play, planet.square, "infamy")


def place_cube(play: Play, planet: Square, by: events.CubeCause) -> None:
    player, position = play.player, play.position
    player.cubes += (planet,)
    player.cubes_left -= 1
    play.events.append(events.CubePlaced(player.color, planet, by, player.cubes_left))
    if player.cubes_left == 0:
        position.winner, position.agenda = player.color, ()
        play.events.append(events.GameWon(player.color))
    elif by != "home":
        player.picks += 1
        play.events.append(events.PickEarned(player.color, "cube"))


def relocations(position: Position, player: Player) -> list[Relocate]:
    return [
        Relocate(owner.color, origin, planet.square)
        for owner in position.players
        if owner is not player
        for planet in open_planets(position, owner)
        for origin in dict.fromkeys(owner.cubes)
    ]


def relocate(play: Play, order: Relocate) -> None:
    opponents = [player.color for player in play.position.players if player is not play.player]
    if order.owner not in opponents:
        raise Refusal("not_an_opponent", f"the cube must be an opponent's: {listed(opponents)}")
    owner = play.position.player(order.owner)
    if order.origin not in owner.cubes:
        hint = f"; its cubes are on {listed(dict.fromkeys(owner.cubes), 'and')}" if owner.cubes else ""
        raise Refusal("no_cube_there", f"{owner.color} has no cube on {order.origin}{hint}")
    _require_site(play, owner, order.to, open_planets(play.position, owner))
    index = owner.cubes.index(order.origin)
    owner.cubes = (*owner.cubes[:index], *owner.cubes[index + 1 :], order.to)
    play.events.append(events.CubeRelocated(play.player.color, owner.color, order.origin, order.to))


def _cube_site(play: Play, square: Square) -> Planet:
    return _require_site(play, play.player, square, cube_sites(play.position, play.player))


def _require_site(play: Play, owner: Player, square: Square, sites: list[Planet]) -> Planet:
    planet = play.position.board.planets.get(square)
    if planet and planet in sites:
        return planet
    hint = f"; the cube may go on {listed(site.square for site in sites)}" if sites else ""
    if planet is None:
        raise Refusal("no_such_planet", f"{square} is not a planet{hint}")
    if not free_slots(play.position, planet):
        raise Refusal("planet_full", f"{square} has no free slot{hint}")
    who = "you already have" if owner is play.player else f"{owner.color} already has"
    raise Refusal("already_has_cube", f"{who} a cube on {square}{hint}")
