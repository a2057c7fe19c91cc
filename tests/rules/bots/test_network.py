import subprocess
import sys
from importlib.resources import files
from random import Random

import numpy as np
import pytest
from msgspec import json

from benchmarks.training.fitting import Recipe, as_stored, first_weights, fit, forward, targets
from benchmarks.training.games import replay, self_play
from benchmarks.training.samples import NAMES, fill_row, samples_of
from rules.bots import network
from rules.engine import set_retired
from tests.rules.self_played import self_played
from tests.rules.support import position, random_play, random_position


def test_the_packed_lanes_give_what_the_trainers_matrices_give():
    stored = json.decode(files("rules.bots").joinpath("network.json").read_bytes())
    mover, rival = (np.array([stored[role][name] for name in NAMES]) / network.WEIGHT_SCALE for role in stored)
    weights, random = np.array([mover + rival, mover - rival]) / 2, Random(1)
    wild = [now for _ in range(20) for now, _ in random_play(random_position(random), random, 10)]
    for now in wild + [now for now, _ in replay(self_played(0))]:
        if now.asking and now.asking.name == "dangerous":
            continue
        for turn_over, packed in zip((True, False), network.chances(now), strict=True):
            inputs = np.zeros((len(now.players), len(NAMES)))
            movers = fill_row(inputs, now, turn_over)
            assert packed == pytest.approx(forward(weights, inputs[None], np.array([movers]))[0][0], abs=0.01)


def test_a_cube_helps_and_a_retired_seat_has_no_chance():
    fleets = {"blue": {"ships": "A3@h7 B4@g8"}, "green": {"ships": "A3@h1 B4@g2"}}
    chances = [
        network.chances(position(red={"ships": "A3@a2", "cubes_left": left}, **fleets))[0][0] for left in (4, 3, 2)
    ]
    assert chances == sorted(chances)
    assert network.chances(set_retired(position(**fleets), "blue", True)[0])[0][1] < 0.001


def test_training_is_repeatable_and_learns_its_games():
    games = [samples_of(self_played(number)) for number in range(6)]
    weights = fit(games, Recipe(epochs=4, batch=64))
    assert (weights == fit(games, Recipe(epochs=4, batch=64))).all()

    def loss(judged_by):
        chances = (forward(judged_by, game.inputs.astype(np.float32), game.movers)[0] for game in games)
        wanted = (targets(first_weights(), game, fade=1) for game in games)
        return -sum((each * np.log(judged[: len(each)])).sum() for judged, each in zip(chances, wanted, strict=True))

    assert loss(weights) < loss(first_weights())


def test_a_seed_gives_the_same_game_of_self_play_every_time():
    first = self_played(0)
    assert first == self_play(as_stored(first_weights()), first.seed)
    assert samples_of(first).ended.any()


def test_the_bots_need_no_numpy():
    subprocess.run(
        [sys.executable, "-c", "import sys; sys.modules['numpy'] = None; import rules.review.turns"], check=True
    )
