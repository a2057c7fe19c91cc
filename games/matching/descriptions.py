"""How a player might describe an order: its verbs, and the names of each thing that plays a role in it."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from rules import decisions, orders
from rules.board import Board
from rules.instructions import Undo
from rules.names import SHIP_NAMES, Square
from rules.orders import Order
from rules.position import Player, Position
from rules.squares import column_and_row

AnyOrder = Order | Undo


class Verbs(NamedTuple):
    own: frozenset[str]
    helping: frozenset[str]
    """They may stand beside its own verb, or in an answer: "I'll take e8"."""
    loose: frozenset[str]
    """They may mean this order, or another."""


def _verbs(own: str, helping: str = "", loose: str = "") -> Verbs:
    return Verbs(frozenset(own.split()), frozenset(f"use choose {helping}".split()), frozenset(loose.split()))


VERBS: dict[type, Verbs] = {
    orders.Keep: _verbs("keep", "", "take"),
    orders.Reroll: _verbs("roll", "take"),
    orders.Home: _verbs("", "take place make move cube construct"),
    orders.Place: _verbs("place deploy", "move take", "keep"),
    orders.Move: _verbs("move", "", "place jump take advance retreat"),
    orders.Attack: _verbs("attack fight", "move", "strike take"),
    orders.Reconfigure: _verbs("reconfigure roll", "take"),
    orders.Deploy: _verbs("deploy place", "move"),
    orders.Construct: _verbs("construct cube", "place drop make", "take"),
    orders.Research: _verbs("research", "make take place"),
    orders.End: _verbs("end pass"),
    orders.Strike: _verbs("strike", "", "attack fight"),
    orders.Transport: _verbs("transport drop", "move take place", "keep"),
    orders.Warp: _verbs("warp swap"),
    orders.Modify: _verbs("change make", "", "swap reconfigure place"),
    orders.Cerebral: _verbs(""),
    orders.Tyrannical: _verbs(""),
    orders.Flexible: _verbs("change make", "", "swap place"),
    orders.Resourceful: _verbs("scrap"),
    orders.Nomadic: _verbs("jump", "move"),
    orders.Use: _verbs("use roll", "make"),
    orders.Decline: _verbs("decline pass keep fight"),
    orders.Choose: _verbs("", "take make change place"),
    orders.Advance: _verbs("advance", "move take"),
    orders.Retreat: _verbs("retreat", "keep move"),
    orders.Infamy: _verbs("infamy cube", "place take construct drop move"),
    orders.Take: _verbs("take", "drop swap"),
    orders.Refresh: _verbs("refresh"),
    orders.Discard: _verbs("drop"),
    orders.Relocate: _verbs("relocate move", "cube place take"),
    orders.Reorganize: _verbs("reorganize roll", "", "keep pass"),
    Undo: _verbs("undo"),
}
# Where the choice is between Dangerous and a fight, to roll is to fight.
_AT_DANGEROUS = VERBS | {
    orders.Use: _verbs("use", "make", "attack take"),
    orders.Decline: _verbs("decline pass keep fight roll"),
}


def verbs_of(kind: type, position: Position) -> Verbs:
    return (_AT_DANGEROUS if isinstance(position.asking, decisions.DangerousDecision) else VERBS)[kind]


def names_in(order: AnyOrder) -> set[str]:
    """The ships, squares and cards that it is written with."""
    values = (getattr(order, field) for field in order.__struct_fields__)
    return {each for value in values for each in (value if isinstance(value, tuple) else [value]) if type(each) is str}


class Role(NamedTuple):
    what: str
    names: frozenset[str]
    after: frozenset[str]
    """The prepositions that may lead to it. A dash is none."""
    needed: Literal["always", "with no verb", "never"] = "never"


class Known(NamedTuple):
    """What the player could know as they wrote."""

    numbers: Mapping[str, set[int]]
    """What each of their ships may be called. A number that hangs on a roll is not among them."""
    it: str | None
    """The ship of their last order."""


def _role(
    what: str, names: Iterable[object], after: str, needed: Literal["always", "with no verb", "never"] = "never"
) -> Role:
    return Role(what, frozenset(str(name) for name in names if name), frozenset(after.split()), needed)


def roles_of(order: AnyOrder, position: Position, player: Player, known: Known) -> list[Role]:
    board, asking = position.board, position.asking

    def ship(letter: str, what: str = "ship", after: str = "- with from as", *, needed: bool = False) -> Role:
        own = player.ship(letter)
        called = [name for number in known.numbers.get(letter, ()) for name in (number, SHIP_NAMES[number])]
        names = (letter, own.at or "scrapyard", player.color, "mine", "ship", known.it in (None, letter) and "it")
        return _role(what, (*names, *called), after, "always" if needed else "never")

    def square(at: Square, start: Square | None, after: str = "- to on") -> list[Role]:
        orbited = board.planet_orbited(at)
        way = _way(start, at) if start else ()
        nearby = [_role("orbit", _planet(board, orbited.square, player), "near to as with")] if orbited else []
        return [_role("square", (at, "square", *way), after, "always"), *nearby]

    def card(name: str | None, after: str = "- with") -> list[Role]:
        return [_role("card", (name, "card", "mine", "it"), after, "always"), _FREE] if name else []

    match order:
        case orders.Keep() | orders.Reroll():
            return [_role("fleet", ("ship", "all", "it", "mine"), "- with as")]
        case orders.Home(planet):
            return [_role("planet", (*_planet(board, planet, player), "home", "mine"), "- on as to with", "always")]
        case orders.Place(letter, None):
            return [ship(letter, after="-"), _role("square", ("scrapyard", "mine"), "- to on", "always")]
        case orders.Place(letter, str(at)) | orders.Deploy(letter, at):
            orbited = board.planet_orbited(at)
            return [
                ship(letter),
                *square(at, orbited.square if orbited else None, "- to on as"),
                _role("home", ("home", "mine", "it"), "- as"),
            ]
        case orders.Move(letter, to, using):
            return [ship(letter), *square(to, player.ship(letter).at), *card(using)]
        case orders.Nomadic(letter, to):
            return [ship(letter), *square(to, None), *card("nomadic")]
        case orders.Attack(letter, target, approach, using):
            stop = _role("approach", (approach, "square"), "from to")
            return [ship(letter), _target(position, target), stop, *card(using)]
        case orders.Strike(letter, target):
            return [ship(letter), _target(position, target), _FREE]
        case orders.Reconfigure(letter, free):
            cost = [_FREE._replace(needed="always")] if free else []
            return [ship(letter, after="- with on as", needed=True), *cost]
        case orders.Construct(planet) | orders.Infamy(planet):
            return [_role("planet", (*_planet(board, planet, player), "it", "mine"), "- on to near", "with no verb")]
        case orders.Research() | orders.End() | Undo():
            return [_role("own", ("mine", not isinstance(order, orders.Research) and "it"), "- on")]
        case orders.Transport(letter, passenger, to, drop, using):
            carried = ship(passenger, "passenger", "- with drop", needed=False)
            return [
                ship(letter),
                carried._replace(names=carried.names | {"it"}),
                _role("square", (to,), "- to", "always"),
                _role("drop", (drop,), "drop on", "always"),
                *card(using),
                _FREE,
            ]
        case orders.Warp(letter, other):
            after = "- with to as drop"
            return [ship(letter, after=after), ship(other, "other", after, needed=True), _FREE, _PLACES]
        case orders.Modify(letter, number):
            return [ship(letter), _number(number), _FREE]
        case orders.Flexible(letter, number):
            return [ship(letter, after="- with on"), _number(number), *card("flexible")]
        case orders.Cerebral() | orders.Tyrannical():
            return card(type(order).__name__.lower())
        case orders.Resourceful(letter):
            return [ship(letter, after="- on with", needed=True), *card("resourceful")]
        case orders.Use(name):
            die = _role("die", ("ship", "it", "theirs" if name == "cruel" else "mine"), "- on with")
            return [_role("card", (name, "card", "mine"), "- with", "with no verb"), die]
        case orders.Decline():
            return [_role("die", ("ship", "it", "mine"), "- with on")]
        case orders.Choose(number) if isinstance(asking, decisions.ChooseDecision):
            return [_number(number), ship(asking.ship, after="- as"), _role("card", ("clever",), "with")]
        case orders.Advance() | orders.Retreat() if isinstance(asking, decisions.AdvanceDecision):
            advances = isinstance(order, orders.Advance)
            side = asking.combat.defender if advances else asking.combat.attacker
            names = (side.at, "square", "it", "theirs" if advances else "mine")
            return [_role("square", names, "- to on", "with no verb"), ship(asking.ship, after="- with")]
        case orders.Take(name, dropped):
            return [*card(name, "- with as")[:1], *card(dropped, "drop")[:1], _role("market", ("card",), "from")]
        case orders.Refresh():
            return [_role("market", ("card", "all", "it"), "- with")]
        case orders.Discard(name):
            return card(name, "- drop")[:1]
        case orders.Relocate(owner, origin, to):
            return [
                _role("owner", (owner, "theirs", "it"), "- as"),
                _role("origin", _planet(board, origin, player), "- from on"),
                _role("square", _planet(board, to, player), "- to on", "always"),
            ]
        case orders.Reorganize(()):
            return [_role("fleet", ("none", "ship", "it", "mine", "all"), "- as", "always")]
        case orders.Reorganize(letters):
            lifted = [ship(letter, f"ship {letter}", "-", needed=True) for letter in letters]
            whole = _role("fleet", ("all", "ship", "it", "mine"), "- as")
            return [*lifted, whole] if len(letters) == len(player.ships) else lifted
    return []


_FREE = _role("free", ("free", "mine"), "- with as")
_PLACES = _role("places", ("square",), "-")


def _number(number: int) -> Role:
    return _role("number", (number, SHIP_NAMES[number], "ship"), "- to as", "always")


def _target(position: Position, square: Square) -> Role:
    names: tuple[object, ...] = ()
    if found := position.ship_at(square):
        owner, ship = found
        names = (owner.color, ship.id, ship.number, SHIP_NAMES[ship.number])
    return _role("target", (square, "theirs", "ship", "it", *names), "- on against", "always")


def _planet(board: Board, square: Square, player: Player) -> tuple[object, ...]:
    column, row = column_and_row(square)
    east, south = 2 * column + 1 - board.width, 2 * row + 1 - board.height
    sides = {"west": east < 0, "east": east > 0, "north": south < 0, "south": south > 0}
    sides |= {"middle": not (east or south), "corner": bool(east and south)}
    own = ("mine", "home") if square in player.cubes else ()
    number = board.planets[square].number if square in board.planets else None
    return (square, "planet", number, *own, *(side for side, holds in sides.items() if holds))


def _way(start: Square, end: Square) -> tuple[object, ...]:
    """The direction and the distance, if it is in a straight line."""
    across, down = (there - here for here, there in zip(column_and_row(start), column_and_row(end), strict=True))
    if across and down:
        return ()
    return ("east" if across > 0 else "west" if across else "south" if down > 0 else "north", abs(across + down))
