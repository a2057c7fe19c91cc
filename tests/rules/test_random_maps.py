from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.board import board_of
from rules.maps import MAPS, count_seats
from rules.random_maps import Outlook, fairness, outlooks, random_map
from rules.refusal import Refusal


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from([2, 3, 4]), st.integers())
def test_a_random_map_meets_the_map_rules_the_box_and_the_measure_of_fairness(players, seed):
    made = random_map(players, seed)
    board = board_of(made.rows)
    assert count_seats(made.rows, made.cubes) == made.players == players
    assert board.rows == made.rows
    assert not board.voids
    assert Counter(planet.number for planet in board.planets.values()) <= Counter({7: 8, 8: 8, 9: 4, 10: 4})
    assert fairness(made.rows) >= 0.95
    assert all(outlook.nearest_rival >= 2 for outlook in outlooks(made.rows))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_seed_always_gives_its_map_and_seeds_differ(players):
    made = [random_map(players, seed) for seed in range(20)]
    assert made == [random_map(players, seed) for seed in range(20)]
    assert len({each.rows for each in made}) >= 18
    assert {(each.id, each.group) for each in made} == {("random", "random")}


@pytest.mark.parametrize("players", [1, 5])
def test_other_numbers_of_players_are_refused(players):
    with pytest.raises(Refusal, match="2, 3 or 4 players"):
        random_map(players, 1)


def test_access_counts_slots_by_the_way_round_a_gap():
    assert outlooks("7* . 8*/9 0 10")[0] == Outlook(7, 1, 4, 3 / 2 + 4 / 8 + 2 / 16)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (MAPS["alpha-sector"].rows, 1),
        ("7* 10 7 7*", (1 / 2 + 4 / 4 + 1 / 8) / (4 / 2 + 1 / 4 + 1 / 8)),
        ("7* 8 8 9*", 0),
        ("8 7* 8 8 7*", 0),
    ],
)
def test_fairness_falls_as_starts_differ(rows, expected):
    assert fairness(rows) == pytest.approx(expected)
