"""The ways in which an order's dice and cards can fall.

`throws` has one for each result that a player would plan for, and serves the bots, plans and the reader.
`every_outcome` leaves out nothing, and serves the puzzles and the reckoning of luck.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from rules import decisions, orders
from rules.cards import Card
from rules.engine import Applied, apply
from rules.events import TieRolled
from rules.names import FACES
from rules.odds import attacker_odds, combat_for
from rules.orders import Order
from rules.position import Position

Given = tuple[int | Card, ...]

MIDDLING_FACE = 3
_DULL_CARDS: tuple[Card, ...] = ("nomadic", "dangerous", "reorganization", "relocation", "sabotage")
# The attacker's roll and the defender's.
_WINNING_ROLLS, _LOSING_ROLLS = (1, 6), (6, 1)


class Throw(NamedTuple):
    """Dice that bring about one result of an order."""

    odds: float
    dice: tuple[int, ...]


_NO_THROW = (Throw(1, ()),)
_THROWING = frozenset(
    (orders.Attack, orders.Strike, orders.Decline, orders.Use, orders.Reconfigure, orders.Resourceful, orders.Take)
)


class LoadedDice:
    """Never a game's own. It gives these dice, and then a spare face and its opposite by turns, so that ties end."""

    def __init__(self, dice: tuple[int, ...] = (), spare: int = MIDDLING_FACE) -> None:
        self.dice, self.spare = dice, spare
        self.used = False

    def roll(self) -> int:
        self.used = True
        if self.dice:
            face, self.dice = self.dice[0], self.dice[1:]
        else:
            face, self.spare = self.spare, 7 - self.spare
        return face

    def draw(self, deck: Sequence[Card]) -> Card:
        """A card that no plan will be built on."""
        self.used = True
        return next((card for card in _DULL_CARDS if card in deck), deck[-1])


def throws(position: Position, order: Order) -> Sequence[Throw]:
    """For a legal, canonical order: a combat won and lost, each face of one die, or else a single throw of no dice.

    A combat's odds allow for the re-rolls to come, and its dice give that result if they are all declined.
    """
    if type(order) not in _THROWING:
        return _NO_THROW
    match order:
        case orders.Attack() | orders.Strike():
            return _combat_throws(position, combat_for(position, order))
        case orders.Decline() if isinstance(position.asking, decisions.DangerousDecision):
            return _combat_throws(position, position.asking.combat)
    if faces := faces_after(position, order):
        return [Throw(1 / len(faces), (face,)) for face in faces]
    return _NO_THROW


def faces_after(position: Position, order: Order) -> Sequence[int]:
    """What the one die that the order rolls can show. With Clever, a ship's number is chosen and not rolled."""
    asking = position.asking
    roller = position.player(asking.player if asking else position.turn)
    match order:
        case orders.Use() if isinstance(asking, decisions.RerollDecision):
            return [face for face in FACES if face != asking.unlike]
        case orders.Reconfigure(ship) if not position.holds(roller, "clever"):
            return [face for face in FACES if face != roller.ship(ship).number]
        case orders.Resourceful() | orders.Take("expansion") if not position.holds(roller, "clever"):
            return FACES
    return ()


def _combat_throws(position: Position, combat: decisions.Combat) -> list[Throw]:
    odds = float(attacker_odds(position, combat))
    hands = [position.player(side.player).cards for side in (combat.attacker, combat.defender)]
    return [
        Throw(likelihood, tuple(roll for roll, hand in zip(rolls, hands, strict=True) if "rational" not in hand))
        for likelihood, rolls in ((odds, _WINNING_ROLLS), (1 - odds, _LOSING_ROLLS))
        if likelihood
    ]


def every_outcome(position: Position, order: Order, given: Given = ()) -> Iterator[tuple[float, Applied]]:
    """All that an order can lead to once these dice and cards have fallen, with the odds of each."""
    try:
        applied = apply(position, order, _GivenChance(given))
    except _NotGiven as wanted:
        ways = _ways_on(position, order, given, wanted.possible)
    else:
        yield 1, applied
        return
    for more in dict.fromkeys(ways):
        share = ways.count(more) / len(ways)
        for odds, outcome in every_outcome(position, order, given + more):
            yield odds * share, outcome


def deck_after(position: Position, order: Order, drawn: Sequence[Card]) -> Sequence[Card]:
    """What an order that has drawn these cards draws its next from."""
    try:
        apply(position, order, _GivenChance(tuple(drawn)))
    except _NotGiven as wanted:
        return cast(Sequence[Card], wanted.possible)
    return ()


def _ways_on(position: Position, order: Order, given: Given, possible: Sequence[int | Card]) -> list[Given]:
    """The equally likely ways to go on. Dice that are rolled until they differ count as one roll."""
    fleet_is_settled = len(given) == 3 or isinstance(order, orders.Keep)
    if isinstance(position.asking, decisions.FleetDecision) and fleet_is_settled:
        events = apply(position, order, _GivenChance((*given, 1, 2, 2, 2))).events
        tied = range(sum(isinstance(event, TieRolled) for event in events))
        return [tuple(1 if seat == first else 2 for seat in tied) for first in tied]
    if possible is FACES and not given:
        possible = faces_after(position, order) or FACES
    # An attacker's worst roll and a defender's best come first, so that a search refutes a gamble at once.
    if possible is not FACES or len(given) % 2 == 0:
        possible = possible[::-1]
    return [(each,) for each in possible]


class _NotGiven(Exception):
    """An order needs one more roll or draw. `possible` is `FACES`, or the deck."""

    def __init__(self, possible: Sequence[int | Card]) -> None:
        self.possible = possible


class _GivenChance:
    """Gives these dice and cards, and then says what the next could be."""

    def __init__(self, given: Given) -> None:
        self.given = iter(given)

    def roll(self) -> int:
        return cast(int, self._next(FACES))

    def draw(self, deck: Sequence[Card]) -> Card:
        return cast(Card, self._next(deck))

    def _next(self, possible: Sequence[int | Card]) -> int | Card:
        for each in self.given:
            return each
        raise _NotGiven(possible)
