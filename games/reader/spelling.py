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
from rules.names import LETTERS, SHIP_NAMES
from rules.squares import BIT

_SHORTEST = 4
_LONG = 8
# Cyrillic letters that look like those of the board, as capitals or small.
_LOOK_ALIKES = str.maketrans("авсеніх", "abcehix")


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
    words = []
    for at, word in enumerate(text.words):
        is_known = word.text in known_words() or word.text in names
        meant = _in_latin_letters(text, at) or (None if is_known else meant_by(word.text))
        words.append(word._replace(text=meant or word.text))
    return Text(text.source, tuple(words))


def _in_latin_letters(text: Text, at: int) -> str | None:
    """The square or ship that it looks like. Among Cyrillic words, a letter by itself is a word."""
    latin = text.words[at].text.translate(_LOOK_ALIKES)
    beside = [word.text for word in text.words[max(0, at - 1) : at + 2]]
    is_a_ship = latin.upper() in LETTERS and any(word.isascii() and word.isalnum() for word in beside)
    return latin if latin in BIT or (is_a_ship and text.typed(at, at + 1).isupper()) else None
