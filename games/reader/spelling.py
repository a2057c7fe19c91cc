"""Mending misspelt words, for the scorer."""

from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.reader.context import Scene
from games.reader.forms import SPELLINGS, VOCABULARY
from games.reader.phrase_chart import known_words
from games.reader.slots import phrase_of
from games.reader.word_lists import listed
from games.reader.words import Text
from rules.cards import COPIES
from rules.names import SHIP_NAMES

_SHORTEST = 4
_LONG = 8


@cache
def _likely_words() -> list[str]:
    """The words that a misspelling may be corrected to. Many others in the grammar are too close to plain chat."""
    words = [*VOCABULARY["often_misspelt"].split(), *COPIES, *SHIP_NAMES.values()]
    return [*words, *(spelling for spelling, word in SPELLINGS.items() if word in words and len(spelling) > len(word))]


def meant_by(word: str) -> str | None:
    """The card that it is short for, or a word one slip away, or two if it is long. A past tense is no slip."""
    if len(word) < _SHORTEST or not word.isalpha() or word.endswith("ed") or word in listed("never_mended"):
        return None
    cut_short = [card for card in COPIES if card.startswith(word)]
    if len(cut_short) == 1:
        return cut_short[0]
    found = process.extractOne(word, _likely_words(), scorer=OSA.distance, score_cutoff=1 + (len(word) >= _LONG))
    return SPELLINGS.get(found[0], found[0]) if found and found[0][0] == word[0] else None


def mended(text: Text, scene: Scene) -> Text:
    names = {part for name in (*scene.names.values(), *scene.own_names) for part in phrase_of(name).split()}
    words = [
        word
        if word.text in known_words() or word.text in names
        else word._replace(text=meant_by(word.text) or word.text)
        for word in text.words
    ]
    return Text(text.source, tuple(words))
