"""Changes to orders that were just given.

The grammar reads a change to a numbered choice: "Option 2, but take Agile". Only the scorer reads a correction of the
writer's own words: "Move A to d4. Sorry, d5."
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from msgspec import structs

from games.reader import descriptions
from games.reader.descriptions import Known
from games.reader.drafts import CHOSEN_AMONG_SEVERAL, REFUSED, Draft
from games.reader.fitting import Fit, fits, is_mentioned
from games.reader.meanings import Change, Place, Wish
from games.reader.orders_so_far import Entry, Turn
from games.reader.possible_positions import AnyOrder, kind_of
from games.reader.wishes import entries_that_fit
from rules import orders
from rules.cards import COPIES
from rules.instructions import ShipIs
from rules.names import LETTERS
from rules.notation.writing import write_order
from rules.squares import BIT

_MOST_TRIED = 2
_LEFT_OUT = 0.35
_TURNED_DOWN = 0.3
_ANOTHER_KIND = 0.6
_ANOTHER_SHIP = 0.3
_NOT_THE_ONE_NAMED = 0.5
_SHARE_AFTER_INSTEAD = 1 / 3
_AN_ORDER_OLDER = 0.05
_ALIKE = (
    {"advance", "retreat"},
    {"keep", "reroll"},
    {"take", "refresh"},
    {"use", "decline"},
    {"attack", "strike"},
    {"construct", "infamy"},
)


def changed(draft: Draft, meaning: Wish | Change) -> Iterator[Draft]:
    if isinstance(meaning, Change):
        return _changed_by_value(draft, meaning)
    return _changed_by_wish(draft, meaning)


def _changed_by_wish(draft: Draft, wish: Wish) -> Iterator[Draft]:
    """The draft with the wish in place of one of its orders, or without the order that the wish turns down."""
    if draft.known is None:
        return
    entries = draft.turn.entries
    if wish.is_negated:
        unwanted = [entry.order for entry in entries_that_fit(draft, wish)]
        if unwanted:
            wanted = [each for each in entries if each.order != unwanted[-1]]
            cost = _TURNED_DOWN
            if isinstance(roll := unwanted[-1], orders.Reconfigure) and (rest := _whatever_it_shows(wanted, roll.ship)):
                # A choice is whole without a free roll. Any other order leaves an action to be thought about.
                wanted, cost = rest, 0 if roll.free and draft.picked and len(unwanted) == 1 else cost
            yield from replayed(draft.signalling("turned down"), wanted, cost)
        return
    if wish.replaces and "turned down" in draft.signals:
        # Its "instead" is about the order that was turned down.
        return
    known = replace(draft.known, ordered=frozenset(), rolled=frozenset())
    if _says_more_than_an_order(wish):
        draft = draft.costing(CHOSEN_AMONG_SEVERAL)
    for age, entry in enumerate({each.order: each for each in reversed(entries)}.values()):
        for fit in _alternatives(wish, entry, known):
            cost = _distance(entry, fit.orders[0], wish, known) + _cost_of_age(draft, age)
            longer = draft.assuming(fit.assumed) if fit.assumed else draft
            if not _is_amended(entry.order, fit.orders[0]):
                longer = _leaving_out(longer, entry.order)
            yield from _with_another(longer, entry.order, fit.orders[0], cost)


def _whatever_it_shows(entries: list[Entry], ship: str) -> list[Entry]:
    """The orders, with those for a ship's roll made unconditional. It is empty if they hang on more than that."""
    conditions = {entry.condition for entry in entries if entry.condition}
    if len(conditions) > 1 or not all(isinstance(each, ShipIs) and each.ship == ship for each in conditions):
        return []
    return [entry._replace(condition=None, opens_a_branch=False, is_for_every_roll=False) for entry in entries]


def _is_amended(old: AnyOrder, new: AnyOrder) -> bool:
    return _is_alike(old, new) and _has_same_ship(old, new)


def _is_alike(old: AnyOrder, new: AnyOrder) -> bool:
    kinds = {kind_of(old), kind_of(new)}
    return len(kinds) == 1 or kinds in _ALIKE


def _has_same_ship(old: AnyOrder, new: AnyOrder) -> bool:
    return getattr(old, "ship", "") == getattr(new, "ship", "")


def _leaving_out(draft: Draft, order: AnyOrder) -> Draft:
    """Its writer is told, since an order that is gone is easy to overlook in a question."""
    return draft.assuming(f'"{write_order(order)}" is left out because of your change.', cost=0)


def _says_more_than_an_order(wish: Wish) -> bool:
    """Whether it has a count, a list, a place in the turn or a condition, or may be no change at all."""
    goes_without_saying = wish.outcome == "won" and wish.kinds[0] in ("advance", "retreat")
    has_a_condition = bool(wish.outcome or wish.anyway) and not goes_without_saying
    may_be_no_change = wish.is_an_addition or wish.is_an_idiom
    return (
        has_a_condition
        or may_be_no_change
        or any((wish.times, wish.uses_all_actions, wish.ships, wish.places, wish.nth_action))
    )


def _cost_of_age(draft: Draft, age: int) -> float:
    """A writer most often corrects their latest order. A change to a choice may be about any."""
    return 0 if draft.picked else _AN_ORDER_OLDER * age


