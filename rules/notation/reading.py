"""Reading one order. A near miss is named, and never guessed at."""

import re
import unicodedata
from collections.abc import Callable, Collection
from typing import Any

from rules import orders
from rules.cards import COMMANDS, COPIES
from rules.instructions import Undo
from rules.names import COLORS
from rules.notation.words import nearest, words_of
from rules.orders import Order
from rules.refusal import Refusal, RefusalCode, listed
from rules.squares import BIT

ALIASES = {"build": "construct", "done": "end", "stay": "retreat", "reorganise": "reorganize"}
_ASKED_CARDS = ("dangerous", "cruel", "relentless", "scrappy")


class _Words:
    """What follows an order's first word, taken piece by piece."""

    def __init__(self, words: list[str], example: str) -> None:
        self.left = words
        self.example = example
        self.keywords: list[str] = []

    def ship(self) -> str:
        word = self._next("a ship's letter")
        if re.fullmatch("[a-e]", word):
            return word.upper()
        if re.fullmatch("[rbgy][a-e]", word):
            # The colour may be an opponent's, and here it is not known whose order this is.
            label, letter = word[0] + word[1].upper(), word[1].upper()
            advice = f'write your own ship as "{letter}", and an enemy as its square'
            raise Refusal("malformed_order", f'"{label}" is a label on the board; {advice}')
        return word if word in BIT else self._wrong(word, "a ship's letter or square")

    def ships(self) -> tuple[str, ...]:
        if self.has("none"):
            return ()
        return (self.ship(), *(self.ship() for _ in self.left[:4]))

    def square(self, what: str = "a square") -> str:
        word = self._next(what)
        return word if word in BIT else self._wrong(word, what)

    def number(self) -> int:
        word = self._next("a number")
        return int(word if re.fullmatch("[1-6]", word) else self._wrong(word, "a number from 1 to 6"))

    def one_of(self, choices: Collection[str], what: str) -> Any:
        word = self._next(what)
        self.keywords += choices
        return word if word in choices else self._wrong(word, what)

    def has(self, keyword: str) -> bool:
        """Take the keyword if it comes next."""
        self.keywords.append(keyword)
        found = self.left[:1] == [keyword]
        del self.left[:found]
        return found

    def skip(self, keyword: str) -> "_Words":
        self.has(keyword)
        return self

    def using(self, *cards: str) -> Any:
        self.keywords += cards
        if self.has("using") or (self.left and self.left[0] in cards):
            return self.one_of(cards, listed(cards))
        return None

    def finish(self) -> None:
        if not self.left:
            return
        word = self.left[0]
        if word in GRAMMAR or word in ALIASES:
            raise Refusal("malformed_order", f'"{word}" begins another order; put a new line or ";" before it')
        self._refuse(word, f'"{word[:40]}" does not belong in this order')

    def _next(self, what: str) -> str:
        if not self.left:
            raise Refusal("malformed_order", f'{what} is missing; write it like "{self.example}"')
        return self.left.pop(0)

    def _wrong(self, word: str, what: str) -> str:
        return self._refuse(word, f'"{word[:40]}" is not {what}')

    def _refuse(self, word: str, cause: str) -> str:
        if foreign := _foreign_letter(word):
            raise Refusal("malformed_order", f"{cause}; {foreign}")
        if word not in self.keywords and (meant := nearest(word, self.keywords)):
            raise Refusal("unknown_word", f"{cause}; did you mean {meant}?")
        raise Refusal("malformed_order", f'{cause}; write it like "{self.example}"')


def _foreign_letter(word: str) -> str | None:
    """Some look just like Latin letters, so a refusal that only quoted the word would show nothing wrong."""
    for letter in word[:40]:
        if (alphabet := unicodedata.name(letter, "").partition(" ")[0]) in ("CYRILLIC", "GREEK"):
            return f'its "{letter}" is a {alphabet.title()} letter, and orders are typed in Latin letters'
    return None


def _attack(words: _Words) -> orders.Attack:
    ship = words.ship()
    approach = words.square("the square to attack from") if words.has("from") else None
    target = words.square("the enemy's square")
    if approach is None and words.has("from"):
        approach = words.square("the square to attack from")
    return orders.Attack(ship, target, approach, words.using("tactical"))


def _transport(words: _Words) -> orders.Transport:
    ship, passenger, to = words.ship(), words.ship(), words.square()
    drop = words.skip("drop").square("a square to drop the passenger on")
    return orders.Transport(ship, passenger, to, drop, words.using("curious", "tactical"))


def _take(words: _Words) -> orders.Take:
    card = words.one_of(COPIES, "a card")
    return orders.Take(card, words.one_of(COMMANDS, "a command card") if words.has("drop") else None)


def _use(words: _Words) -> orders.Use:
    card = words.left[0] if words.left else ""
    if card in _CARD_ORDERS:
        raise Refusal("malformed_order", f'{card.title()} needs no "use"; write it like "{_CARD_ORDERS[card]}"')
    return orders.Use(words.one_of(_ASKED_CARDS, listed(_ASKED_CARDS)))


