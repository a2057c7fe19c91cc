"""Train the weights of `games.reader.ranking` on the tuning set, so that the right drafts get the most chance."""

import json
from collections import Counter
from contextlib import suppress
from multiprocessing import Pool
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from benchmarks.replies.cases import Reply, Turn, read_set
from benchmarks.replies.labels import as_labelled, label_of
from benchmarks.replies.outcomes import scene_of
from games.reader import ranking, reading, scorer
from games.reader.draft_features import Features, features_of
from games.reader.step_budget import Budget, TooCostly
from games.reader.words import read_words

_SHRINKAGE = 1.0
# The costs are a few features among thousands, and should not shrink as those do.
_WORTH_OF_A_COST = 10
_FEWEST_REPLIES = 3
_LEAST_WEIGHT = 0.03


class Example(NamedTuple):
    """The last candidate is that there is no order."""

    candidates: list[Features]
    are_right: list[bool]


def example_of(turn: Turn, reply: Reply) -> Example | None:
    """None for a reply that the model would not be asked about."""
    scene, text = scene_of(turn), read_words(reply.text)
    if reading.is_understood(reply.text, scene):
        return None
    with suppress(TooCostly):
        drafts = scorer.guess(text, scene, scene.titles(), Budget())
        if candidates := ranking.candidates_among(drafts):
            scripts = [each.turn.script for each in candidates]
            right = (
                as_labelled(turn.position, scripts, label_of(turn, reply)) if reply.means else [False] * len(scripts)
            )
            are_right = [is_right and not each.refusal for each, is_right in zip(candidates, right, strict=True)]
            return Example([*features_of(candidates, drafts, text), {}], [*are_right, reply.means is None])
    return None


def trained(examples: list[Example]) -> Features:
    examples = [each for each in examples if any(each.are_right)]
    seen = Counter(feature for each in examples for feature in set().union(*each.candidates))
    columns = DictVectorizer().fit([{feature: 1 for feature, count in seen.items() if count >= _FEWEST_REPLIES}])
    scales = np.array([_WORTH_OF_A_COST if name.startswith("COST") else 1 for name in columns.feature_names_])
    table = columns.transform([features for each in examples for features in each.candidates]).multiply(scales).tocsr()
    sizes = np.array([len(each.candidates) for each in examples])
    starts, are_right = np.cumsum(sizes) - sizes, np.concatenate([each.are_right for each in examples])

    def loss_and_slope(weights: Any) -> tuple[float, Any]:
        scores = table @ weights
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes)) + 1e-12
        of_all, of_the_right = np.add.reduceat(odds, starts), np.add.reduceat(odds * are_right, starts)
        errors = odds / np.repeat(of_all, sizes) - odds * are_right / np.repeat(of_the_right, sizes)
        loss = np.log(of_all / of_the_right).sum() + _SHRINKAGE * weights @ weights / 2
        return loss, table.T @ errors + _SHRINKAGE * weights

    weights = minimize(loss_and_slope, np.zeros(len(scales)), jac=True, method="L-BFGS-B").x * scales
    named = zip(columns.feature_names_, weights, strict=True)
    return {feature: round(float(weight), 2) for feature, weight in named if abs(weight) >= _LEAST_WEIGHT}


def main() -> None:
    with Pool() as pool:
        examples = list(filter(None, pool.starmap(example_of, read_set("tuning"), chunksize=60)))
    ranking.WEIGHTS.write_text(json.dumps(trained(examples), ensure_ascii=False, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    main()
