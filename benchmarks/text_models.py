"""Train a `TextModel`, as a linear support vector machine and naive Bayes together."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

from games.reader.text_model import ALWAYS, RAREST, TextModel, features_of, scaled
from games.reader.words import read_words

_PLAYERS = ("bob", "bobs", "mei", "meis", "ann", "anns")
_FEWEST_SIGHTINGS = 2
# Smaller weights are not kept, so most of the table is empty.
_LEAST_WEIGHT = 0.15
# Margins times this give chances that are about true.
_SHARPNESS = 4.5
_WORTH_OF_EVIDENCE = 0.07
_SMOOTHING = 0.003


class Example(NamedTuple):
    label: str
    text: str
    counts: int = 1


def examples_in(file: Path, counts: int = 1) -> Iterator[Example]:
    """Each line is an example of the label in the `## ` heading above it."""
    label = ""
    for line in filter(None, file.read_text("utf-8").splitlines()):
        if line.startswith("## "):
            label = line.removeprefix("## ")
        else:
            yield Example(label, line, counts)


def train(model: TextModel, every: list[Example]) -> None:
    """Write the model's weights, as `WeightTable` reads them."""
    featured = [features_of(read_words(each.text), _PLAYERS) for each in every]
    seen = Counter(feature for features in featured for feature in features)
    common = [ALWAYS, *(feature for feature, count in seen.most_common() if count >= _FEWEST_SIGHTINGS)]
    rarities = {each: min(RAREST, round(math.log(len(every) / (seen[each] + 30)) ** 0.7, 1)) for each in common}
    columns = DictVectorizer(sort=False).fit([dict.fromkeys(common, 1)])
    table = columns.transform(scaled(each, rarities) for each in featured)
    table.indices, table.indptr = table.indices.astype(np.int32), table.indptr.astype(np.int32)
    names, labels = np.unique([each.label for each in every], return_inverse=True)
    counts = np.array([each.counts for each in every])
    summed = _margins(table, names, labels, counts, model.usual) + _WORTH_OF_EVIDENCE * _evidence(table, labels, counts)
    lines = {}
    for feature, weights in zip(common, (summed - np.median(summed, axis=0)).T, strict=True):
        kept = np.flatnonzero(np.abs(weights) >= _LEAST_WEIGHT)
        entries = " ".join(f"{at}:{round(10 * _SHARPNESS * weights[at])}" for at in kept)
        if entries or rarities[feature] < RAREST:
            lines[feature.encode()] = f"{feature}\t{rarities[feature]}\t{entries}\n"
    heading = "\t".join(names) + "\n"
    model.weights.write_text(heading + "".join(lines[feature] for feature in sorted(lines)), "utf-8")


def _margins(table: Any, names: Any, labels: Any, counts: Any, usual: Collection[str]) -> Any:
    """A linear support vector machine's weights. A label with few examples is no rarer than one with many."""
    mean = len(labels) / len(names)
    shares = [1 if name in usual else mean / size for name, size in zip(names, np.bincount(labels), strict=True)]
    model = LinearSVC(
        C=0.35, fit_intercept=False, dual=True, tol=0.1, random_state=1, class_weight=dict(enumerate(shares))
    )
    return model.fit(table, labels, sample_weight=counts).coef_


def _evidence(table: Any, labels: Any, counts: Any) -> Any:
    """Naive Bayes's weights. They heed a telling word that the margins had no need of."""
    seen = MultinomialNB().fit(table, labels, sample_weight=counts).feature_count_
    totals = seen.sum(axis=1, keepdims=True)
    return np.log1p(seen / totals * totals.mean() / _SMOOTHING)
