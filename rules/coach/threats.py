"""What the other players could do in their next turns."""

from rules import orders
from rules.bots.outcomes import as_turn_begun
from rules.bots.winning import WinSearch
from rules.decisions import Combat
from rules.engine import legal_orders
from rules.names import Color
from rules.odds import attacker_odds, combat_for
from rules.position import Position
from rules.squares import BIT, Region

_PLAYS = 2500


def chance_next_turn(position: Position, color: Color) -> float:
    """The best chance that a search finds of this player winning, if their turn began now."""
    if position.winner:
        return float(position.winner == color)
    return WinSearch(color).run(as_turn_begun(position, color), _PLAYS).chance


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
