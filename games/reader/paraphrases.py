"""Roundabout ways to give a simple order: "I'll live with the roll I got" is "let it stand". Only the scorer has them.

A model labels each stretch of a text with a plain phrase, and the grammar says what that phrase means.
`python -m benchmarks.replies.train_paraphrases` writes its weights.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise

from msgspec import structs

from games.reader.clauses import Clause, Meaning, clauses_in, is_lacking
from games.reader.context import Scene
from games.reader.drafts import Draft
from games.reader.fitting import fits
from games.reader.forms import FOLDER, scorers_forms
from games.reader.meanings import Pick, Wish
from games.reader.phrase_chart import Chart
from games.reader.prose import Prose
from games.reader.slots import players_in
from games.reader.step_budget import Budget
from games.reader.text_model import Label, TextModel
from games.reader.words import ELLIPSIS, ENDS_A_SENTENCE, PAUSES, Text, read_words
from rules.squares import BIT

NOTHING = "nothing"
MODEL = TextModel(FOLDER / "paraphrase_weights.tsv", usual={NOTHING})

_ENDS_A_CLAUSE = (*ENDS_A_SENTENCE, *PAUSES, ELLIPSIS)
_ENDS_A_PHRASE = (*_ENDS_A_CLAUSE, "and", "then", "so", "but")
_MOST_WORDS = 18
_MOST_STRETCHES = 30
_STEPS_A_STRETCH = 20
_A_FULL_OPENING = 3
_LEAST_CHANCE = 0.3
_COST_OF_DOUBT = 0.6
# Unknown words cost nothing to pass over, so a sure paraphrase must cost less than nothing.
_WORTH = 0.25
# Orders that may come later in a turn of actions, though they are not legal at its start.
_LATER_IN_A_TURN = ("end", "research", "advance", "retreat")


def paraphrased(prose: Prose, by_forms: list[Clause], first: Draft, budget: Budget) -> Iterator[Clause]:
    """Clauses for the stretches that the forms leave unclear. Their words still count as unread."""
    whole = [each for each in by_forms if not each.skipped and prose.has_no_gap(each)]
    plain = [each for each in whole if not each.doubt]
    read_by_forms = {prose.in_whole(range(each.start, each.end)) for each in whole}
    possible = [phrase for phrase in MODEL.names if phrase != NOTHING and _may_be_meant(meaning_of(phrase), first)]
    if any(isinstance(each.meaning, Pick) and each.end - each.start > 1 for each in plain):
        # Beside "option 2", the words "I'll go with that" are not about the coach's first.
        possible = [phrase for phrase in possible if not isinstance(meaning_of(phrase), Pick)]
    stretches = stretches_of(prose.words)[:_MOST_STRETCHES]
    players = players_in(first.scene.names).values
    for stretch in stretches:
        kept = prose.kept_among(stretch)
        has_an_order = any(_is_its_order(each, stretch, stretches, prose) for each in plain)
        if has_an_order or stretch in read_by_forms or not kept:
            continue
        budget.spend(_STEPS_A_STRETCH)
        for phrase, chance in _likely_phrases(prose, stretch, possible, players):
            unexplained = [at for at in kept if not MODEL.speaks_for(prose.text.words[at].text, phrase)]
            doubt = prose.doubts[stretch.start] + sum(prose.weights[at] for at in unexplained)
            doubt += -_COST_OF_DOUBT * math.log(chance) - _WORTH
            yield Clause(meaning_of(phrase), kept.start, kept.stop, False, doubt, tuple(kept), is_a_paraphrase=True)


def stretches_of(words: Sequence[str]) -> list[range]:
    """Each sentence, clause and phrase. One with a square is left to the forms, since no plain phrase here has any."""
    runs = [run for marks in (ENDS_A_SENTENCE, _ENDS_A_CLAUSE, _ENDS_A_PHRASE) for run in _between(marks, words)]
    short = [run for run in dict.fromkeys(runs) if len(run) <= _MOST_WORDS]
    return [run for run in short if not any(words[at] in BIT for at in run)]


def _between(marks: Collection[str], words: Sequence[str]) -> Iterator[range]:
    places = [-1, *(at for at, word in enumerate(words) if word in marks), len(words)]
    return (range(before + 1, after) for before, after in pairwise(places) if after > before + 1)


def _is_its_order(clause: Clause, stretch: range, stretches: list[range], prose: Prose) -> bool:
    """Whether a plain clause is an order that is a whole phrase of the stretch, or opens it in several words."""
    words, meaning = prose.in_whole(range(clause.start, clause.end)), clause.meaning
    is_an_order = isinstance(meaning, Wish) and not (meaning.has_no_verb or meaning.is_negated or is_lacking(meaning))
    if not is_an_order or words.start < stretch.start or words.stop > stretch.stop:
        return False
    return words in stretches or (words.start == stretch.start and len(words) >= _A_FULL_OPENING)


def _likely_phrases(prose: Prose, stretch: range, possible: list[str], players: Collection[str]) -> Iterator[Label]:
    """The chances are among the possible phrases alone. Phrases with one meaning share theirs."""
    text = Text(prose.whole.source, prose.whole.words[stretch.start : stretch.stop])
    chances = dict(MODEL.labels_of(text, players))
    total = sum(chances[phrase] for phrase in (NOTHING, *possible))
    by_meaning = defaultdict(list)
    for phrase in possible:
        by_meaning[meaning_of(phrase)].append(phrase)
    for phrases in by_meaning.values():
        chance = sum(chances[phrase] for phrase in phrases) / total
        if chance > _LEAST_CHANCE:
            yield Label(max(phrases, key=chances.__getitem__), chance)


@cache
def meaning_of(phrase: str) -> Meaning:
    text = read_words(phrase)
    clauses = sorted(clauses_in(Chart(text, Scene(), Budget()), scorers_forms()), key=lambda clause: clause.doubt)
    whole = next(each for each in clauses if each.end - each.start == len(text.words))
    if isinstance(whole.meaning, Wish):
        # Words with no verb of ours are never refused. If they fit no legal order, they were something else.
        return structs.replace(whole.meaning, has_no_verb=True)
    return whole.meaning


def _may_be_meant(meaning: Meaning, first: Draft) -> bool:
    if first.start is None or first.known is None:
        return False
    if isinstance(meaning, Pick):
        return bool(first.scene.choices)
    if not isinstance(meaning, Wish):
        return True
    market = first.start.position.market
    # The market opens when set-up ends.
    may_come_later = meaning.kinds[0] in _LATER_IN_A_TURN and bool(market)
    return may_come_later or meaning.card in market or bool(fits(meaning, [first.start], first.known))
