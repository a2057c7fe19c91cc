"""Answers about what each rival could attack or build, if their turn began now, and how to prevent it."""

from games.answers.cubes import ways_to_build
from games.answers.manual import Told
from games.answers.prospects import Prospects
from games.reader.mentions import Mentions
from games.words import coaching
from games.words.phrases import Names, called, percent, series
from rules.engine.cubes import ready_planets, ships_in
from rules.names import Color
from rules.orders import Order
from rules.position import Position

_ONE_STEP_ONLY = "Those are the attacks from where ships stand. A swap, a lift or a roll first could open others."


def about_threats(position: Position, color: Color, names: Names, mentions: Mentions) -> Told:
    told = [] if mentions.ships else coaching.threats(position, color, names)
    rivals = [each for each in position.players_from(color)[1:] if not each.retired]
    for rival in sorted(rivals, key=lambda each: each.color not in mentions.players):
        told.append(_threats_of(Prospects(position, rival.color, names, Mentions()), color))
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


def _threats_of(rival: Prospects, victim: Color) -> str:
    name, fleet = called(rival.player.color, rival.names), rival.position.player(victim).ships
    worst = {order.target: odds for odds, order in reversed(rival.attacks())}
    hits = [
        f"your {ship.id} on {ship.at} (their chance is {percent(worst[ship.at])})" for ship in fleet if ship.at in worst
    ]
    attack = f"could attack {series(hits, 'or')}" if hits else "has no ship in range of yours"
    planets = series(ways_to_build(rival), "or")
    build = f"could construct on {planets}" if planets else "is more than one move from constructing"
    told = f"{name} {attack}, and {build}."
    for planet in ready_planets(rival.position, rival.player.color)[:1]:
        ships = ships_in(rival.player, rival.position.board.planets[planet].orbit)
        told += f" Destroying the ship on {series((str(ship.at) for ship in ships), 'or')} would spoil that sum."
    return told
