"""A player's sorties, with what their cards and flagships add."""

from rules.bots.chart import Chart, Sortie, sortie, surroundings
from rules.engine.commands import nomadic_region
from rules.engine.deployment import deploy_cost, deploy_region
from rules.position import Player, Position
from rules.squares import BIT, Region, next_to, reach, surrounding


def sorties_of(chart: Chart, position: Position, player: Player, occupied: Region) -> tuple[Sortie, ...]:
    """One for each ship, in the fleet's order."""
    cards = player.cards
    agile, ingenious, nomadic = "agile" in cards, "ingenious" in cards, "nomadic" in cards
    flagship = 0
    for ship in player.ships:
        if ship.number == 2 and ship.at:
            flagship = BIT[ship.at]
    alongside = flagship and surrounding(flagship) ^ flagship

    sorties = []
    for ship in player.ships:
        cost, jumps, drops = None, 0, 0
        if ship.at:
            start = BIT[ship.at]
            if nomadic:
                jumps = nomadic_region(position, ship.at)
            if start & alongside:
                empty = chart.open ^ occupied | start
                drops = surrounding(reach(flagship, empty, 2 + agile, next_to)) & empty
        else:
            start, cost = deploy_region(position, player), deploy_cost(player)
        blockers = occupied & surroundings(chart, start, ship.number, agile)
        sorties.append(sortie(chart, start, ship.number, agile, blockers, cost, ingenious, jumps, drops))
    return tuple(sorties)
