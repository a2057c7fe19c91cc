"""What some words are about: a linear model over their words, pairs of words and runs of letters.

`python -m benchmarks.questions.train` writes its weights, and `benchmarks/questions/topics.md` explains its topics.
"""

import math
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.reader.forms import FOLDER, SPELLINGS
from games.reader.weight_table import WeightTable
from games.reader.words import NEW_LINE, Text
from rules.cards import COPIES
from rules.names import COLORS, SHIP_NAMES
from rules.squares import BIT

WEIGHTS = FOLDER / "topic_weights.tsv"
# These are what the model calls words that ask the server nothing.
NO_INQUIRY = frozenset({"orders", "chat", "doubt", "private", "signature", "spam"})
RAREST = 3.5
ALWAYS = "ALWAYS"

# It makes a topic a seventh as likely.
_HANDICAP = 2
_RUN = 4
_WORTH_OF_A_RUN = 0.4
_WORTH_OF_A_PAIR = 0.55
_ABILITIES = ("strike", "transport", "warp", "modify", "maneuver")
_DAYS = "monday tuesday wednesday thursday friday saturday sunday tomorrow"
_SORTS: dict[str, str] = {
    **dict.fromkeys(BIT, "SQUARE"),
    **dict.fromkeys(COPIES, "CARD"),
    **dict.fromkeys(SHIP_NAMES.values(), "CLASS"),
    **dict.fromkeys(_ABILITIES, "ABILITY"),
    **dict.fromkeys(_DAYS.split(), "DAY"),
    **dict.fromkeys("bcde", "LETTER"),
    **dict.fromkeys("123456", "FACE"),
    **dict.fromkeys(COLORS, "PLAYER"),
}
# In these sorts the word itself tells something too: "brilliant" may be praise.
_KEEP_THEIR_WORD = ("CARD", "ABILITY", "FACE")


class Topic(NamedTuple):
    name: str
    chance: float


def topics_of(text: Text, players: Collection[str] = (), unlikely: Collection[str] = ()) -> list[Topic]:
    """Every topic, the likeliest first. `players` has the words of the players' names."""
    table, features = _table(), features_of(_respelt(text, players), players)
    names, rows = table.topics, {each: row for each in (*features, ALWAYS) if (row := table.row(each))}
    knows_a_word = any(feature.isalpha() and feature in rows for feature in features)
    if not knows_a_word:
        unlikely = set(names) - NO_INQUIRY
    scores = [-_HANDICAP if name in unlikely else 0.0 for name in names]
    for feature, worth in scaled(features, {each: row.rarity for each, row in rows.items()}).items():
        for topic, weight in rows[feature].weights() if feature in rows else ():
            scores[topic] += worth * weight
    best = max(scores)
    odds = [math.exp(score - best) for score in scores]
    total = sum(odds)
    return sorted((Topic(name, each / total) for name, each in zip(names, odds, strict=True)), key=lambda t: -t.chance)


@cache
def _table() -> WeightTable:
    return WeightTable(WEIGHTS.read_bytes())


@cache
def _vocabulary() -> list[str]:
    """The commonest first."""
    words = sorted((row.rarity, row.feature) for row in _table() if row.feature.isalpha() and row.feature.islower())
    return [*_SORTS, *(word for _, word in words), *SPELLINGS]


def _respelt(text: Text, players: Collection[str]) -> Text:
    """A word that the model has never seen is taken for one that is a slip away."""
    words = list(text.words)
    for at, word in enumerate(words):
        is_known = word.text in _SORTS or word.text in players or _table().row(word.text) is not None
        may_be_misspelt = len(word.text) >= _RUN and word.text.isalpha() and not is_known
        if may_be_misspelt and (
            found := process.extractOne(word.text, _vocabulary(), scorer=OSA.distance, score_cutoff=1)
        ):
            words[at] = word._replace(text=SPELLINGS.get(found[0], found[0]))
    return Text(text.source, tuple(words))


def features_of(text: Text, players: Collection[str]) -> dict[str, float]:
    """Each with its worth."""
    typed = [word.text for word in text.words if word.text != NEW_LINE]
    sorted_words = list(_sorts_of(text, players))
    runs: list[str] = []
    features = dict.fromkeys(sorted_words, 1.0)
    for word, sort in zip(typed, sorted_words, strict=True):
        if sort in _KEEP_THEIR_WORD:
            features[word] = 1.0
        if word == sort:
            runs += _runs_in(word)
    features |= {f"{one} {two}": _WORTH_OF_A_PAIR for one, two in pairwise(["START", *sorted_words, "END"])}
    return features | dict.fromkeys(runs, _WORTH_OF_A_RUN)


def scaled(features: Mapping[str, float], rarities: Mapping[str, float]) -> dict[str, float]:
    """Common words count for less, and a long text is no surer than a short one."""
    weighed = {feature: worth * rarities.get(feature, RAREST) for feature, worth in features.items()}
    length = math.sqrt(sum(worth**2 for worth in weighed.values()))
    return {feature: worth / length for feature, worth in weighed.items()} | {ALWAYS: 1.0}


def _sorts_of(text: Text, players: Collection[str]) -> Iterator[str]:
    for at, word in enumerate(text.words):
        if word.text == NEW_LINE:
            continue
        is_ship_a = word.text == "a" and at > 0 and text.source[word.start] == "A"
        if is_ship_a:
            yield "LETTER"
        elif word.text in players:
            yield "PLAYER"
        elif "://" in word.text:
            yield "LINK"
        elif "@" in word.text:
            yield "ADDRESS"
        else:
            yield _SORTS.get(word.text, "NUMBER" if word.text.isdigit() else word.text)


def _runs_in(word: str) -> list[str]:
    """A misspelt or inflected word shares most of these with the word that the model knows."""
    marked = f"<{word}>"
    return [f"~{marked[at : at + _RUN]}" for at in range(len(marked) - _RUN + 1)] if len(word) >= _RUN else []
