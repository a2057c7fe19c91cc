"""Dice that anyone can check. docs/dice.md gives the derivation, with test vectors."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from itertools import count

from rules.cards import Card


def commitment(seed: str) -> str:
    """What a game publishes of its seed until the end."""
    return hashlib.sha256(seed.encode()).hexdigest()


def dice_key(seed: str, entropy: Iterable[str]) -> bytes:
    """Mix the seed with each seat's entropy. Hashing each part first keeps their boundaries unambiguous."""
    return hashlib.sha256(b"".join(hashlib.sha256(part.encode()).digest() for part in (seed, *entropy))).digest()


def below(key: bytes, label: str, bound: int) -> int:
    """A number from 0 to `bound` - 1. Bytes from the uneven top of the range are passed over, so there is no bias."""
    even = 256 - 256 % bound
    blocks = (hmac.digest(key, f"{label}:{block}".encode(), "sha256") for block in count())
    return next(byte % bound for block in blocks for byte in block if byte < even)


class FairDice:
    """Rolls and draws by number, counting on from those already made."""

    def __init__(self, key: bytes, rolls: int = 0, draws: int = 0) -> None:
        self._key = key
        self._rolls = count(rolls)
        self._draws = count(draws)

    def roll(self) -> int:
        return 1 + below(self._key, f"roll:{next(self._rolls)}", 6)

    def draw(self, deck: Sequence[Card]) -> Card:
        return sorted(deck)[below(self._key, f"draw:{next(self._draws)}", len(deck))]


class ReseededDice:
    """A whole game's rolls and draws, where each key takes over once so many of each have been made."""

    def __init__(self, keys: Iterable[tuple[bytes, int, int]]) -> None:
        self._sources = [(FairDice(key, rolls, draws), rolls, draws) for key, rolls, draws in keys]
        self._rolls = count()
        self._draws = count()

    def roll(self) -> int:
        number = next(self._rolls)
        return next(dice for dice, first, _ in reversed(self._sources) if first <= number).roll()

    def draw(self, deck: Sequence[Card]) -> Card:
        number = next(self._draws)
        return next(dice for dice, _, first in reversed(self._sources) if first <= number).draw(deck)
