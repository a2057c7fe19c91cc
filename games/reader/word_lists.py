"""The lists and weights of words in `grammar/vocabulary.toml`, which serve guesses."""

from functools import cache

from games.reader.forms import VOCABULARY
from rules.cards import COPIES
from rules.names import SHIP_NAMES
from rules.squares import BIT

# A word that weighs this much names something, or gives an order.
TELLING = 0.35
_WEIGHTS = {
    **dict.fromkeys((*COPIES, *BIT), 0.9),
    **dict.fromkeys(SHIP_NAMES.values(), 0.35),
    **{word: float(weight) for weight, words in VOCABULARY["weights"].items() for word in words.split()},
}


def weight_of(word: str) -> float:
    """How much it looks like part of an order."""
    return _WEIGHTS.get(word, 0)


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(VOCABULARY[name].split())
