"""What an order can lead to, and how likely each result is. The engine plays them all, on loaded dice."""

from msgspec import Struct
from msgspec.structs import replace

from rules import decisions, orders
from rules.bots.reflexes import DANGEROUS_ABOVE, expected_answer
from rules.dice_outcomes import LoadedDice, throws
from rules.engine import apply, start_turn
from rules.events import TurnBegan
from rules.names import Color
from rules.odds import attacker_odds, combat_for
from rules.orders import Order
from rules.position import Position


class Outcome(Struct, gc=False):
    odds: float
    position: Position
    certain: bool
    """Nothing was rolled, drawn or left to another player, so a plan can go on from here."""
    turn_over: bool


def outcomes(position: Position, order: Order, color: Color) -> list[Outcome]:
    """Each is played on to `color`'s next real choice, or to the end of the turn."""
    if not isinstance(order, orders.Attack | orders.Strike):
        return [_play(position, order, color, odds, dice) for odds, dice in throws(position, order)]
    if meets_dangerous(position, order) and attacker_odds(position, combat_for(position, order)) > DANGEROUS_ABOVE:
        return [_play(position, order, color, 1, ())]
    results = [_play(position, order, color, odds, dice) for odds, dice in throws(position, order)]
    return [replace(result, certain=False) for result in results]


def meets_dangerous(position: Position, order: orders.Attack | orders.Strike) -> bool:
    enemy = position.ship_at(order.target)
    return enemy is not None and "dangerous" in enemy[0].cards


def _play(position: Position, order: Order, color: Color, odds: float, dice: tuple[int, ...]) -> Outcome:
    chance, certain = LoadedDice(dice), True
    while True:
        applied = apply(position, order, chance)
        after, asking = applied.position, applied.position.asking
        if position.asking or isinstance(order, orders.End):
            for event in applied.events:
                if isinstance(event, TurnBegan) and not (event.momentum and event.player == color):
                    return Outcome(odds, as_turn_ended(position, after), False, True)
        if asking is None or after.winner:
            return Outcome(odds, after, certain and not chance.used and after.turn == color, after.turn != color)
        if isinstance(asking, decisions.RerollDecision):
            # The odds already allow for re-rolls.
            order = orders.Decline()
        elif asking.player == color and not isinstance(asking, _BY_REFLEX):
            return Outcome(odds, after, certain and not chance.used, False)
        elif isinstance(asking, decisions.CardDecision | decisions.PlaceDecision):
            return Outcome(odds, after, False, True)
        else:
            order = expected_answer(after, asking)
        position, certain = after, False


def as_turn_begun(position: Position, color: Color) -> Position:
    """The position if this player's turn began now."""
    theirs = position.copy()
    theirs.turn, theirs.asking = color, None
    return start_turn(theirs)[0]


def as_turn_ended(before: Position, after: Position) -> Position:
    """Positions are judged as a turn ends, so this takes back the start of the next. It changes `after`."""
    after.player(after.turn).research = before.player(after.turn).research
    after.turn, after.actions = before.turn, 0
    return after


_BY_REFLEX = (decisions.DiscardDecision, decisions.ReorganizeDecision, decisions.DangerousDecision)
