"""What a yes or a no stands for: the orders that a question of ours holds, or an answer to the game's own question."""

from collections.abc import Iterator
from dataclasses import replace

from games.reader.clauses import Clause
from games.reader.drafts import Draft
from games.reader.meanings import Signal, Wish
from games.reader.orders_so_far import count_of
from games.reader.words import Text
from rules import orders
from rules.decisions import FleetDecision

_GOES_ON = frozenset({"and", "then", "plus", "after", "afterwards", "next", "more", "again", "another"})
_ADDED = "That was taken to follow the orders that you were asked about."
_IN_THEIR_PLACE = "That was taken to replace the orders that you were asked about."
_OK_IS_A_YES = "Your first words were taken for a yes to the orders that you were asked about."
_YES_TO_THE_OFFER = "Your yes was taken to be for the orders that were offered."
_MAY_BE_NO_YES = "That may not be meant as a yes."
_MAY_BE_CONTENT = "You may mean that those ships are fine as they are."


def take(draft: Draft, signal: Signal) -> Iterator[Draft]:
    """Orders after a yes may be added to the held ones, or be meant in their place, so there is a draft for each."""
    if signal.may_only_agree and draft.scene.is_an_offer:
        signal = Signal("approval")
    if signal.is_plain:
        draft = draft.signalling("plain answer")
    elif not signal.is_firm:
        draft = draft.signalling("loose answer")
    if signal.wants_to_play:
        draft = draft.signalling("wants to play")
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
    last = None if draft.picked else draft.turn.last_order
    return isinstance(last, orders.Reroll) or (isinstance(last, orders.Reorganize) and bool(last.ships))


def before_a_wish(draft: Draft, wish: Wish, clause: Clause, text: Text) -> list[Draft]:
    """With no yes, "and end" or "research too" may still be meant to follow the held orders."""
    # "Yes, and research too" does not replace them.
    if draft.scene.yes_means and draft.says_yes and wish.is_an_addition and not draft.turn.entries:
        return []
    if not draft.scene.held_orders or draft.turn.entries or draft.says_yes:
        return [draft]
    has_a_joining_word = not _GOES_ON.isdisjoint(word.text for word in text.words[: clause.end])
    is_for_later = wish.is_an_addition or wish.nth_action or wish.uses_all_actions or wish.kinds == ("end",)
    if not (has_a_joining_word or is_for_later):
        return [draft]
    added = [draft.picking(draft.scene.yes_means).assuming(_ADDED)] if draft.scene.yes_means else []
    return [*added, draft.signalling("may add")]


def with_doubts(draft: Draft) -> Draft:
    """The finished draft, with what it assumes about an answer to our question."""
    only_approves = draft.says_yes and "yes" not in draft.signals
    has_more = draft.command is not None or len(draft.turn.entries) > draft.picked
    if "takes held orders" in draft.signals and only_approves and has_more:
        return draft.assuming(_OK_IS_A_YES)
    if "takes held orders" in draft.signals and draft.scene.is_an_offer and (has_more or "remark" in draft.signals):
        return draft.assuming(_YES_TO_THE_OFFER)
    if _may_drop_held_orders(draft):
        return draft.assuming(_IN_THEIR_PLACE)
    is_asked_or_invited = draft.scene.is_asked or "invitation" in draft.scene.settings
    if (
        is_asked_or_invited
        and "approval" in draft.signals
        and draft.signals & {"remark", "secret"}
        and not ("yes" in draft.signals or has_more)
    ):
        return draft.assuming(_MAY_BE_NO_YES)
    return draft


def _may_drop_held_orders(draft: Draft) -> bool:
    scene, turn = draft.scene, draft.turn
    has_them = bool(scene.yes_means) and turn.script.startswith(scene.yes_means)
    if not scene.is_asked or not turn.entries or draft.picked or has_them:
        return False
    if "may add" in draft.signals or (draft.says_yes and (scene.yes_means or scene.held_orders)):
        return True
    # "The free roll, please" may mend one of the held orders, and leave the others.
    leaves_actions = turn.ends_early or any(each.position.actions and not each.is_past_actions for each in turn.live)
    return "no" not in draft.signals and leaves_actions and count_of(turn.orders) < scene.held_orders


def may_approve_the_fleet(draft: Draft) -> bool:
    """As "Fine. Home b2." may, in reply to a mail that asks whether to keep the ships."""
    asking = draft.start.position.asking if draft.start else None
    is_asked_about_it = isinstance(asking, FleetDecision) and asking.player == draft.scene.color
    has_answered = draft.picked or not {orders.Keep(), orders.Reroll()}.isdisjoint(draft.turn.orders)
    return is_asked_about_it and "approval" in draft.signals and not (has_answered or draft.scene.is_asked)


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
