"""What the other players could do in their next turns."""

from typing import NamedTuple

from rules import orders
from rules.bots.outcomes import as_turn_begun, outcomes
from rules.bots.winning import WinSearch
from rules.decisions import Combat
from rules.engine import legal_orders
from rules.names import Color, Square
from rules.odds import attacker_odds, combat_for
from rules.position import Position
from rules.squares import BIT, Region

_PLAYS = 2500


class Win(NamedTuple):
    chance: float = 0
    planet: Square | None = None
    """Where the last cube would be constructed, if no roll comes before it."""


def search_for_a_win(begun: Position, color: Color) -> WinSearch:
    search = WinSearch(color)
    search.run(begun, _PLAYS)
    return search


def win_next_turn(position: Position, color: Color) -> Win:
    """The best try at winning that a search finds for this player, if their turn began now."""
    if position.winner:
        return Win(float(position.winner == color))
    position = as_turn_begun(position, color)
    search = search_for_a_win(position, color)
    chance = search.known(position).chance
    while order := search.known(position).order:
        result = outcomes(position, order, color)[0]
        if result.position.winner and isinstance(order, orders.Construct):
            return Win(chance, order.planet)
        if not result.certain:
            break
        position = result.position
    return Win(chance)


def best_attack_on(position: Position, color: Color, region: Region) -> tuple[float, Combat | None]:
    """On a ship of this player's in the region, by a rival who makes no preparation."""
    region &= position.player(color).squares()
    best: tuple[float, Combat | None] = 0, None
    for rival in position.players_from(color)[1:]:
        theirs = as_turn_begun(position, rival.color)
        for order in () if rival.retired else legal_orders(theirs):
            if isinstance(order, orders.Attack | orders.Strike) and BIT[order.target] & region:
                combat = combat_for(theirs, order)
                if (odds := float(attacker_odds(theirs, combat))) > best[0]:
                    best = odds, combat
    return best
