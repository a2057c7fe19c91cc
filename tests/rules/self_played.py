"""Games of self-play by the linear weights, so that a new network leaves them as they are."""

from functools import cache

from benchmarks.training.fitting import as_stored, first_weights
from benchmarks.training.games import self_play


@cache
def self_played(number):
    return self_play(as_stored(first_weights()), f"training 1 0 {number}")
