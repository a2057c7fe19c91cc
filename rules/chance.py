"""The one way in which luck enters a game."""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import Protocol

from rules.cards import Card
from rules.names import FACES
from rules.refusal import Refusal

NEEDS_CHANCE = ("needs_die", "needs_draw")


class Chance(Protocol):
    def roll(self) -> int: ...

    def draw(self, deck: Sequence[Card]) -> Card: ...


class RandomChance:
    """Luck from a generator, for bots and tests."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def roll(self) -> int:
        return self.random.choice(FACES)

    def draw(self, deck: Sequence[Card]) -> Card:
        return self.random.choice(deck)


class ScriptedChance:
    """Luck given in advance. With none given, it refuses the first order that needs any."""

    def __init__(self, dice: Iterable[int] = (), draws: Iterable[Card] = ()) -> None:
        self.dice = deque(dice)
        self.draws = deque(draws)

    def roll(self) -> int:
        if not self.dice:
            raise Refusal("needs_die", "it needs a die roll, and `dice` has none left")
        return self.dice.popleft()

    def draw(self, deck: Sequence[Card]) -> Card:
        if not self.draws:
            raise Refusal("needs_draw", "it needs a card to be drawn, and `draws` has none left")
        if self.draws[0] not in deck:
            raise Refusal("not_in_deck", f"the next of `draws`, {self.draws[0]}, is not in the deck being drawn from")
        return self.draws.popleft()


class RecordedChance:
    """Notes what another source gives."""

    def __init__(self, source: Chance) -> None:
        self.source = source
        self.dice: list[int] = []
        self.draws: list[Card] = []

    def roll(self) -> int:
        self.dice.append(self.source.roll())
        return self.dice[-1]

    def draw(self, deck: Sequence[Card]) -> Card:
        self.draws.append(self.source.draw(deck))
        return self.draws[-1]
