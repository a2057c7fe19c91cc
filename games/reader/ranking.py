"""Choosing among the scorer's drafts, or finding that none is meant: "Nice cube on b8" is not offered as a build.

A small linear model scores each draft by its cost, its orders and the words around them. Having no order scores 0.
`python -m benchmarks.replies.train_ranking` writes its weights.
"""

import json
from functools import cache
from typing import Literal, NamedTuple

from games.reader.draft_features import Features, features_of, lines_with_orders, words_used
from games.reader.drafts import Draft
from games.reader.forms import FOLDER
from games.reader.word_lists import TELLING, weight_of
from games.reader.words import Text

WEIGHTS = FOLDER / "ranking_weights.json"
# An order that is taken for chat must be written again, while chat that is offered costs nothing. So this is low.
_SURELY_CHAT = -2.0
_LIKELY = 1.0
_MOST_RANKED = 10
_MOST_SHARE_UNREAD = 0.2
_ENDS_AN_OPENING = {",", ":", ".", "so", "because"}

Trust = Literal["high", "low", "unknown"]
"""How likely it is that a text gives the orders that were guessed at, and not none."""


@cache
def _weights() -> Features:
    weights: Features = json.loads(WEIGHTS.read_text("utf-8"))
    return weights


class Ranked(NamedTuple):
    drafts: list[Draft]
    """The likeliest first."""
    trust: Trust = "unknown"


def ranked(drafts: list[Draft], text: Text) -> Ranked:
    """`drafts` has the cheapest first."""
    candidates = candidates_among(drafts)
    if not candidates:
        return Ranked(drafts)
    scores = [score_of(features, _weights()) for features in features_of(candidates, drafts, text)]
    in_order = [draft for _, draft in sorted(zip(scores, candidates, strict=True), key=lambda each: -each[0])]
    # The model has learnt only from legal orders, so it would put any of them before a refusal.
    if _leaves_nothing_out(candidates[0], text) or candidates[0].refusal:
        in_order = candidates
    if max(scores) > _SURELY_CHAT or _is_beyond_doubt(drafts[0], text):
        return Ranked(in_order, "high" if max(scores) > _LIKELY else "low")
    return Ranked([] if drafts[0].turn.entries else drafts)


def candidates_among(drafts: list[Draft]) -> list[Draft]:
    """The model has learnt only from orders in reply to a turn mail. Anything else is left in order of cost."""
    if not drafts or drafts[0].command or drafts[0].start is None or drafts[0].scene.is_asked:
        return []
    return [each for each in drafts if each.turn.entries and not each.command][:_MOST_RANKED]


def score_of(features: Features, weights: Features) -> float:
    return sum(worth * weights.get(feature, 0) for feature, worth in features.items())


def _leaves_nothing_out(draft: Draft, text: Text) -> bool:
    """The model is for choosing what to pass over. A draft that passes over next to nothing needs no such help."""
    near = lines_with_orders(draft, text)
    unread = [text.words[at].text for at in draft.unread if at in near]
    is_nearly_all_read = len(unread) <= _MOST_SHARE_UNREAD * len(near)
    return is_nearly_all_read and not draft.unclear and all(weight_of(word) < TELLING for word in unread)


def _is_beyond_doubt(draft: Draft, text: Text) -> bool:
    """Some orders are offered whatever else is written: a bare yes, the opening words, or a line of their own.

    So is the cause of a refusal, which the scorer gives only for a plain order.
    """
    if draft.refusal and not draft.is_refused_for_no_cause:
        return True
    if not (draft.turn.entries and draft.used):
        return bool(draft.turn.entries)
    used, first = words_used(draft), draft.used[0]
    following = [word.text for word in text.words[first.stop : first.stop + 1]]
    opens_the_text = first.start == 0 and not _ENDS_AN_OPENING.isdisjoint(following) and used.issuperset(first)
    lines = ([at for at in line if text.words[at].text.isalnum()] for line in text.lines())
    return opens_the_text or any(line and used.issuperset(line) for line in lines)
