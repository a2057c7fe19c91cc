from rules import orders
from rules.engine.cubes import CONSTRUCT_COST
from rules.engine.deployment import deploy_cost
from rules.position import Position


def action_cost(position: Position, order: orders.Order) -> int:
    """The actions that a legal order takes, with its player's cards. `end` takes none, and gives up what is left."""
    match order:
        case orders.Move(using=None) | orders.Attack(using=None) | orders.Transport(using=None):
            return 1
        case orders.Reconfigure(free=False) | orders.Research() | orders.Nomadic():
            return 1
        case orders.Deploy():
            return deploy_cost(position.player(position.turn).cards)
        case orders.Construct():
            return CONSTRUCT_COST
    return 0
