"""Another card for a numbered choice, or for the orders that a question holds: "1, and take Agile"."""

from dataclasses import replace
from itertools import accumulate

from msgspec import structs

from games.reader.drafts import Draft
from games.reader.fitting import fits
from games.reader.meanings import Change, Wish
from games.reader.orders_so_far import Entry
from games.reader.second_thoughts import replayed
from rules.cards import COPIES, GAMBITS
from rules.orders import Take

_MAY_BE_A_REMARK = "That was taken for the name of the card that you want."
_ONLY_THE_CARD = "Only the card was changed. If you turned anything else down, it is still in these orders."


def with_another_card(draft: Draft, meaning: Wish | Change) -> Draft | None:
    """It is None unless the words ask for a card, and it is plain which pick they change."""
    card, unwanted = _cards_in(meaning)
    is_a_bare_name = isinstance(meaning, Wish) and meaning.has_no_verb and not unwanted
    is_marked = draft.is_changing and bool(draft.picked)
    if not card or draft.refusal or (isinstance(meaning, Change) and not is_marked):
        return None
    is_held = bool(draft.scene.yes_means and draft.scene.held_orders) and not draft.turn.entries
    if is_held:
        draft = _with_the_held_orders(draft)
    if not draft.picked or (not is_marked and _is_a_further_pick(draft, meaning)):
        return None
    # "Brilliant" and "Cruel" are also what people say of a turn. A gambit's name is a noun.
    is_an_answer = is_held and card in GAMBITS and "cry" not in draft.signals
    # In "1, take Agile", where choice 1 only takes another card, either may be the slip.
    contradicts_the_choice = not is_held and draft.picked == 1
    if not is_marked and (contradicts_the_choice or (is_a_bare_name and not is_an_answer)):
        draft = draft.assuming(_MAY_BE_A_REMARK)
    if {order.card for order in draft.turn.orders if isinstance(order, Take)} == {card}:
        return draft if is_held else None
    entries = _with_the_card(draft.turn.entries, card, unwanted)
    return None if entries is None else next(replayed(replace(draft, is_changing=False), entries, 0))


def _cards_in(meaning: Wish | Change) -> tuple[str, object]:
    """The card that is wanted, and what it is said to replace."""
    if isinstance(meaning, Change):
        return str(meaning.value) if meaning.value in COPIES else "", meaning.instead_of
    is_plain = meaning.kinds[0] == "take" and not (meaning.is_negated or meaning.outcome or meaning.is_an_addition)
    is_plain = is_plain and not (meaning.is_an_idiom or (meaning.instead_of and meaning.dropped))
    return meaning.card if is_plain else "", meaning.instead_of or meaning.dropped


def _with_the_held_orders(draft: Draft) -> Draft:
    if draft.signals & {"no", "turned down", "not to end"}:
        draft = draft.assuming(_ONLY_THE_CARD)
    signals = draft.signals - {"no"} | {"yes", "takes held orders"}
    return replace(draft, signals=signals).picking(draft.scene.yes_means)


def _is_a_further_pick(draft: Draft, meaning: Wish | Change) -> bool:
    """The orders may have earned a pick that they leave open, or the writer may be in a branch of their own."""
    if len(draft.turn.entries) > draft.picked or draft.scope in ("sentence", "block"):
        return True
    return (
        isinstance(meaning, Wish) and draft.known is not None and bool(fits(meaning, [*draft.turn.live], draft.known))
    )


def _with_the_card(entries: tuple[Entry, ...], card: str, unwanted: object) -> list[Entry] | None:
    """The card is taken in every branch. It is None if a branch has two picks that may be meant."""
    takes = {at: entry.order for at, entry in enumerate(entries) if isinstance(entry.order, Take)}
    takes = {at: take for at, take in takes.items() if not unwanted or take.card == unwanted}
    branches = list(accumulate(entry.opens_a_branch for entry in entries))
    are_apart = len({branches[at] for at in takes if entries[at].condition}) == len(takes)
    if all(take.card == card for take in takes.values()) or not (len(takes) == 1 or are_apart):
        return None
    changed = list(entries)
    for at, take in takes.items():
        # A gambit needs no room in the hand.
        wanted = structs.replace(take, card=card, drop=None if card in GAMBITS else take.drop)
        if not any(possible.after(wanted) for possible in entries[at].before):
            return None
        changed[at] = entries[at]._replace(order=wanted)
    return changed
