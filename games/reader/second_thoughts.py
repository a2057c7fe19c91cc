"""Second thoughts: "Option 2, but take Agile", "Move A to d4. Sorry, d5." Only the scorer reads them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from games.reader import descriptions
from games.reader.descriptions import Known
from games.reader.drafts import REFUSED, Draft
from games.reader.fitting import fits, is_mentioned
from games.reader.meanings import Change, Place, Wish
from games.reader.orders_so_far import Entry, Turn
from games.reader.possible_positions import AnyOrder, kind_of
from games.reader.wishes import entries_that_fit
from rules import orders
from rules.cards import COPIES
from rules.squares import BIT

_MOST_TRIED = 2
_LEFT_OUT = 0.35
_ALIKE = (
    {"advance", "retreat"},
    {"keep", "reroll"},
    {"take", "refresh"},
    {"use", "decline"},
    {"attack", "strike"},
    {"construct", "infamy"},
)


def changed_by_wish(draft: Draft, wish: Wish) -> Iterator[Draft]:
    """The draft with the wish in place of one of its orders, or without the order that the wish turns down."""
    if draft.known is None:
        return
    entries = draft.turn.entries
    if wish.is_negated:
        unwanted = [entry.order for entry in entries_that_fit(draft, wish)]
        if unwanted:
            wanted = [each for each in entries if each.order != unwanted[-1]]
            yield from _replayed(draft.signalling("turned down"), wanted, 0.3)
        return
    if wish.replaces and "turned down" in draft.signals:
        # Its "instead" is about the order that was turned down.
        return
    known = replace(draft.known, ordered=frozenset(), rolled=frozenset())
    for age, entry in enumerate({each.order: each for each in reversed(entries)}.values()):
        for order in _alternatives(wish, entry, known):
            cost = _distance(entry, order, wish, known) + (0 if draft.picked else 0.04 * age)
            yield from _replayed(draft, _with(entries, entry.order, order), cost)


def _alternatives(wish: Wish, entry: Entry, known: Known) -> list[AnyOrder]:
    """The orders that a correction may mean. Those most like the first order lead, since what is not said stays."""
    found = [fit.orders[0] for fit in fits(wish, list(entry.before), replace(known, it=frozenset()))]
    found.sort(key=lambda order: -len(set(structs.astuple(order)) & set(structs.astuple(entry.order))))
    return [order for order in found[:_MOST_TRIED] if order != entry.order]


def _distance(entry: Entry, order: AnyOrder, wish: Wish, known: Known) -> float:
    kinds = {kind_of(entry.order), kind_of(order)}
    is_alike = len(kinds) == 1 or kinds in _ALIKE
    has_same_ship = getattr(entry.order, "ship", "") == getattr(order, "ship", "")
    cost = 0.6 * (not is_alike) + 0.3 * (not has_same_ship)
    if wish.instead_of is None:
        return cost / 3 if wish.replaces else cost
    return cost / 3 if is_mentioned(wish.instead_of, entry, known) else cost + 0.5


def changed_by_value(draft: Draft, change: Change) -> Iterator[Draft]:
    """The draft with another square, card or number in one of its orders."""
    if draft.known is None:
        return
    entries, value = draft.turn.entries, change.value.square if isinstance(change.value, Place) else change.value
    for age, entry in enumerate({each.order: each for each in reversed(entries)}.values()):
        for name, old in structs.asdict(entry.order).items():
            is_meant = change.instead_of is None or descriptions.is_value(change.instead_of, old, draft.known)
            if is_meant and old != value and _sort_of(old) == _sort_of(value):
                order = structs.replace(entry.order, **{name: value})
                if any(possible.after(order) for possible in entry.before):
                    yield from _replayed(draft, _with(entries, entry.order, order), 0.1 * age)


def _sort_of(value: object) -> str:
    if isinstance(value, int) and not isinstance(value, bool):
        return "number"
    return "square" if value in BIT else "card" if value in COPIES else "other"


def put_before(draft: Draft, wish: Wish, at: int) -> Iterator[Draft]:
    """The draft with the wish ahead of one of its orders, as in "build after moving B"."""
    entries = draft.turn.entries
    if draft.known is None or wish.is_negated:
        return
    known = replace(draft.known, it=frozenset(), rolled=frozenset())
    for fit in fits(wish, list(entries[at].before), known)[:1]:
        if fit.orders[0] != orders.End():
            added = entries[at]._replace(order=fit.orders[0])
            rest = [entries[at]._replace(opens_a_branch=False, is_for_every_roll=False), *entries[at + 1 :]]
            moved = draft.assuming("Your orders are not played in the order in which they were written.", cost=0)
            yield from _replayed(moved, [*entries[:at], added, *rest], 0)


def _with(entries: Sequence[Entry], old: AnyOrder, new: AnyOrder) -> list[Entry]:
    """An order that stands in several branches is changed in each. Of several in a row, the last is."""
    last_in_branch = {entry.condition: at for at, entry in enumerate(entries) if entry.order == old}
    return [each._replace(order=new) if at in last_in_branch.values() else each for at, each in enumerate(entries)]


def _replayed(draft: Draft, entries: Sequence[Entry], cost: float) -> Iterator[Draft]:
    """Play the entries afresh. One that the change has made illegal is left out."""
    assert draft.start
    turn, condition = Turn((draft.start,)), None
    for entry in entries:
        draft.start.budget.spend()
        longer = turn
        if entry.condition is None:
            longer = turn.closed(for_every_roll=entry.is_for_every_roll)
        elif entry.opens_a_branch or entry.condition != condition:
            longer = turn.under(entry.condition)
        if any(possible.after(entry.order) for possible in longer.live):
            turn, condition = longer.adding(entry.order), entry.condition
        else:
            cost += REFUSED if draft.refusal else _LEFT_OUT
    # The change may have mended what the rules refused.
    cost -= REFUSED if draft.refusal else 0
    picked = len(turn.entries) if draft.picked else 0
    scope = draft.scope if turn.conditions else "none"
    yield replace(draft, turn=turn, picked=picked, scope=scope, cost=draft.cost + cost, refusal=None).signalling(
        "changed"
    )
