"""What the other players could do in their next turns."""

from typing import NamedTuple

from rules import orders
from rules.bots.outcomes import Outcome, as_turn_begun, outcomes
from rules.bots.win_bounds import ways_to_win
from rules.bots.winning import WinSearch
from rules.coach.sure_cubes import sure_cubes
from rules.decisions import Combat
from rules.engine import legal_orders
from rules.names import Color, Square
from rules.odds import attacker_odds, combat_for
from rules.orders import Order
from rules.position import Position
from rules.squares import BIT, Region

_PLAYS, _PLAYS_AFTER_A_CUBE = 2500, 500


class Step(NamedTuple):
    before: Position
    order: Order
    outcome: Outcome


class Win(NamedTuple):
    chance: float = 0
    steps: tuple[Step, ...] = ()
    """The best try, with each roll going the player's way."""

    @property
    def planet(self) -> Square | None:
        """Where the last cube would be constructed, if no roll comes before it."""
        last = self.steps[-1].order if self.steps else None
        is_sure = all(step.outcome.certain for step in self.steps)
        return last.planet if is_sure and isinstance(last, orders.Construct) else None


def win_next_turn(position: Position, color: Color) -> Win:
    """The best try at winning that a search finds for this player, if their turn began now."""
    if position.winner:
        return Win(float(position.winner == color))
    position, search, steps = as_turn_begun(position, color), WinSearch(color), []
    for line in sure_cubes(position) if ways_to_win(position) else ():
        search.follow(position, line, _PLAYS_AFTER_A_CUBE)
    chance = search.run(position, _PLAYS).chance

    def promise(result: Outcome) -> float:
        if result.position.winner or result.turn_over:
            return float(result.position.winner == color)
        return search.known(result.position).chance

    while not position.winner and (order := search.known(position).order):
        steps.append(Step(position, order, max(outcomes(position, order, color), key=promise)))
        position = steps[-1].outcome.position
    return Win(chance, tuple(steps))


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
