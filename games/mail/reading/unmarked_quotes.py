"""Knowing a mail of ours again in a reply that quotes it with no mark, however that has wrapped or spaced it.

Only digests are kept, since a mail holds secrets and other people's talk.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from struct import iter_unpack, pack
from typing import NamedTuple, Self
from zlib import crc32

import msgspec

# It runs on past the headline, so that a player who repeats a headline does not seem to begin a quote.
_LETTERS_OF_AN_OPENING = 60
# Programs that turn HTML into text write out its links, each in its own way.
_LINK = re.compile(r"\b(?:https?|mailto|cid):[^\s<>()\[\]]+")
_WORD = re.compile(r"[^\W_]+")
_RUN = 3


class Phrase(NamedTuple):
    """Some letters, known by their number and their digest."""

    length: int
    digest: int

    @classmethod
    def of(cls, letters: str) -> Self:
        return cls(len(letters), crc32(letters.encode()))

    def places_in(self, letters: str) -> list[int]:
        length, digest = self
        starts = range(len(letters) - length + 1)
        return [start for start in starts if crc32(letters[start : start + length].encode()) == digest]


class Quote(NamedTuple):
    """Where a mail of ours stands among some lines, by their indexes."""

    beginnings: set[int]
    end: int | None


class Wording(msgspec.Struct, frozen=True, array_like=True):
    """It is stored with the mail's reply addresses. With no arguments, it knows no mail."""

    openings: tuple[Phrase, ...] = ()
    """How each form of the mail begins."""
    closing: Phrase | None = None
    runs: bytes = b""
    """Two bytes for each run of three words in the mail."""

    @classmethod
    def of(cls, forms: Iterable[str], last_line: str) -> Self:
        """`forms` are the mail's texts, as plain text and as its HTML reads."""
        texts = [_words(form) for form in forms]
        openings = {Phrase.of("".join(words)[:_LETTERS_OF_AN_OPENING]) for words in texts}
        runs = sorted({run for words in texts for run in _runs(words)})
        return cls(tuple(sorted(openings)), Phrase.of("".join(_words(last_line))), pack(f">{len(runs)}H", *runs))

    @classmethod
    def unpacked(cls, stored: bytes) -> Self:
        return msgspec.msgpack.decode(stored, type=cls) if stored else cls()

    def packed(self) -> bytes:
        return msgspec.msgpack.encode(self)

    def find_in(self, lines: Sequence[str]) -> Quote:
        """Only the last closing counts, so that table talk which imitates it cannot end the quote early."""
        if self.closing is None:
            return Quote(set(), None)
        pieces = [line and "".join(_words(line)) for line in lines]
        letters, ends = "".join(pieces), list(accumulate(map(len, pieces)))
        beginnings = {bisect_right(ends, start) for opening in self.openings for start in opening.places_in(letters)}
        closings = [start + self.closing.length - 1 for start in self.closing.places_in(letters)]
        return Quote(beginnings, bisect_right(ends, closings[-1]) if closings else None)

    def added_to(self, lines: Sequence[str]) -> Iterator[int]:
        """The indexes of those lines of a quote that have a word which the mail did not have in that place."""
        if not lines:
            return
        known = {run for (run,) in iter_unpack(">H", self.runs)}
        by_line = [_words(line) for line in lines]
        is_known = [run in known for run in _runs([word for words in by_line for word in words])]
        first = 0
        for index, words in enumerate(by_line):
            places = range(first, first + len(words))
            if not all(any(is_known[max(place - _RUN + 1, 0) : place + 1]) for place in places):
                yield index
            first += len(words)


def _words(text: str) -> list[str]:
    return _WORD.findall(_LINK.sub(" ", text).casefold())


def _runs(words: list[str]) -> list[int]:
    threes = zip(words, words[1:], words[2:], strict=False)
    return [crc32(f"{one} {two} {three}".encode()) & 0xFFFF for one, two, three in threes]
