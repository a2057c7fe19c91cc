"""The rules in motion. `apply` plays one order, and `legal_orders` lists those that it would accept."""

from rules.engine.legal import legal_orders
from rules.engine.transition import Applied, apply, new_game, set_retired, start_turn

__all__ = ["Applied", "apply", "legal_orders", "new_game", "set_retired", "start_turn"]
