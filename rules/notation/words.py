"""From what a person typed to bare words."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

# Soft hyphens, joiners, and the marks that right-to-left mail programs put round Latin text.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_LIST_MARKER = re.compile(r"^(?:\(?\d{1,3}[.)]|[-*•·–—◦▪])\s*")
_SEPARATORS = re.compile(r"[-‐‑–—−]+>?|[,→\s]")
_FILLER = frozenset(("to", "at", "on", "with", "and", "the", "ship", "ships", "planet"))
# Our refusals put orders in quotes, and people copy them so; a sentence may end in a stop.
_WRAPPING = "\"'`“”‘’«»„*.!。 "
_NORMALIZED_AT_ONCE = 200


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def normalized(text: str) -> str:
    """The text with wide and styled letters made plain."""
    # Normalizing sorts each run of combining marks in quadratic time, so no run may be long.
    pieces = (text[start : start + _NORMALIZED_AT_ONCE] for start in range(0, len(text), _NORMALIZED_AT_ONCE))
    return "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)


def folded(text: str) -> str:
    return normalized(text).casefold()


def tidy(text: str) -> str:
    """The text in lower case, without its list marker, quotes and full stop."""
    return _LIST_MARKER.sub("", " ".join(visible(folded(text)).split())).strip(_WRAPPING)


def words_of(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(tidy(text)) if word and word not in _FILLER]


def nearest(word: str, vocabulary: Iterable[str]) -> str | None:
    """The word that was probably meant."""
    return next(iter(get_close_matches(word[:40], list(vocabulary), n=1, cutoff=0.65)), None)
