"""What a choice cost, by what could be known when it was made. Nothing here is told how the dice fell."""

from collections.abc import Sequence

from rules.bots.outcomes import outcomes
from rules.bots.quick_search import QuickSearch
from rules.chance import ScriptedChance
from rules.coach import Coach
from rules.engine import apply
from rules.events import CombatBegan, Event, ShipMoved
from rules.odds import combat_for
from rules.orders import Attack, Order, Strike
from rules.position import Position
from rules.refusal import Refusal

_POSITIONS_AT_A_GLANCE, _POSITIONS_AFTER_A_GLANCE, _POSITIONS_TO_COMPARE = 350, 100, 300


def cost_of(coach: Coach, played: Sequence[Order], least: float) -> float:
    """How much more chance of winning the coach's first choice keeps. A cost that is plainly below `least` is 0."""
    # A search of its own leaves the coach's as it would have been in the game, so that it gives the same advice.
    search = QuickSearch(coach.color, replies=True)
    glanced = _worth(search, coach.position, played, _POSITIONS_AFTER_A_GLANCE)
    if coach.look(_POSITIONS_AT_A_GLANCE) - glanced < least / 2 or coach.advice[0].begins_with(played):
        return 0
    return max(0, coach.advice[0].value - _worth(search, coach.position, played, _POSITIONS_TO_COMPARE))


def _worth(search: QuickSearch, position: Position, line: Sequence[Order], positions: int) -> float:
    for order in line[:-1]:
        position = apply(position, order, ScriptedChance()).position
    worth = 0.0
    for outcome in outcomes(position, line[-1], search.color):
        node = search.node_at(outcome.position, turn_over=outcome.turn_over)
        search.deepen(node, int(outcome.odds * positions))
        worth += outcome.odds * node.value
    return worth


def up_to_the_roll(position: Position, line: Sequence[Order], dice: Sequence[int] = ()) -> tuple[Position, list[Event]]:
    """What a line does, to draw it. It stops at an attack, about to be fought, or where these dice run out."""
    happened, chance = list[Event](), ScriptedChance(dice)
    for order in line:
        if isinstance(order, Attack | Strike):
            combat, position = combat_for(position, order), position.copy()
            ship = position.player(position.turn).ship(order.ship)
            if ship.at and ship.at != combat.attacker.at:
                happened.append(ShipMoved(position.turn, ship.id, ship.at, combat.attacker.at, "approach"))
            ship.at = combat.attacker.at
            happened.append(CombatBegan(combat, strike=isinstance(order, Strike)))
            break
        try:
            applied = apply(position, order, chance)
        except Refusal:
            break
        position = applied.position
        happened += applied.events
    return position, happened
