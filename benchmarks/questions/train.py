"""Train the weights of `games.reader.topics`, as a linear support vector machine and naive Bayes together."""

import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

from benchmarks.replies.cases import read_set
from games.answers import manual
from games.reader import topics
from games.reader.words import read_words

_PLAYERS = ("bob", "bobs", "mei", "meis", "ann", "anns")
# The collected replies that give no order. Their questions have no topic, and are left out.
_TOPIC_OF_STYLE = {"chat": "chat", "musing": "doubt"}
_FEWEST_SIGHTINGS = 2
# Smaller weights are not kept, so most of the table is empty.
_LEAST_WEIGHT = 0.15
# Margins times this give chances that are about true.
_SHARPNESS = 4.5
_WORTH_OF_EVIDENCE = 0.07
_SMOOTHING = 0.003
# The files of replies were written to real turn mails, and the others to the list of topics.
_WORTH_OF_A_REPLY = 3


class Example(NamedTuple):
    topic: str
    text: str
    counts: int = 1


def examples() -> Iterator[Example]:
    for file in sorted(Path(__file__).with_name("training").glob("*.txt")):
        topic = ""
        for line in filter(None, file.read_text("utf-8").splitlines()):
            if line.startswith("## "):
                topic = line.removeprefix("## ")
            else:
                yield Example(topic, line, _WORTH_OF_A_REPLY if file.name.startswith("replies_") else 1)
    headings = {told.heading: topic for topic, told in reversed(manual.entries().items())}
    yield from (Example(topic, heading) for heading, topic in headings.items())
    for _, reply in read_set("tuning"):
        if topic := "orders" if reply.means else _TOPIC_OF_STYLE.get(reply.style, ""):
            yield Example(topic, reply.text)


def weights_as_text(every: list[Example]) -> str:
    """As `WeightTable` reads them."""
    featured = [topics.features_of(read_words(each.text), _PLAYERS) for each in every]
    seen = Counter(feature for features in featured for feature in features)
    common = [topics.ALWAYS, *(feature for feature, count in seen.most_common() if count >= _FEWEST_SIGHTINGS)]
    rarities = {each: min(topics.RAREST, round(math.log(len(every) / (seen[each] + 30)) ** 0.7, 1)) for each in common}
    columns = DictVectorizer(sort=False).fit([dict.fromkeys(common, 1)])
    table = columns.transform(topics.scaled(each, rarities) for each in featured)
    table.indices, table.indptr = table.indices.astype(np.int32), table.indptr.astype(np.int32)
    names, labels = np.unique([each.topic for each in every], return_inverse=True)
    counts = np.array([each.counts for each in every])
    summed = _margins(table, names, labels, counts) + _WORTH_OF_EVIDENCE * _evidence(table, labels, counts)
    lines = {}
    for feature, weights in zip(common, (summed - np.median(summed, axis=0)).T, strict=True):
        kept = np.flatnonzero(np.abs(weights) >= _LEAST_WEIGHT)
        entries = " ".join(f"{at}:{round(10 * _SHARPNESS * weights[at])}" for at in kept)
        if entries or rarities[feature] < topics.RAREST:
            lines[feature.encode()] = f"{feature}\t{rarities[feature]}\t{entries}\n"
    return " ".join(names) + "\n" + "".join(lines[feature] for feature in sorted(lines))


def _margins(table: Any, names: Any, labels: Any, counts: Any) -> Any:
    """A linear support vector machine's weights. A topic with few examples is no rarer than one with many."""
    usual = len(labels) / len(names)
    shares = [
        1 if name in topics.NO_INQUIRY else usual / size for name, size in zip(names, np.bincount(labels), strict=True)
    ]
    model = LinearSVC(
        C=0.35, fit_intercept=False, dual=True, tol=0.1, random_state=1, class_weight=dict(enumerate(shares))
    )
    return model.fit(table, labels, sample_weight=counts).coef_


def _evidence(table: Any, labels: Any, counts: Any) -> Any:
    """Naive Bayes's weights. They heed a telling word that the margins had no need of."""
    seen = MultinomialNB().fit(table, labels, sample_weight=counts).feature_count_
    totals = seen.sum(axis=1, keepdims=True)
    return np.log1p(seen / totals * totals.mean() / _SMOOTHING)


if __name__ == "__main__":
    topics.WEIGHTS.write_text(weights_as_text(list(examples())), "utf-8")
