"""From what a person typed to bare words."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_LIST_MARKER = re.compile(r"^(?:\(?\d{1,3}[.)]|[-*•·–—◦▪])\s*")
_SEPARATORS = re.compile(r"[-‐‑–—−]+>?|[,→\s]")
_FILLER = frozenset(("to", "at", "on", "with", "and", "the", "ship", "ships", "planet"))
# Our refusals put orders in quotes, and people copy them so; a sentence may end in a stop.
_WRAPPING = "\"'`“”‘’«»„*.!。 "


def tidy(text: str) -> str:
    """The text in lower case, without its list marker, quotes and full stop."""
    plain = unicodedata.normalize("NFKC", text).translate(_INVISIBLE).casefold()
    return _LIST_MARKER.sub("", " ".join(plain.split())).strip(_WRAPPING)


def words_of(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(tidy(text)) if word and word not in _FILLER]


def nearest(word: str, vocabulary: Iterable[str]) -> str | None:
    """The word that was probably meant."""
    return next(iter(get_close_matches(word[:40], list(vocabulary), n=1, cutoff=0.65)), None)
