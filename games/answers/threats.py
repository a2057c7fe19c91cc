"""Answers about what each rival could attack or build, if their turn began now, and how to prevent it."""

from games.answers.cubes import the_sum, ways_to_build
from games.answers.holdings import fits
from games.answers.manual import Told
from games.answers.prospects import Prospects
from games.reader.mentions import Mentions
from games.words.phrases import Names, called, percent, series
from rules.cards import kills_to_a_cube
from rules.engine.cubes import ready_planets, ships_in
from rules.names import Color
from rules.orders import Order
from rules.position import Position, Ship

_ONE_STEP_ONLY = "That counts one order. A move before a free strike, a deploy, a swap or a roll could open others."


def about_threats(position: Position, color: Color, names: Names, mentions: Mentions) -> Told:
    """The rivals who were named come first, and their attacks before their cubes if a fight was asked about."""
    colors = [each.color for each in position.players_from(color)[1:] if not each.retired]
    rivals = [Prospects(position, each, names, Mentions()) for each in colors]
    rivals.sort(key=lambda each: each.player.color not in mentions.players)
    named = Prospects(position, color, names, mentions).own_ships()
    attacks = [_attacks_of(each, position.player(color).ships, named, mentions) for each in rivals]
    building = [_sum_of(each) or _next_cube_of(each) for each in rivals]
    if "cube" in mentions.angles:
        told = [*building, *attacks]
    elif mentions.ships or "fight" in mentions.angles:
        told = [*attacks, *building]
    else:
        told = [each for both in zip(building, attacks, strict=True) for each in both]
    return Told("What the others could do", " ".join([*told, _ONE_STEP_ONLY]), shows_board=True)


def about_spoiling(ahead: Prospects, rivals: list[Color]) -> Told | None:
    """Which of the asker's attacks would spoil a sum that a rival has ready. None if no rival has one."""
    position, told = ahead.position, []
    offers: list[list[Order]] = []
    for rival in map(position.player, rivals):
        for planet in ready_planets(position, rival.color):
            squares = [str(ship.at) for ship in ships_in(rival, position.board.planets[planet].orbit)]
            spoiling = [(odds, order) for odds, order in ahead.attacks() if order.target in squares][:1]
            how = ahead.odds_of(spoiling) or "None of your ships can attack there as it stands."
            name = called(rival.color, ahead.names)
            told.append(f"Destroying the ship on {series(squares, 'or')} would spoil {name}'s sum for {planet}. {how}")
            offers += [[order] for _, order in spoiling]
    return ahead.told("How to stop that cube", " ".join(told), offers) if told else None


def _attacks_of(rival: Prospects, fleet: list[Ship], named: list[Ship], mentions: Mentions) -> str:
    """On each ship, the one with the best odds. If one of the rival's own was named, only its attacks count."""
    name, letters = called(rival.player.color, rival.names), {ship.at: ship.id for ship in named or fleet}
    theirs = [each for each in mentions.ships if each.owner == rival.player.color]
    attackers = [ship.id for ship in rival.player.ships if any(fits(each, ship) for each in theirs)]
    hits: dict[str, str] = {}
    for odds, order in rival.attacks():
        if order.target in letters and (order.ship in attackers or not attackers):
            hits.setdefault(
                order.target,
                f"your {letters[order.target]} on {order.target} with {order.ship} ({percent(odds)} to win)",
            )
    if not hits:
        verb = "are" if len(attackers) > 1 else "is"
        has_none = f"{name}'s {series(attackers)} {verb} not" if attackers else f"{name} has no ship"
        return f"{has_none} in range of {f'your {series(ship.id for ship in named)}' if named else 'yours'}."
    return f"{name} could attack {series(hits.values(), 'or')}."


def _sum_of(rival: Prospects) -> str:
    """It is empty unless their ships are in place."""
    player = rival.player
    for square in ready_planets(rival.position, player.color)[:1]:
        made = the_sum(player, rival.position.board.planets[square])
        name = called(player.color, rival.names)
        return f"{name}'s {made}, so they can construct there next turn. Destroying one would spoil that sum."
    return ""


def _next_cube_of(rival: Prospects) -> str:
    player, planets = rival.player, series(ways_to_build(rival), "or")
    told = f"could construct on {planets}" if planets else "is more than one move from constructing"
    by_a_kill = ", and one kill would place a cube" if kills_to_a_cube(player.dominance, player.cards) == 1 else ""
    return f"{called(player.color, rival.names)} {told}{by_a_kill}."
