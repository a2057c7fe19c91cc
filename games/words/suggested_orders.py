"""A few orders that are legal now, each with a note on what it would do."""

from collections.abc import Iterable
from itertools import chain, zip_longest

from msgspec import Struct

from games.words.order_notes import note
from rules import orders
from rules.bots.quick_search import QuickSearch
from rules.engine import legal_orders
from rules.notation.writing import write_order
from rules.odds import attacker_odds, combat_for
from rules.orders import Order
from rules.position import Position

# In log-odds.
_LEAST_GAIN = 0.03
_ALWAYS_GIVEN = (orders.Construct, orders.Attack, orders.Strike, orders.End)


class Suggestion(Struct, frozen=True):
    order: str
    """Canonical, and legal now."""
    note: str


def suggestions(position: Position, most: int = 8) -> list[Suggestion]:
    """Alternatives, not a script. Every construct, every target and `end` are given, even beyond `most`."""
    legal = legal_orders(position)
    if not legal:
        return []
    chosen = _actions(position, legal, most) if position.asking is None else _answers(legal, most)
    return [Suggestion(write_order(order), note(position, order)) for order in chosen]


def _actions(position: Position, legal: list[Order], most: int) -> list[Order]:
    first: list[Order] = [order for order in legal if isinstance(order, orders.Construct)]
    first += _best_attacks(position, legal)
    last: list[Order] = [order for order in legal if isinstance(order, orders.End)]
    room = most - len(first) - len(last)
    return first + (_promising(position)[:room] if room > 0 else []) + last


def _best_attacks(position: Position, legal: list[Order]) -> list[Order]:
    """For each target the likeliest attack, and of equals one that costs no action."""
    attacks = [order for order in legal if isinstance(order, orders.Attack | orders.Strike)]
    attacks.sort(
        key=lambda order: (
            -attacker_odds(position, combat_for(position, order)),
            isinstance(order, orders.Attack) and not order.using,
        )
    )
    return [same[0] for same in _grouped((order.target, order) for order in attacks)]


def _promising(position: Position) -> list[Order]:
    """The best order of each kind, and then the next best with another ship."""
    ranked = [order for order in _useful(position) if not isinstance(order, _ALWAYS_GIVEN)]
    per_ship = [same[0] for same in _grouped(((type(order), getattr(order, "ship", "")), order) for order in ranked)]
    return _in_turns(_grouped((type(order), order) for order in per_ship))


def _useful(position: Position) -> list[Order]:
    """The orders that gain something at the marshal's first look, the best first. Research always does."""
    search = QuickSearch(position.turn)
    root = search.run(position, 0)
    return [
        branch.order
        for branch in sorted(root.branches, key=lambda branch: -branch.value)
        if branch.order == orders.Research() or search.gain(root, branch) > _LEAST_GAIN
    ]


def _answers(legal: list[Order], most: int) -> list[Order]:
    if isinstance(legal[0], orders.Place):
        return _placings([order for order in legal if isinstance(order, orders.Place)])[:most]
    if isinstance(legal[0], orders.Reorganize):
        legal = sorted(legal, key=lambda order: order != legal[-1])
    subjects = ((getattr(order, "card", None) or getattr(order, "origin", None) or order, order) for order in legal)
    return _in_turns(_grouped(subjects))[:most]


def _placings(legal: list[orders.Place]) -> list[Order]:
    """Each ship starts from a different square, so that the first few can be sent together."""
    by_ship = _grouped((order.ship, order) for order in legal)
    return _in_turns([spots[index:] + spots[:index] for index, spots in enumerate(by_ship)])


def _grouped(keyed: Iterable[tuple[object, Order]]) -> list[list[Order]]:
    groups: dict[object, list[Order]] = {}
    for key, order in keyed:
        groups.setdefault(key, []).append(order)
    return list(groups.values())


def _in_turns(groups: list[list[Order]]) -> list[Order]:
    return [order for order in chain.from_iterable(zip_longest(*groups)) if order is not None]
