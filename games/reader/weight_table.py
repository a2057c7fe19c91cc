"""A linear model's weights, looked up in the bytes of their file. As a dictionary they take three times the memory.

The file's first line names the labels. Each other line has a feature, its rarity and its weights, in tenths and by the
label's number. Those lines are sorted.
"""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple


class Row(NamedTuple):
    feature: str
    rarity: float
    entries: str

    def weights(self) -> Iterator[tuple[int, float]]:
        for entry in self.entries.split():
            label, _, tenths = entry.partition(":")
            yield int(label), int(tenths) / 10


class WeightTable:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self._starts = array("I", (found.end() for found in re.finditer(rb"\n(?=.)", content)))
        self.labels = content[: self._starts[0]].decode().rstrip("\n").split("\t")

    def __iter__(self) -> Iterator[Row]:
        return map(self._row_at, self._starts)

    def row(self, feature: str) -> Row | None:
        wanted = feature.encode(errors="replace")
        place = bisect_left(self._starts, wanted, key=self._feature_at)
        if place < len(self._starts) and self._feature_at(self._starts[place]) == wanted:
            return self._row_at(self._starts[place])
        return None

    def _feature_at(self, start: int) -> bytes:
        return self._content[start : self._content.index(b"\t", start)]

    def _row_at(self, start: int) -> Row:
        feature, rarity, entries = self._content[start : self._content.index(b"\n", start)].decode().split("\t")
        return Row(feature, float(rarity), entries)
