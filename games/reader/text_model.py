"""A linear model that labels a text by its words, pairs of words and runs of letters."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.reader.forms import SPELLINGS
from games.reader.weight_table import WeightTable
from games.reader.words import NEW_LINE, Text
from rules.cards import COPIES
from rules.names import COLORS, SHIP_NAMES
from rules.squares import BIT

RAREST = 3.5
ALWAYS = "ALWAYS"

# It makes a label a seventh as likely.
_HANDICAP = 2
_TELLING = 2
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


class Label(NamedTuple):
    name: str
    chance: float


@dataclass(frozen=True)
class TextModel:
    weights: Path
    usual: Collection[str]
    """The labels of words that are nothing in particular. A text with no known word gets one of these."""

    def labels_of(self, text: Text, players: Collection[str] = (), unlikely: Collection[str] = ()) -> list[Label]:
        """Every label, the likeliest first. `players` has the words of the players' names."""
        features = features_of(self._respelt(text, players), players)
        rows = {each: row for each in (*features, ALWAYS) if (row := self._table.row(each))}
        knows_a_word = any(feature.isalpha() and feature in rows for feature in features)
        if not knows_a_word:
            unlikely = set(self.names) - set(self.usual)
        scores = [-_HANDICAP if name in unlikely else 0.0 for name in self.names]
        for feature, worth in scaled(features, {each: row.rarity for each, row in rows.items()}).items():
            for label, weight in rows[feature].weights() if feature in rows else ():
                scores[label] += worth * weight
        best = max(scores)
        odds = [math.exp(score - best) for score in scores]
        total = sum(odds)
        labels = [Label(name, each / total) for name, each in zip(self.names, odds, strict=True)]
        return sorted(labels, key=lambda label: -label.chance)

    def speaks_for(self, word: str, label: str) -> bool:
        row = self._table.row(word)
        return row is not None and dict(row.weights()).get(self.names.index(label), 0) > _TELLING

    @property
    def names(self) -> list[str]:
        return self._table.labels

    @cached_property
    def _table(self) -> WeightTable:
        return WeightTable(self.weights)

    @cached_property
    def _vocabulary(self) -> list[str]:
        """The commonest first."""
        rarities = {word: rarity for word, rarity, _ in self._table if word.isalpha() and word.islower()}
        return [*_SORTS, *sorted(rarities, key=rarities.__getitem__), *SPELLINGS]

    def _respelt(self, text: Text, players: Collection[str]) -> Text:
        """A word that the model has never seen is taken for one that is a slip away."""
        words = list(text.words)
        for at, word in enumerate(words):
            is_known = word.text in _SORTS or word.text in players or self._table.row(word.text) is not None
            if is_known or len(word.text) < _RUN or not word.text.isalpha():
                continue
            if found := process.extractOne(word.text, self._vocabulary, scorer=OSA.distance, score_cutoff=1):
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
