"""What a yes or a no stands for: the orders that a question of ours holds, or an answer to the game's own question."""

from collections.abc import Iterator
from dataclasses import replace

from games.reader.clauses import Clause
from games.reader.drafts import Draft
from games.reader.meanings import Signal, Wish
from games.reader.words import Text
from rules import orders

_GOES_ON = ("and", "then", "plus")
_ADDED = "That was taken to follow the orders that you were asked about."
_IN_THEIR_PLACE = "That was taken to replace the orders that you were asked about."
_OK_IS_A_YES = "Your first words were taken for a yes to the orders that you were asked about."
_MAY_BE_NO_YES = "That may not be meant as a yes."
_MAY_BE_CONTENT = "You may mean that those ships are fine as they are."


def take(draft: Draft, signal: Signal) -> Iterator[Draft]:
    """Orders after a yes may be added to the held ones, or be meant in their place, so there is a draft for each."""
    if signal.is_plain:
        draft = draft.signalling("plain answer")
    if signal.kind == "no":
        if not (draft.turn.entries or draft.command or draft.signals & {"yes", "opener"}):
            yield draft.signalling("no")
    elif "no" not in draft.signals:
        if draft.scene.yes_means and not draft.turn.entries:
            yield draft.picking(draft.scene.yes_means).signalling(signal.kind).signalling("takes held orders")
        if signal.kind == "approval" and _rolls_ships(draft):
            draft = draft.assuming(_MAY_BE_CONTENT)
        yield draft.signalling(signal.kind)


def _rolls_ships(draft: Draft) -> bool:
    """As "A and B" does in "A and B, fine"."""
    last = draft.turn.entries[-1].order if draft.turn.entries and not draft.picked else None
    return isinstance(last, orders.Reroll) or (isinstance(last, orders.Reorganize) and bool(last.ships))


def before_a_wish(draft: Draft, wish: Wish, clause: Clause, text: Text) -> list[Draft]:
    """With no yes, "and end" or "research too" may still be meant to follow the held orders."""
    if not draft.scene.yes_means or draft.turn.entries or draft.says_yes:
        return [draft]
    follows_a_joining_word = any(word.text in _GOES_ON for word in text.words[: clause.start][-1:])
    if not (follows_a_joining_word or wish.is_an_addition or wish.nth_action or wish.kinds == ("end",)):
        return [draft]
    return [draft.picking(draft.scene.yes_means).assuming(_ADDED), draft.signalling("may add")]


def with_doubts(draft: Draft) -> Draft:
    """The finished draft, with what it assumes about an answer to our question."""
    only_approves = draft.says_yes and "yes" not in draft.signals
    if "takes held orders" in draft.signals and only_approves:
        has_more = draft.command is not None or len(draft.turn.entries) > draft.picked
        if has_more:
            return draft.assuming(_OK_IS_A_YES)
    drops_held_orders = draft.turn.entries and not draft.turn.script.startswith(draft.scene.yes_means)
    if drops_held_orders and not draft.picked and (draft.says_yes or "may add" in draft.signals):
        return draft.assuming(_IN_THEIR_PLACE)
    if only_approves and "remark" in draft.signals:
        return draft.assuming(_MAY_BE_NO_YES)
    return draft


def bare_answers(draft: Draft) -> list[Draft]:
    """Yes and no answer the game, if it asks whether to use a card. "Looks good" may keep an opening fleet."""
    legal = draft.start.legal if draft.start else {}
    if draft.signals & {"yes", "no"}:
        kind = "use" if "yes" in draft.signals else "decline"
        # "Yes, all good" and "Yeah, that was close" may be content with the dice as they lie.
        may_be_content = kind == "use" and bool(draft.signals & {"approval", "remark"})
        if "plain answer" not in draft.signals or may_be_content:
            draft = draft.assuming("That was taken for your answer about the card.")
    elif "approval" in draft.signals:
        draft, kind = draft.assuming("That was taken to be about your ships."), "keep"
    else:
        return []
    return [replace(draft, turn=draft.turn.adding(order)) for order in legal.get(kind, [])]
