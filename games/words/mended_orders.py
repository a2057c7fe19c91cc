"""The nearest orders to some that were refused which would be played."""

from math import inf

from msgspec.structs import asdict

from rules.engine import legal_orders
from rules.engine.nearness import steps_between
from rules.names import Color
from rules.notation.scripts import read_script
from rules.notation.writing import write_order
from rules.orders import Order
from rules.position import Position
from rules.preview import preview
from rules.squares import BIT
from rules.submission import MOST_ORDERS

_SHIP_FIELDS = ("ship", "passenger", "other")
# Another card or another player is a choice of its own, and no mending.
_MENDABLE = (*_SHIP_FIELDS, "number", "using", "free")
# Such a change counts as much as missing a square by so many steps.
_A_CHANGE = 3


def mended(position: Position, color: Color, typed: list[str]) -> list[str]:
    """Those before the refused order, the legal order most like it, and the rest as far as they then go.

    It stops at the first roll. It is empty if nothing is refused before that, or nothing can be kept.
    """
    tried = preview(position, color, read_script("\n".join(typed), MOST_ORDERS))
    if tried.error is None or not tried.not_played:
        return []
    refused, *rest = tried.not_played
    lines = read_script(refused, 1).lines
    if refused != tried.error.order or not lines or lines[0].condition:
        return tried.played
    order = lines[0].orders[0].order
    alike = [each for each in legal_orders(tried.position) if type(each) is type(order)]
    letters = {ship.at: ship.id for ship in tried.position.player(color).ships if ship.at}
    wished = {
        field: letters.get(value, value) if field in _SHIP_FIELDS else value for field, value in asdict(order).items()
    }
    nearest = min(alike, key=lambda each: _difference(wished, each), default=None)
    if nearest is None or _difference(wished, nearest) == inf:
        return tried.played
    again = preview(position, color, read_script("\n".join([*tried.played, write_order(nearest), *rest]), MOST_ORDERS))
    return [*again.played, *filter(None, [again.needs_chance])]


def _difference(wished: dict[str, object], legal: Order) -> float:
    """It is endless for an order that has nothing to do with the wish."""
    changed = {field: value for field, value in asdict(legal).items() if value != wished[field]}
    if wished.get("approach") is None:
        # An attack may leave it to the engine.
        changed.pop("approach", None)
    if "ship" in changed and len(changed) > 1:
        return inf
    return sum(_size_of_change(field, wished[field], value) for field, value in changed.items())


def _size_of_change(field: str, wished: object, legal: object) -> float:
    if field in _MENDABLE:
        return _A_CHANGE
    return steps_between(str(wished), str(legal)) if wished in BIT and legal in BIT else inf
