"""Orders in a player's own words, understood by matching them with the legal orders. It is deterministic."""

from games.matching.interpretation import Interpretation, interpret
from games.matching.scenes import Scene
from games.matching.set_up import interpret_ahead
from games.matching.tokens import WRAPPED, has_verb, hesitates, means_something, misspelt

__all__ = [
    "WRAPPED",
    "Interpretation",
    "Scene",
    "has_verb",
    "hesitates",
    "interpret",
    "interpret_ahead",
    "means_something",
    "misspelt",
]
