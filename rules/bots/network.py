"""Each player's chance of winning, by a small network that was trained on self-play. `benchmarks/training` makes it.

A seat's score is a sum of rectified units, half of them added and half taken away, and the chances are the scores'
softmax. All the units are worked out at once, as the 30-bit lanes of one integer, which is quicker than NumPy for one
position and needs no import.
"""

from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from math import exp

from msgspec import json

from rules.bots.evaluation import RETIRED, shares
from rules.bots.features import Standing, standings_of
from rules.bots.inputs import MEASURES, TURN_MEASURES, Facts, Role, Seen, TurnLeft, seen_from, turn_left, waits_of
from rules.position import Position

UNITS = 32
"""Even ones add to the score, and odd ones take from it. The first is linear."""
WEIGHT_SCALE = 4096
_INPUT_SCALE = 256
_LANE = 30
_LANE_MASK = (1 << _LANE) - 1
# A lane starts at half its range, so its top bit tells whether its unit is positive.
_TOP_BITS = sum(1 << (_LANE * unit + _LANE - 1) for unit in range(UNITS))
_ADDING = sum(_LANE_MASK << (_LANE * unit) for unit in range(0, UNITS, 2))
# Added to the linear unit and taken off the score, so that it is never cut off at zero.
_LIFT = 128
_ONE = WEIGHT_SCALE * _INPUT_SCALE
_INPUTS = (*MEASURES, *TURN_MEASURES)
# Measures that change together: assets, building, fighting, and the rest.
_GROUPS = tuple(pairwise((0, *map(MEASURES.index, ("distance", "crew_at_risk", "sites")), len(MEASURES))))
_RETIRED_STRENGTH = exp(RETIRED) ** 2

Weights = dict[Role, dict[str, list[int]]]
"""By role and input, what it adds to each unit."""


class Network:
    def __init__(self, weights: Weights) -> None:
        self._packed = {role: {name: _packed(row) for name, row in rows.items()} for role, rows in weights.items()}
        self._rows = {role: [rows[name] for name in _INPUTS] for role, rows in self._packed.items()}
        # Seats recur within a search, and the groups of their inputs far more often, so their sums are remembered.
        self._seat = lru_cache(maxsize=128)(self._sum_of_seat)
        self._weigh_turn = lru_cache(maxsize=256)(self._sum_of_turn)
        self._weigh = lru_cache(maxsize=2048)(self._sum_of_measures)
        self._weigh_facts = lru_cache(maxsize=512)(self._sum_of_facts)

    def chances(self, position: Position) -> tuple[list[float], list[float]]:
        """By seat: if the turn ended now, and if the rest of it were played."""
        players = position.players
        if position.winner:
            settled = [float(player.color == position.winner) for player in players]
            return settled, settled
        ended, continued = [], []
        for player, (lanes, strength, seen) in zip(
            players, map(self._seat, standings_of(position), waits_of(position)), strict=True
        ):
            if player.retired:
                strength = _RETIRED_STRENGTH
            ended.append(strength)
            if seen.role == "mover" and not player.retired:
                left = turn_left(position, player, seen.features)
                strength = _strength(lanes + self._weigh_turn(left))
            continued.append(strength)
        return shares(ended), shares(continued)

    def _sum_of_seat(self, standing: Standing, wait: int | None) -> tuple[int, float, Seen]:
        seen = seen_from(standing, wait)
        role, measures = seen.role, seen.measures
        lanes = self._weigh_facts(role, seen.facts)
        for first, end in _GROUPS:
            lanes += self._weigh(role, first, measures[first:end])
        return lanes, _strength(lanes), seen

    def _sum_of_turn(self, left: TurnLeft) -> int:
        return self._weigh_facts("mover", left.facts) + self._sum_of_measures("mover", len(MEASURES), left.measures)

    def _sum_of_measures(self, role: Role, first: int, values: tuple[float, ...]) -> int:
        """`first` is the place of the first value among `_INPUTS`."""
        lanes = 0
        for row, value in zip(self._rows[role][first : first + len(values)], values, strict=True):
            if value:
                lanes += row * int(value * _INPUT_SCALE)
        return lanes

    def _sum_of_facts(self, role: Role, facts: Facts) -> int:
        rows = self._packed[role]
        return sum(rows.get(name, 0) * int(value * _INPUT_SCALE) for name, value in facts.values.items())


@cache
def trained() -> Network:
    return Network(json.decode(files("rules.bots").joinpath("network.json").read_bytes(), type=Weights))


def chances(position: Position) -> tuple[list[float], list[float]]:
    return trained().chances(position)


def _packed(row: list[int]) -> int:
    return sum(weight << (_LANE * unit) for unit, weight in enumerate(row))


def _strength(lanes: int) -> float:
    lanes += _TOP_BITS + _LIFT * _ONE
    positive = lanes & _TOP_BITS
    lanes &= positive - (positive >> _LANE - 1)
    adding = lanes & _ADDING
    # The remainder is the sum of the lanes, as a number's remainder by 9 is the sum of its digits.
    return exp((adding % _LANE_MASK - (lanes ^ adding) % _LANE_MASK) / _ONE - _LIFT)
