"""Orders whose every word is read, but whose wording or place leaves a doubt. Each doubt makes a question.

`doubtful_fits.py` has the doubts that show only once a wish is fitted to an order.
"""

import re
from dataclasses import replace

from games.reader.clauses import Clause
from games.reader.drafts import ASSUMED, REFUSED, Draft
from games.reader.fitting import is_mentioned
from games.reader.forms import VOCABULARY
from games.reader.meanings import LAST_ACTION, Wish
from games.reader.orders_so_far import Entry, is_a_roll
from games.reader.words import Text
from rules import orders

# These orders cost no action, so they may follow a turn's last one.
_NO_ACTIONS = {"end", "take", "refresh", "advance", "retreat", "choose", "infamy", "use", "decline", "relocate"}
_ANNOUNCES = ("i", "ill", "im", "id", "lets", "time")
_SAYS_ONE_MORE = ("and", "then", "plus", "again", "another", "more", "action", "actions", "after", "afterwards", "also")
_LONGEST_FIGURE = 40
_FIGURE_OF_SPEECH = re.compile(rf"\b(?:{'|'.join(VOCABULARY['figures_of_speech'])})", re.IGNORECASE)


def about_its_words(draft: Draft, clause: Clause, text: Text) -> Draft:
    start, end = text.words[clause.start].start, text.words[clause.end - 1].end
    figure = _FIGURE_OF_SPEECH.search(text.source, start, end + _LONGEST_FIGURE)
    if figure and figure.start() < end <= figure.end():
        return draft.assuming(f'"{text.typed(clause.start, clause.end)}" was taken for an order.')
    return draft


def about_an_echo(draft: Draft, wish: Wish, echoed: list[Entry], clause: Clause, text: Text) -> Draft:
    """An order of a picked choice may be all that is wanted, if it follows "1:", "as the coach says" or "just"."""
    is_a_weak_pick = draft.picked and text.words[draft.used[0].start].text in ("1", "as")
    sets_a_limit = draft.picked and text.words[clause.start].text == "just"
    given = draft.turn.orders
    has_other_actions = sum(not isinstance(order, orders.End | orders.Take) for order in given) > 1
    has_another_count = wish.times not in (0, given.count(orders.Research()))
    has_another_card = "take" in wish.kinds and len({order for order in given if isinstance(order, orders.Take)}) > 1
    if draft.picked and (has_another_count or has_another_card or _may_be_for_an_earlier_order(draft, echoed)):
        return draft.assuming("That is the numbered choice as it stands, with no change.")
    names_a_part = has_other_actions and wish.kinds[0] not in _NO_ACTIONS
    if names_a_part and "takes held orders" in draft.signals:
        return draft.assuming("That is all that you were asked about, and not only the orders that you name.")
    if names_a_part and (is_a_weak_pick or sets_a_limit):
        return draft.assuming("That is all of the numbered choice, and not only the order that you name.")
    return draft


def _may_be_for_an_earlier_order(draft: Draft, echoed: list[Entry]) -> bool:
    """Words that fit only an attack in a branch may be meant to change the attack that the choice opens with."""
    kinds = {type(entry.order) for entry in echoed}
    opening = [entry for entry in draft.turn.entries if not entry.condition and type(entry.order) in kinds]
    return bool(opening) and not any(entry in opening for entry in echoed)


def about_its_place(draft: Draft, wish: Wish) -> Draft:
    """The draft before the wish is added, with what is assumed in putting the wish after the orders so far."""
    if _is_out_of_order(draft, wish):
        draft = draft.assuming("Your orders are played in the order in which they are written.")
    if _is_after_the_last_word(draft, wish):
        draft = draft.assuming("You also say that more is to follow.")
    if _may_take_back(draft, wish):
        # At this cost the scorer is consulted, which may put the wish in that order's place.
        draft = draft.assuming('Your "instead" was not taken to replace an earlier order.', REFUSED + ASSUMED)
    reached = 0 if draft.turn.has_empty_branch else draft.nth_action
    return replace(draft, nth_action=max(reached, wish.nth_action))


def _is_after_the_last_word(draft: Draft, wish: Wish) -> bool:
    """As in "Roll A, and I'll decide the rest later. Over to you." The orders of another branch are no such thing."""
    if draft.turn.conditions and draft.scope in ("sentence", "block"):
        return False
    return "no more orders" in draft.signals or (wish.kinds == ("end",) and "not to end" in draft.signals)


def _is_out_of_order(draft: Draft, wish: Wish) -> bool:
    if draft.turn.has_empty_branch or wish.kinds[0] in _NO_ACTIONS:
        return False
    return 0 < wish.nth_action < draft.nth_action or draft.nth_action == LAST_ACTION


def _may_take_back(draft: Draft, wish: Wish) -> bool:
    entries, known = draft.turn.entries, draft.known
    if not entries or known is None:
        return False
    if draft.turn.has_empty_branch:
        # In "Attack. Research. If I lose, move instead", the research is not for a loss.
        return wish.replaces and not draft.turn.group and not is_a_roll(entries[-1].order)
    if wish.instead_of is None:
        return wish.replaces and "turned down" not in draft.signals
    return any(is_mentioned(wish.instead_of, entry, known) for entry in entries)


def about_a_restatement(before: Draft, after: Draft, text: Text) -> Draft:
    """An order that follows the same order may only be said again. `after` has it, and `before` does not."""
    if not _repeats_the_last_order(before, after):
        return after
    earlier, later = after.used[-2:]
    is_a_heading = len(after.used) == 2 and _is_a_heading(earlier, text)
    if is_a_heading or _is_reworded(earlier, later, text):
        return after.assuming("An order that you give twice is played twice.")
    return after


def _repeats_the_last_order(before: Draft, after: Draft) -> bool:
    count = len(before.turn.entries)
    follows_an_order = count > 0 and len(after.used) > 1
    if not follows_an_order or len(after.turn.entries) == count:
        return False
    last, new = after.turn.entries[count - 1 : count + 1]
    return (new.order, new.condition) == (last.order, last.condition)


def _is_a_heading(clause: range, text: Text) -> bool:
    """As in "I'll just research. Research, research." and "Research: research twice"."""
    return text.words[clause.start].text in _ANNOUNCES or text.words[clause.stop].text == ":"


def _is_reworded(earlier: range, later: range, text: Text) -> bool:
    """As in "Reroll my 2 (reconfigure A)". "Research, research" and "research, then another research" are not."""
    words = [word.text for word in text.words]
    is_word_for_word = words[earlier.start : earlier.stop][-len(later) :] == words[later.start : later.stop]
    says_one_more = any(word in _SAYS_ONE_MORE for word in words[earlier.stop : later.stop])
    return not (is_word_for_word or says_one_more)
