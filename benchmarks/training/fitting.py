"""Temporal-difference learning, with the luck taken out of the targets, so that few games are needed.

A position's target is a fading mean of the chances that followed it, less what each gamble on the way gained against
the mean of its outcomes. The weights start as the linear evaluation's, and are held near them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import asdict
from numpy.typing import NDArray

from benchmarks.training.samples import COLUMN, NAMES, Floats, Samples
from rules.bots.network import UNITS, WEIGHT_SCALE, Weights
from rules.bots.weights import MOVER, RIVAL


class Recipe(NamedTuple):
    epochs: int = 12
    fade: float = 0.96
    """For each order."""
    rate: float = 2e-3
    linear_decay: float = 5e-3
    hidden_decay: float = 1e-2
    role_decay: float = 4
    """How much harder the difference between the two roles is held than what they share."""
    end_weight: float = 3
    """A turn's last position is what a search chooses by, so it counts for more."""
    batch: int = 512
    seed: int = 1


# With all the games in, the weights need less holding back.
LAST_RECIPE = Recipe(rate=1e-3, linear_decay=1e-3, hidden_decay=3e-3, role_decay=2, end_weight=8)
SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)


def first_weights() -> Floats:
    """By input and unit: what the roles share, and what the mover adds and a rival takes away."""
    weights = np.zeros((2, len(NAMES), UNITS), np.float32)
    for name, mover in asdict(MOVER).items():
        weights[:, COLUMN[name], 0] = (mover + getattr(RIVAL, name)) / 2, (mover - getattr(RIVAL, name)) / 2
    for name, weight in {"hand": 1, "picks": 1, "rest_of_turn": 1, "to_place": MOVER.destroyers}.items():
        weights[0, COLUMN[name], 0] = weight
    return weights


def forward(weights: Floats, inputs: Floats, movers: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """The chances by position and seat, and each unit's slope."""
    rows, moving = inputs.reshape(-1, len(NAMES)), movers.reshape(-1)
    units = rows @ (weights[0] - weights[1])
    units[moving] = rows[moving] @ (weights[0] + weights[1])
    slopes = (units > 0) * SIGNS
    slopes[:, 0] = 1
    scores = (units * slopes).sum(1).reshape(movers.shape)
    strengths = np.exp(scores - scores.max(1, keepdims=True))
    return strengths / strengths.sum(1, keepdims=True), slopes


def targets(weights: Floats, game: Samples, fade: float) -> Floats:
    wins = np.eye(game.movers.shape[1], dtype=np.float32)
    chances = np.concatenate([forward(weights, game.inputs.astype(np.float32), game.movers)[0], wins[::-1]])
    luck = {before: sum(share * chances[row] for share, row in outcomes) for before, outcomes in game.gambles}
    found, ahead = np.empty_like(chances[: len(game.ended)]), wins[game.winner]
    for index in reversed(range(len(found))):
        found[index] = chances[index] if game.strayed[index] else ahead - luck.get(index, 0)
        ahead = chances[index] + fade * (found[index] - chances[index])
    return found


def fit(games: Sequence[Samples], recipe: Recipe) -> Floats:
    random = np.random.default_rng(recipe.seed)
    anchor = first_weights()
    weights = anchor.copy()
    weights[0, :, 1:] = random.normal(0, 0.01, (len(NAMES), UNITS - 1))
    decay = np.full_like(weights, recipe.hidden_decay)
    decay[:, :, 0] = recipe.linear_decay
    decay[1] *= recipe.role_decay

    groups = [[game for game in games if game.movers.shape[1] == seats] for seats in (2, 3, 4)]
    groups = [group for group in groups if group]
    inputs = [np.concatenate([game.inputs[: len(game.ended)] for game in group]) for group in groups]
    movers = [np.concatenate([game.movers[: len(game.ended)] for game in group]) for group in groups]
    counts = [
        np.concatenate([np.where(game.ended, recipe.end_weight, ~game.strayed) for game in group]) for group in groups
    ]
    batches = sum(map(len, inputs)) // recipe.batch
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for epoch in range(recipe.epochs):
        if epoch % 2 == 0:
            wanted = [np.concatenate([targets(weights, game, recipe.fade) for game in group]) for group in groups]
        shuffled = [np.array_split(random.permutation(len(each)), batches) for each in inputs]
        for number, batch in enumerate(zip(*shuffled, strict=True)):
            slope = decay * (weights - anchor)
            for group, chosen in enumerate(batch):
                rows, moving = inputs[group][chosen].astype(np.float32), movers[group][chosen]
                chances, slopes = forward(weights, rows, moving)
                errors = (chances - wanted[group][chosen]) * counts[group][chosen, None] / recipe.batch
                slopes *= errors.reshape(-1, 1)
                rows, moving = rows.reshape(-1, len(NAMES)), moving.reshape(-1)
                whole = rows.T @ slopes
                slope += whole, 2 * rows[moving].T @ slopes[moving] - whole
            # Adam, with a rate that falls to nothing.
            step = epoch * batches + number + 1
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / step) * (slope**2 - square)
            weights -= recipe.rate * (1 - step / (recipe.epochs * batches)) * mean / (np.sqrt(square) + 1e-6)
    return weights


def as_stored(weights: Floats) -> Weights:
    def rounded(table: Floats) -> dict[str, list[int]]:
        return dict(zip(NAMES, np.rint(table * WEIGHT_SCALE).astype(int).tolist(), strict=True))

    return {"mover": rounded(weights[0] + weights[1]), "rival": rounded(weights[0] - weights[1])}
