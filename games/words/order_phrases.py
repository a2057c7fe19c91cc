"""Orders as one would say them."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeVar, assert_never

from games.words.phrases import face, series
from rules import orders
from rules.names import Square
from rules.orders import Order
from rules.position import Position

_TIMES = {1: "", 2: " twice", 3: " three times"}
_Step = TypeVar("_Step")


def in_words(given: Sequence[Order], position: Position) -> str:
    def listed(part: Sequence[Order]) -> str:
        return series(repeated(phrase(order, position), len(list(same))) for order, same in groupby(part))

    return turn_by_turn(given, listed)


def turn_by_turn(given: Sequence[_Step], tell: Callable[[Sequence[_Step]], str]) -> str:
    """What follows Momentum gets a sentence of its own, since orders after "end the turn" would look like a slip."""
    for count, order in enumerate(given[:-1], 1):
        if order == orders.Take("momentum"):
            return f"{tell(given[:count])}. In your extra turn, {turn_by_turn(given[count:], tell)}"
    return tell(given)


def which_attack(count: int) -> str:
    """The latest of so many in one script."""
    return {1: "that attack", 2: "the second attack", 3: "the third attack"}.get(count, "your latest attack")


def repeated(said: str, count: int) -> str:
    return said + _TIMES.get(count, f" {count} times")


def phrase(order: Order, position: Position) -> str:
    """`position` says whose ship is attacked."""
    match order:
        case orders.Keep():
            return "keep these ships"
        case orders.Reroll():
            return "re-roll them"
        case orders.Home(planet):
            return f"make {planet} your home"
        case orders.Place(ship, at):
            return f"put {ship} on {at}" if at else f"leave {ship} in the scrapyard"
        case orders.Move(ship, to, using):
            return f"move {ship} to {to}{f' with {using.title()}' if using else ''}"
        case orders.Attack(ship, target):
            return f"attack {_enemy(target, position)} with {ship}"
        case orders.Strike(ship, target):
            return f"strike {_enemy(target, position)} with {ship}"
        case orders.Reconfigure(ship, free):
            return f"roll {ship}{', free' if free else ''}"
        case orders.Deploy(ship, at):
            return f"deploy {ship} on {at}"
        case orders.Construct(planet):
            return f"construct on {planet}"
        case orders.Infamy(planet):
            return f"place a cube on {planet}"
        case orders.Research():
            return "research"
        case orders.End():
            return "end the turn"
        case orders.Transport(ship, passenger, to, drop):
            return f"fly {ship} to {to} carrying {passenger} to {drop}"
        case orders.Warp(ship, other):
            return f"swap {ship} with {other}"
        case orders.Modify(ship, number):
            return f"turn {ship} into a {number}"
        case orders.Flexible(ship, number):
            return f"use Flexible to turn {ship} into a {number}"
        case orders.Cerebral():
            return "use Cerebral"
        case orders.Tyrannical():
            return "use Tyrannical"
        case orders.Resourceful(ship):
            return f"scrap {ship} for an action"
        case orders.Nomadic(ship, to):
            return f"jump {ship} to {to}"
        case orders.Use(card):
            return f"use {card.title()}"
        case orders.Decline():
            return "decline"
        case orders.Choose(number):
            return f"choose {face(number)}"
        case orders.Advance():
            return "advance"
        case orders.Retreat():
            return "stay back"
        case orders.Take(card, dropped):
            return f"take {card.title()}{f' in place of {dropped.title()}' if dropped else ''}"
        case orders.Refresh():
            return "refresh the market"
        case orders.Discard(card):
            return f"discard {card.title()}"
        case orders.Relocate(owner, origin, to):
            return f"move {owner}'s cube from {origin} to {to}"
        case orders.Reorganize(ships):
            return f"lift and roll {series(ships)}" if ships else "lift no ship"
        case _:
            assert_never(order)


def _enemy(square: Square, position: Position) -> str:
    found = position.ship_at(square)
    return f"{found[0].color}'s {found[1].number} on {square}" if found else square