def _alternatives(wish: Wish, entry: Entry, known: Known) -> list[Fit]:
    """The orders that a change may mean: those most like the first order, since what is not said stays."""
    found = fits(wish, list(entry.before), replace(known, it=frozenset()))
    likeness = [len(set(structs.astuple(fit.orders[0])) & set(structs.astuple(entry.order))) for fit in found]
    most_alike = max(likeness, default=0)
    closest = [fit for fit, alike in zip(found, likeness, strict=True) if alike == most_alike]
    return [fit for fit in closest[:_MOST_TRIED] if _may_replace(fit.orders[0], entry.order)]


def _may_replace(new: AnyOrder, old: AnyOrder) -> bool:
    """Set-up wants a home and a square for every ship, so one of those does not stand in for another."""
    if isinstance(new, orders.Place):
        return isinstance(old, orders.Place) and new.ship == old.ship and new != old
    return new != old


def _distance(entry: Entry, order: AnyOrder, wish: Wish, known: Known) -> float:
    cost = 0 if _is_alike(entry.order, order) else _ANOTHER_KIND
    cost += 0 if _has_same_ship(entry.order, order) else _ANOTHER_SHIP
    if wish.instead_of is not None and not is_mentioned(wish.instead_of, entry, known):
        return cost + _NOT_THE_ONE_NAMED
    says_instead = wish.replaces or wish.instead_of is not None
    return cost * _SHARE_AFTER_INSTEAD if says_instead else cost


def _changed_by_value(draft: Draft, change: Change) -> Iterator[Draft]:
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
                    # "But I want Agile" may mean to keep it, and "but e5" may be either end of a move.
                    is_plain = change.instead_of is not None or (isinstance(order, orders.Take) and name == "card")
                    cost = _cost_of_age(draft, age) + (0 if is_plain else CHOSEN_AMONG_SEVERAL)
                    yield from _with_another(draft, entry.order, order, cost)


def _sort_of(value: object) -> str:
    if isinstance(value, int) and not isinstance(value, bool):
        return "number"
    if value in BIT:
        return "square"
    if value in COPIES:
        return "card"
    return "ship" if value in LETTERS else "other"


def reversed_squares(draft: Draft) -> Iterator[Draft]:
    """The draft with each of its last two ships where the other was to go."""
    entries = draft.turn.entries
    match draft.turn.orders[-2:]:
        case [orders.Place() | orders.Deploy() as one, orders.Place() | orders.Deploy() as other]:
            first = entries[-2]._replace(order=structs.replace(one, at=other.at))
            second = entries[-1]._replace(order=structs.replace(other, at=one.at))
            yield from replayed(replace(draft, is_changing=False), [*entries[:-2], first, second], 0)


def with_the_fleet_kept(draft: Draft) -> Iterator[Draft]:
    entries = draft.turn.entries
    kept = entries[0]._replace(order=orders.Keep())
    return replayed(draft.assuming("Your first words were taken to be about your ships."), [kept, *entries], 0)


def put_before(draft: Draft, wish: Wish, at: int) -> Iterator[Draft]:
    """The draft with the wish ahead of one of its orders, as in "build after moving B"."""
    entries = draft.turn.entries
    if draft.known is None or wish.is_negated:
        return
    known = replace(draft.known, it=frozenset(), rolled=frozenset())
    for fit in fits(wish, list(entries[at].before), known)[:1]:
        if fit.orders[0] != orders.End():
            added = entries[at]._replace(order=fit.orders[0])
            displaced = entries[at]._replace(opens_a_branch=False, is_for_every_roll=False)
            repeats = [displaced._replace(order=added.order)] * max(0, wish.times - 1)
            rest = [*repeats, displaced, *entries[at + 1 :]]
            moved = draft.assuming("Your orders are not played in the order in which they were written.", cost=0)
            yield from replayed(moved, [*entries[:at], added, *rest], 0)


def _with_another(draft: Draft, old: AnyOrder, new: AnyOrder, cost: float) -> Iterator[Draft]:
    """An order that stands in several branches is changed in each. Of several in one branch, the last is."""
    places = [at for at, entry in enumerate(draft.turn.entries) if entry.order == old]
    # Two branches may have the same condition, each after a roll of its own.
    branches = list(accumulate(entry.opens_a_branch for entry in draft.turn.entries))
    last_in_branch = {(branches[at], draft.turn.entries[at].condition): at for at in places}.values()
    if len(last_in_branch) < len(places):
        draft = draft.costing(CHOSEN_AMONG_SEVERAL)
    entries = [each._replace(order=new) if at in last_in_branch else each for at, each in enumerate(draft.turn.entries)]
    return replayed(draft, entries, cost)


def replayed(draft: Draft, entries: Sequence[Entry], cost: float) -> Iterator[Draft]:
    """Play the entries afresh. One that the change has made illegal is left out."""
    start = draft.start
    assert start
    turn, condition = Turn((start,)), None
    for entry in entries:
        start.budget.spend()
        longer = turn
        if entry.condition is None:
            longer = turn.closed(for_every_roll=entry.is_for_every_roll)
        elif entry.opens_a_branch or entry.condition != condition:
            longer = turn.under(entry.condition)
        if any(possible.after(entry.order) for possible in longer.live):
            turn, condition = longer.adding(entry.order), entry.condition
        else:
            cost += REFUSED if draft.refusal else _LEFT_OUT
            draft = _leaving_out(draft, entry.order)
    # The change may have mended what the rules refused.
    cost -= REFUSED if draft.refusal else 0
    picked = len(turn.entries) if draft.picked else 0
    scope = draft.scope if turn.conditions else "none"
    yield replace(draft, turn=turn, picked=picked, scope=scope, cost=draft.cost + cost, refusal=None).signalling(
        "changed"
    )
