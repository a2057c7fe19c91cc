"""What command cards are worth, alone and together, in the units of `weights`."""

from functools import lru_cache
from itertools import combinations

from rules.bots.weights import CARDS
from rules.cards import HAND_LIMIT, Command

# Judged from the rules: any one pair is held too seldom in self-play to be fitted.
PAIRS: dict[tuple[Command, Command], float] = {
    ("agile", "energetic"): -0.05,
    ("arrogant", "eager"): 0.1,
    ("brilliant", "precocious"): 0.25,
    ("brilliant", "tyrannical"): 0.3,
    ("cerebral", "precocious"): 0.2,
    ("cerebral", "ravenous"): 0.1,
    ("cerebral", "tyrannical"): 0.25,
    ("clever", "conformist"): 0.1,
    ("clever", "resourceful"): 0.15,
    ("clever", "scrappy"): -0.15,
    ("conformist", "flexible"): 0.1,
    ("cruel", "stubborn"): 0.15,
    ("curious", "plundering"): -0.15,
    ("curious", "ravenous"): -0.15,
    ("curious", "warlike"): -0.15,
    ("dangerous", "eager"): 0.15,
    ("dangerous", "stubborn"): -0.15,
    ("eager", "resourceful"): 0.3,
    ("eager", "stealthy"): 0.3,
    ("energetic", "warlike"): 0.1,
    ("ferocious", "ravenous"): 0.1,
    ("ferocious", "stubborn"): 0.15,
    ("flexible", "intelligent"): -0.1,
    ("plundering", "precocious"): 0.2,
    ("plundering", "tyrannical"): 0.15,
    ("rational", "relentless"): -0.25,
    ("rational", "scrappy"): -0.15,
    ("ravenous", "righteous"): 0.3,
    ("ravenous", "stubborn"): 0.15,
    ("ravenous", "warlike"): 0.15,
    ("resourceful", "stealthy"): 0.2,
    ("righteous", "tyrannical"): 0.15,
    ("strategic", "stubborn"): 0.15,
}


@lru_cache(maxsize=1024)
def worth(hand: tuple[Command, ...]) -> float:
    cards = sorted(hand)
    return sum(CARDS[card] for card in cards) + sum(PAIRS.get(pair, 0) for pair in combinations(cards, 2))


def least_missed(hand: tuple[Command, ...]) -> Command:
    return max(hand, key=lambda card: worth(without(hand, card)))


def without(hand: tuple[Command, ...], card: Command) -> tuple[Command, ...]:
    return tuple(held for held in hand if held != card)


@lru_cache(maxsize=512)
def gain(hand: tuple[Command, ...], card: Command) -> float:
    """What taking a card adds, less the card that must go to make room."""
    kept = [hand] if len(hand) < HAND_LIMIT else [without(hand, held) for held in hand]
    return max(worth((*rest, card)) for rest in kept) - worth(hand)
