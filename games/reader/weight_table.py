"""A linear model's weights, looked up in their file. Only an index is in memory, since the files take 7 MB.

The file's first line names the labels. Each other line has a feature, its rarity and its weights, in tenths and by the
label's number. Those lines are sorted.
"""

import os
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_BYTES_A_BLOCK = 2000


class Row(NamedTuple):
    feature: str
    rarity: float
    entries: str

    def weights(self) -> Iterator[tuple[int, float]]:
        for entry in self.entries.split():
            label, _, tenths = entry.partition(":")
            yield int(label), int(tenths) / 10


class WeightTable:
    """The index has the first feature of each block of lines, and where that block starts."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            # It stays open, so the index still fits after an upgrade has replaced the file.
            self._descriptor = os.dup(file.fileno())
            self.labels = file.readline().decode().rstrip("\n").split("\t")
            self._firsts: list[bytes] = []
            self._starts = [file.tell()]
            while lines := file.readlines(_BYTES_A_BLOCK):
                self._firsts.append(lines[0].partition(b"\t")[0])
                self._starts.append(file.tell())

    def __iter__(self) -> Iterator[Row]:
        return (_row_of(line) for place in range(len(self._firsts)) for line in self._block(place).splitlines())

    def row(self, feature: str) -> Row | None:
        wanted = feature.encode(errors="replace")
        block = b"\n" + self._block(max(0, bisect_right(self._firsts, wanted) - 1))
        start = block.find(b"\n" + wanted + b"\t") + 1
        return _row_of(block[start : block.index(b"\n", start)]) if start else None

    def _block(self, place: int) -> bytes:
        start, stop = self._starts[place : place + 2]
        return os.pread(self._descriptor, stop - start, start)


def _row_of(line: bytes) -> Row:
    feature, rarity, entries = line.decode().split("\t")
    return Row(feature, float(rarity), entries)