def _end(words: _Words) -> orders.End:
    words.skip("my").skip("turn")
    return orders.End()


# Each order's first word, an example of it, and how to read the rest.
GRAMMAR: dict[str, tuple[str, Callable[[_Words], Order | Undo]]] = {
    "keep": ("keep", lambda _: orders.Keep()),
    "reroll": ("reroll", lambda _: orders.Reroll()),
    "home": ("home b2", lambda w: orders.Home(w.square("a planet's square"))),
    "place": ("place A b1", lambda w: orders.Place(w.ship(), None if w.skip("in").has("scrapyard") else w.square())),
    "move": ("move A c3", lambda w: orders.Move(w.skip("from").ship(), w.square(), w.using("curious", "tactical"))),
    "attack": ("attack A d4 from d3", _attack),
    "reconfigure": ("reconfigure A", lambda w: orders.Reconfigure(w.ship(), w.skip("for").has("free"))),
    "deploy": ("deploy A b1", lambda w: orders.Deploy(w.ship(), w.square())),
    "construct": ("construct e5", lambda w: orders.Construct(w.square("a planet's square"))),
    "research": ("research", lambda _: orders.Research()),
    "end": ("end", _end),
    "strike": ("strike A d4", lambda w: orders.Strike(w.ship(), w.square("the enemy's square"))),
    "transport": ("transport A B to c3 drop c4", _transport),
    "warp": ("warp A B", lambda w: orders.Warp(w.ship(), w.ship())),
    "modify": ("modify A 3", lambda w: orders.Modify(w.ship(), w.number())),
    "cerebral": ("cerebral", lambda _: orders.Cerebral()),
    "tyrannical": ("tyrannical", lambda _: orders.Tyrannical()),
    "flexible": ("flexible A 4", lambda w: orders.Flexible(w.ship(), w.number())),
    "resourceful": ("resourceful A", lambda w: orders.Resourceful(w.ship())),
    "nomadic": ("nomadic A e4", lambda w: orders.Nomadic(w.ship(), w.square())),
    "use": ("use cruel", _use),
    "decline": ("decline", lambda _: orders.Decline()),
    "choose": ("choose 4", lambda w: orders.Choose(w.number())),
    "advance": ("advance", lambda _: orders.Advance()),
    "retreat": ("retreat", lambda _: orders.Retreat()),
    "infamy": ("infamy e5", lambda w: orders.Infamy(w.square("a planet's square"))),
    "take": ("take agile", _take),
    "refresh": ("refresh", lambda _: orders.Refresh()),
    "discard": ("discard cruel", lambda w: orders.Discard(w.one_of(COMMANDS, "a command card"))),
    "relocate": (
        "relocate blue e5 h8",
        lambda w: orders.Relocate(w.one_of(COLORS, "a colour"), w.skip("from").square(), w.square()),
    ),
    "reorganize": ("reorganize A C", lambda w: orders.Reorganize(w.ships())),
    "undo": ("undo", lambda w: Undo(w.has("last"))),
}
_CARD_ORDERS = {card: GRAMMAR[card][0] for card in GRAMMAR if card in COMMANDS} | {
    card: f"move A c3 using {card}" for card in ("curious", "tactical")
}


def read_order(text: str) -> Order | Undo:
    """Raises a `Refusal` if the text is not an order. Whether it is legal is for the engine to say."""
    first, *rest = words_of(text) or [""]
    if (first, rest) == ("re", ["roll"]):
        return orders.Reroll()
    rolled = rest[1:] if (first, rest[:1]) == ("re", ["roll"]) else rest if first in ("roll", "reroll") else []
    if len(rolled) == 1 and re.fullmatch("[a-e]", rolled[0]):
        code: RefusalCode = "malformed_order" if first == "reroll" else "unknown_word"
        raise Refusal(code, f"that is not how one ship is rolled; did you mean reconfigure {rolled[0].upper()}?")
    if first == "resign":
        raise Refusal("unknown_word", '"resign" is not an order; a resignation is sent on its own, apart from orders')
    if rest and first.rstrip(".!") != first and first.rstrip(".!") in (*GRAMMAR, *ALIASES):
        raise Refusal("unknown_word", f'"{first[:40]}" is not an order; put a new line or ";" between orders')
    verb = ALIASES.get(first, first)
    if verb not in GRAMMAR:
        meant = nearest(first, [*GRAMMAR, *ALIASES])
        hint = f"did you mean {meant}?" if meant else 'orders are like "move A c3", "research" and "end"'
        raise Refusal("unknown_word", f'"{first[:40] or text[:40]}" is not an order; {_foreign_letter(first) or hint}')
    example, read = GRAMMAR[verb]
    words = _Words(rest, example)
    order = read(words)
    words.finish()
    return order
