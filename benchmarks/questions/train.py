"""Train the weights of `games.reader.topics`, by softmax regression."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.replies.cases import read_set
from games.answers import manual
from games.reader import topics
from games.reader.words import read_words

_PLAYERS = ("bob", "bobs", "mei", "meis", "ann", "anns")
_PASSES = 8
_RATE = 3.0
_FEWEST_SIGHTINGS = 2
# Smaller errors teach nothing, and smaller weights are not kept, so most of the table stays empty.
_LEAST_ERROR = 0.02
_LEAST_WEIGHT = 1.0
_DROPPED_SHARE = 0.2


class Example(NamedTuple):
    topic: str
    text: str


def examples() -> Iterator[Example]:
    for file in sorted(Path(__file__).with_name("training").glob("*.txt")):
        topic = ""
        for line in filter(None, file.read_text("utf-8").splitlines()):
            if line.startswith("## "):
                topic = line.removeprefix("## ")
            else:
                yield Example(topic, line)
    headings = {told.heading: topic for topic, told in reversed(manual.entries().items())}
    yield from (Example(topic, heading) for heading, topic in headings.items())
    yield from (Example("orders", reply.text) for _, reply in read_set("tuning") if reply.means)


class Model:
    def __init__(self, on: list[Example]) -> None:
        featured = [topics.features_of(read_words(each.text), _PLAYERS) for each in on]
        seen = Counter(feature for features in featured for feature in features)
        common = sorted(feature for feature, count in seen.items() if count >= _FEWEST_SIGHTINGS)
        self.rows = {feature: row for row, feature in enumerate(common)}
        self.names = sorted({each.topic for each in on})
        self.weights = np.zeros((len(self.rows), len(self.names)))
        lessons = [
            (*self._vector(features), self.names.index(each.topic)) for features, each in zip(featured, on, strict=True)
        ]
        self._learn(lessons)

    def _vector(self, features: dict[str, float]) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        known = [feature for feature in features if feature in self.rows]
        return np.array([self.rows[each] for each in known]), np.array([features[each] for each in known])

    def _learn(self, lessons: list[tuple[NDArray[np.int64], NDArray[np.float64], int]]) -> None:
        """By Adagrad. Some features are hidden each time, so that no topic leans on one word."""
        chance, order = np.random.default_rng(1), Random(1)
        squared_errors = np.full(len(self.rows), 0.01)
        for _ in range(_PASSES):
            for rows, worths, topic in order.sample(lessons, len(lessons)):
                shown = worths * (chance.random(len(rows)) > _DROPPED_SHARE) / (1 - _DROPPED_SHARE)
                scores = shown @ self.weights[rows]
                odds = np.exp(scores - scores.max())
                errors = odds / odds.sum()
                errors[topic] -= 1
                errors[np.abs(errors) < _LEAST_ERROR] = 0
                squared_errors[rows] += shown**2 * (errors @ errors)
                self.weights[rows] -= np.outer(_RATE * shown / np.sqrt(squared_errors[rows]), errors)
        self.weights[np.abs(self.weights) < _LEAST_WEIGHT] = 0

    def topic_of(self, text: str) -> str:
        rows, worths = self._vector(topics.features_of(read_words(text), _PLAYERS))
        return self.names[int(np.argmax(worths @ self.weights[rows]))]

    def as_text(self) -> str:
        lines = [" ".join(self.names)]
        for feature, row in self.rows.items():
            weights = self.weights[row]
            if entries := [f"{topic}:{round(10 * weights[topic])}" for topic in np.flatnonzero(weights)]:
                lines.append(f"{feature}\t{' '.join(entries)}")
        return "\n".join(lines) + "\n"


def check() -> None:
    every = list(examples())
    model = Model([each for at, each in enumerate(every) if at % 8])
    held_out = [each for each in every[::8] if each.topic not in topics.NO_INQUIRY]
    wrong = [(each, found) for each in held_out if (found := model.topic_of(each.text)) != each.topic]
    for each, found in wrong:
        print(f"{each.topic} taken for {found}: {each.text}")
    print(f"{1 - len(wrong) / len(held_out):.1%} of {len(held_out)} held-out questions and wishes got their own topic")


if __name__ == "__main__":
    if "--check" in sys.argv:
        check()
    else:
        topics.WEIGHTS.write_text(Model(list(examples())).as_text(), "utf-8")
