"""What a coach says: the threats on the board, and whole turns to choose from."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec import Struct

from games.words.order_notes import note
from games.words.order_phrases import in_words, phrase
from games.words.phrases import Names, called, percent, series
from games.words.reasons import CERTAIN, ready_planets, reason
from rules import orders
from rules.bots.whole_turns import Case, WholeTurn, whole_turns
from rules.cards import Card
from rules.instructions import ShipIs, Won
from rules.names import Color, Square
from rules.odds import attacker_odds, combat_for
from rules.orders import Order
from rules.position import Player, Position
from rules.refusal import capitalized


class Offer(Struct, frozen=True):
    number: int
    """The reply that plays it."""
    title: str
    plan: str
    script: str
    reason: str
    cards: tuple[Card, ...] = ()
    """Those that it may take."""


def threats(position: Position, color: Color, names: Names) -> list[str]:
    rivals = [player for player in position.players_from(color)[1:] if not player.retired and position.market]
    return [f"{called(each.color, names)} {threat}." for each in rivals if (threat := _threat(position, each))]


def _threat(position: Position, rival: Player) -> str:
    ready = ready_planets(position, rival.color)
    one_kill = rival.dominance + (2 if "ravenous" in rival.cards else 1) >= 6
    dangers = [
        rival.cubes_left == 1 and "is one cube from winning",
        one_kill and f"is one kill from {'winning' if rival.cubes_left == 1 else 'a cube'} by infamy",
        ready and f"has the ships in place to construct on {series(ready, 'or')}",
    ]
    return series(filter(None, dangers))


def offers(position: Position) -> tuple[Offer, ...]:
    """The best first. At Clever, where a number is itself an answer, each offer has the number that it chooses."""
    return _offers(msgspec.json.encode(position))


def titles(position: Position) -> dict[str, str]:
    """What each offer's orders are called."""
    return {offer.script: offer.title for offer in offers(position)}


# Several mails may show one position.
@lru_cache(maxsize=64)
def _offers(encoded: bytes) -> tuple[Offer, ...]:
    position = msgspec.json.decode(encoded, type=Position)
    return tuple(offer_of(place, turn, position) for place, turn in enumerate(whole_turns(position), 1))


def offer_of(place: int, turn: WholeTurn, position: Position) -> Offer:
    first, *rest = turn.opening.orders
    why = reason(turn, position)
    if position.asking and not rest:
        number = first.number if isinstance(first, orders.Choose) else place
        return Offer(number, capitalized(phrase(first, position)), note(position, first), turn.script, why)
    every = [*turn.opening.orders, *(order for case in turn.cases for order in case.line.orders)]
    cards = dict.fromkeys(order.card for order in every if isinstance(order, orders.Take))
    return Offer(place, _title(turn, position), _plan(turn), turn.script, why, tuple(cards))


def _title(turn: WholeTurn, position: Position) -> str:
    """The most that the turn achieves, with its odds."""
    color = position.asking.player if position.asking else position.turn
    last = turn.opening.orders[-1]
    wins = sum(odds for odds, line in turn.endings if line.end.winner == color)
    builds = sum(odds for odds, line in turn.endings if _cubes_placed(turn.opening.orders + line.orders))
    gains = []
    if wins or builds:
        odds = wins or builds
        planets = {planet for _, line in turn.endings for planet in _cubes_placed(turn.opening.orders + line.orders)}
        gain = "win the game" if wins else f"place a cube on {min(planets)}" if len(planets) == 1 else "place a cube"
        gains.append(gain if odds > CERTAIN else f"{gain} ({percent(odds)})")
    if isinstance(last, orders.Attack | orders.Strike) and not wins:
        odds = float(attacker_odds(turn.opening.end, combat_for(turn.opening.end, last)))
        gains.append(f"attack ({percent(odds)} to win)")
    return capitalized(series(gains) or _quiet_title(turn, position, color))


def _cubes_placed(given: Sequence[Order]) -> list[Square]:
    return [order.planet for order in given if isinstance(order, orders.Construct | orders.Infamy)]


def _quiet_title(turn: WholeTurn, position: Position, color: Color) -> str:
    opening = turn.opening.orders
    if position.asking or opening == (orders.End(),):
        return "place your ships" if isinstance(opening[0], orders.Place) else phrase(opening[0], position)
    if isinstance(opening[-1], orders.Reconfigure | orders.Resourceful):
        return f"roll {opening[-1].ship} for a new number"
    if any(isinstance(order, orders.Take) for order in opening):
        return "earn a card"
    if ready := ready_planets(turn.opening.end, color):
        return f"get ready to construct on {ready[0]}"
    return "research" if orders.Research() in opening else "regroup"


def _plan(turn: WholeTurn) -> str:
    position, cases = turn.opening.end, [case for case in turn.cases if case.line.orders]
    sentences = [in_words(turn.opening.orders, position)]
    shared = _shared_ending(cases) if len(cases) == len(turn.cases) else ()
    for case in cases:
        if own := case.line.orders[: len(case.line.orders) - len(shared)]:
            sentences.append(f"{_condition(case)}, {in_words(own, position)}")
    if shared:
        sentences.append(f"whatever the roll, {in_words(shared, position)}")
    return " ".join(f"{capitalized(sentence)}." for sentence in sentences)


def _shared_ending(cases: list[Case]) -> tuple[Order, ...]:
    shared: tuple[Order, ...] = ()
    for first, *others in zip(*(reversed(case.line.orders) for case in cases), strict=False):
        if any(other != first for other in others):
            break
        shared = (first, *shared)
    return shared


def _condition(case: Case) -> str:
    if isinstance(case.condition, ShipIs):
        return f"on a {series(case.condition.numbers, 'or')}"
    return "if you win" if isinstance(case.condition, Won) else "if you lose"
