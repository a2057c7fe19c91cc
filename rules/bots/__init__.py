"""Computer players. They see a position and nothing else, and the same position always gets the same orders."""

from typing import Literal, get_args

from rules.bots.baselines import greedy
from rules.orders import Order, Refresh, Take
from rules.position import Position

Level = Literal["cadet", "captain", "admiral"]
LEVELS: tuple[Level, ...] = get_args(Level)


def plan(level: Level, position: Position, *, autopilot: bool = False) -> list[Order]:
    """Orders for whoever is waited on, up to the first that rolls, draws or passes play."""
    orders = greedy(position)
    if autopilot and isinstance(orders[0], Take) and orders[0].drop:
        return [Refresh()]
    return orders
