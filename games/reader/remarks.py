"""The words beside a mail's orders that can stand by themselves. Scraps from the middle of an order cannot."""

from collections.abc import Collection, Iterator
from itertools import groupby

from games.reader.drafts import Draft
from games.reader.prose import speaks_of_orders
from games.reader.words import ENDS_A_SENTENCE, PAUSES, Text

_UNREAD_FOR_EACH_USED = 2


def remarks_in(text: Text, draft: Draft) -> Iterator[str]:
    used = draft.places_used
    unread = {at for at in draft.unread if text.words[at].text.isalnum()}
    kept: set[int] = set()
    for sentence in _split(text, list(range(len(text.words))), ENDS_A_SENTENCE):
        is_beside_an_order = not used.isdisjoint(sentence)
        # "Just finished handover and my feet are killing me" is a remark, though one word of it fits an order.
        used_count = max(1, len(used.intersection(sentence)))
        if len(unread.intersection(sentence)) >= _UNREAD_FOR_EACH_USED * used_count:
            kept.update(sentence)
        for has_no_order, clauses in groupby(_split(text, sentence, PAUSES), used.isdisjoint):
            places = [at for clause in clauses for at in clause]
            may_be_a_scrap = is_beside_an_order and speaks_of_orders(text.typed(places[0], places[-1] + 1))
            if has_no_order and not may_be_a_scrap and not unread.isdisjoint(places):
                kept.update(places)
    for line in text.lines():
        # The grammar reads the "Well played!" of "Well played! See you at six.", which is still a part of the remark.
        if used.isdisjoint(line) and not unread.isdisjoint(line) and not draft.says_yes:
            kept.update(line)
        for is_kept, run in groupby(line, kept.__contains__):
            places = list(run)
            if is_kept:
                yield _as_typed(text, places)


def _as_typed(text: Text, places: list[int]) -> str:
    """An opening quotation mark is no word, and is put back."""
    before = text.source[: text.words[places[0]].start]
    opening = before[-1] if before.endswith(('"', "“")) else ""
    return opening + text.typed(places[0], places[-1] + 1).rstrip(",;:")


def _split(text: Text, places: list[int], marks: Collection[str]) -> Iterator[list[int]]:
    """Each piece keeps the mark that ends it."""
    start = 0
    for count, at in enumerate(places, 1):
        if text.words[at].text in marks or count == len(places):
            yield places[start:count]
            start = count
