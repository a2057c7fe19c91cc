"""Train the weights of `games.reader.topics`, as a linear support vector machine."""

import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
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
_LEAST_WEIGHT = 0.1
# Margins times this give chances that are about true.
_SHARPNESS = 5.5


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
    for _, reply in read_set("tuning"):
        if topic := "orders" if reply.means else _TOPIC_OF_STYLE.get(reply.style, ""):
            yield Example(topic, reply.text)


def weights_as_text(every: list[Example]) -> str:
    """The topics' names, and then a line for each feature, the commonest first, with its rarity and weights."""
    featured = [topics.features_of(read_words(each.text), _PLAYERS) for each in every]
    seen = Counter(feature for features in featured for feature in features)
    common = [topics.ALWAYS, *(feature for feature, count in seen.most_common() if count >= _FEWEST_SIGHTINGS)]
    rarities = {each: min(topics.RAREST, round(math.log(len(every) / (seen[each] + 30)) ** 0.7, 1)) for each in common}
    columns = DictVectorizer(sort=False).fit([dict.fromkeys(common, 1)])
    table = columns.transform(topics.scaled(each, rarities) for each in featured)
    table.indices, table.indptr = table.indices.astype(np.int32), table.indptr.astype(np.int32)
    model = LinearSVC(C=0.5, fit_intercept=False, dual=True, tol=0.1, random_state=1)
    model.fit(table, [each.topic for each in every])
    lines = [" ".join(model.classes_)]
    for feature, weights in zip(common, model.coef_.T, strict=True):
        kept = np.flatnonzero(np.abs(weights) >= _LEAST_WEIGHT)
        entries = " ".join(f"{at}:{round(10 * _SHARPNESS * weights[at])}" for at in kept)
        if entries or rarities[feature] < topics.RAREST:
            lines.append(f"{feature}\t{rarities[feature]}\t{entries}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    topics.WEIGHTS.write_text(weights_as_text(list(examples())), "utf-8")
