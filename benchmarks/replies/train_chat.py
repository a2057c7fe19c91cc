"""Train the weights of `games.reader.chat_model` on the tuning set, by logistic regression."""

import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from benchmarks.replies.cases import read_set
from benchmarks.replies.outcomes import scene_of
from games.reader import chat_model, read, scorer
from games.reader.step_budget import Budget, TooCostly
from games.reader.words import read_words

_FOLDS = 5
_PASSES = 40
_RATE = 0.05
_SHRINKAGE = 0.004
_FEWEST_SIGHTINGS = 3


class Example(NamedTuple):
    features: list[str]
    is_chat: bool


def examples() -> Iterator[Example]:
    """The replies that the model would be asked about."""
    for turn, reply in read_set("tuning"):
        scene, text = scene_of(turn), read_words(reply.text)
        if read(reply.text, scene).is_exact:
            continue
        with suppress(TooCostly):
            for best in scorer.guess(text, scene, scene.titles(), Budget())[:1]:
                if best.turn.entries and not chat_model.is_beyond_doubt(best, text):
                    yield Example(sorted(chat_model.features_of(best, text, scene)), reply.means is None)


def trained(on: list[Example]) -> dict[str, float]:
    seen = Counter(feature for example in on for feature in example.features)
    weights: dict[str, float] = defaultdict(float)
    chance = random.Random(1)
    for _ in range(_PASSES):
        for example in chance.sample(on, len(on)):
            features = [each for each in example.features if seen[each] >= _FEWEST_SIGHTINGS]
            error = example.is_chat - 1 / (1 + math.exp(-sum(weights[each] for each in features)))
            for each in features:
                weights[each] += _RATE * (error - _SHRINKAGE * weights[each])
    return {feature: round(weight, 2) for feature, weight in sorted(weights.items()) if abs(weight) >= 0.05}


def main() -> None:
    every = list(examples())
    taken_for_chat = Counter[bool]()
    for fold in range(_FOLDS):
        weights = trained([each for at, each in enumerate(every) if at % _FOLDS != fold])
        for example in every[fold::_FOLDS]:
            score = sum(weights.get(each, 0) for each in example.features)
            taken_for_chat[example.is_chat] += score > chat_model.SURELY_CHAT
    counts = Counter(example.is_chat for example in every)
    print(f"Taken for chat when held out: {taken_for_chat[True]} of {counts[True]} that are chat,", end=" ")
    print(f"and {taken_for_chat[False]} of {counts[False]} that give orders")
    chat_model.WEIGHTS.write_text(json.dumps(trained(every), ensure_ascii=False, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    main()
