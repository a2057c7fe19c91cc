"""Why a wish fits no legal order. It is written out as the order that it would be, and the rules give the cause."""

from contextlib import suppress
from typing import Any, NamedTuple, get_args

from msgspec import ValidationError, convert
from msgspec.structs import fields

from games.reader import descriptions
from games.reader.descriptions import Known
from games.reader.fitting import ROLE_OF_FIELD
from games.reader.meanings import Place, Ship, Wish
from games.reader.possible_positions import AnyOrder, Possible, kind_of
from rules.cards import COPIES
from rules.engine.cubes import sum_in_orbit
from rules.notation.scripts import Fault
from rules.notation.writing import write_order
from rules.position import Position
from rules.refusal import Refusal

_ORDERS = {str(kind.__struct_config__.tag): kind for kind in get_args(AnyOrder)}
# These refusals suggest that the writer meant another kind of order, so one is given only if there is no better.
_WRONG_KIND = ("wrong_decision", "wrong_ship", "ship_not_in_scrapyard", "ship_not_on_map", "card_not_held")


class Refused(NamedTuple):
    order: AnyOrder | None
    fault: Fault


def refuse(wish: Wish, typed: str, possible: Possible, known: Known) -> Refused:
    causes = [(order, possible.refusal_of(order)) for order in written_out(wish, possible.position, known)]
    refused = [(order, cause) for order, cause in causes if cause and _is_its_cause(wish, order, cause)]
    refused.sort(key=lambda each: each[1].code in _WRONG_KIND)
    # If the order itself is legal, it is the other words that do not fit, and no other kind's cause would be true.
    is_legal = any(cause is None and kind_of(order) == wish.kinds[0] for order, cause in causes)
    if refused and not is_legal:
        order, cause = refused[0]
        return Refused(order, Fault.of(write_order(order), cause))
    return Refused(
        None, Fault.of(typed, Refusal("nothing_fits", "no order that is legal at that point fits these words"))
    )


def _is_its_cause(wish: Wish, order: AnyOrder, cause: Refusal) -> bool:
    """A move that cannot be made is not to be told that there is no combat to advance from."""
    needs_an_unnamed_card = kind_of(order) in COPIES and kind_of(order) != wish.card
    return kind_of(order) == wish.kinds[0] or not (cause.code == "wrong_decision" or needs_an_unnamed_card)


def written_out(wish: Wish, position: Position | None, known: Known | None) -> list[AnyOrder]:
    """The orders, legal or not, that the wish names outright."""
    said: dict[str, Any] = {
        "ship": _letter(wish.ship, position, known),
        "other": _letter(wish.other, position, known),
        "target": _enemy_square(wish.target, position, known),
        "to": _square(wish.to, position),
        "origin": _square(wish.origin, position),
        "drop": _square(wish.drop, position) or wish.dropped,
        "number": wish.number,
        "card": wish.card,
        "owner": "" if wish.owner == "theirs" else wish.owner,
        "free": wish.is_free,
    }
    if wish.kinds[0] == "construct" and position and known:
        said["to"] = said["to"] or _most_orbited(position, known)
    written = []
    for kind in map(_ORDERS.__getitem__, wish.kinds):
        values = {each.name: said.get(ROLE_OF_FIELD.get(each.name, each.name)) for each in fields(kind)}
        given = {each.encode_name: values[each.name] for each in fields(kind) if values[each.name]}
        # An order that lacks a field, or has a card that it cannot name, has no notation.
        with suppress(ValidationError):
            written.append(convert(given, kind))
    return written


def _letter(ship: Ship | None, position: Position | None, known: Known | None) -> str:
    if ship is None:
        return ""
    letters = descriptions.own_ships(ship, position, known) if position and known else set()
    if len(letters) == 1:
        return min(letters)
    return "" if ship.number or ship.owner else ship.letter or ship.at


def _enemy_square(ship: Ship | None, position: Position | None, known: Known | None) -> str:
    if ship is None:
        return ""
    if ship == Ship(at=ship.at) or not (position and known):
        return ship.at
    squares = [each.at for player in position.players for each in player.ships if each.at]
    found = [square for square in squares if descriptions.is_enemy(ship, square, None, position, known)]
    return found[0] if len(found) == 1 else ""


def _square(place: Place | None, position: Position | None) -> str:
    if place is None:
        return ""
    found = descriptions.planets(place, position) if position else set()
    return place.square or (min(found) if len(found) == 1 else "")


def _most_orbited(position: Position, known: Known) -> str:
    player = position.player(known.color)
    sums = {
        planet.square: sum_in_orbit(player, planet)
        for planet in position.board.planets.values()
        if planet.square not in player.cubes
    }
    return max(sums, key=sums.__getitem__, default="")
