"""Every format and table size, played out with seeded luck, withdrawals and ties. Results are given with no games."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.services.competitions.formats import league
from games.services.competitions.formats.bracket import Bracket
from games.services.competitions.formats.round_robin import round_robin
from tests.games.services.competitions.drawn import Drawn

SIZES = (2, 3, 4, 5, 6, 7, 10, 17)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("meetings", [1, 2])
def test_a_divisions_fixtures_are_even_and_share_the_seats(seats, meetings):
    for players in range(seats, 33):
        drawn = round_robin(players, seats, meetings)
        met = Counter(pair for table in drawn for pair in combinations(sorted(table), 2))
        counts = [met[pair] for pair in combinations(range(players), 2)]
        assert all(len(set(table)) == seats for table in drawn)
        assert meetings <= min(counts) <= max(counts) <= (meetings if seats == 2 else min(counts) + 1), players
        sat = Counter((player, seat) for table in drawn for seat, player in enumerate(table))
        shares = [sat[player, seat] for player in range(players) for seat in range(seats)]
        assert max(shares) - min(shares) <= (seats == 2 and meetings == 1), players
        # No more than one turn of the circle beyond the fewest games in which everyone could meet.
        assert len(drawn) * seats * (seats - 1) / players < meetings * (players - 1) + 2 * seats * (seats - 1), players


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_league_ends_and_its_table_follows_from_its_results(db, seats):
    for size in SIZES:
        chance = Random(f"{size} {seats}")
        rules = {"meetings": chance.choice((1, 2)), "at_once": chance.choice((1, 4, 4)), "division_size": 4 + size % 4}
        drawn = Drawn("league", size, seats, **rules)
        divisions = Counter(entrant.division for entrant in drawn.entrants).values()
        assert max(divisions) <= rules["division_size"]
        assert max(divisions) - min(divisions) <= 1

        def nobody_is_overloaded_or_kept_waiting(drawn=drawn, most=rules["at_once"]):
            state = drawn.state()
            load = state.games_running()
            assert max(load.values(), default=0) <= most
            waiting = [match for match in state.matches if match.status == "waiting"]
            assert all(any(load[pk] == most for pk in state.present(match)) for match in waiting)

        drawn.play_out(chance, nobody_is_overloaded_or_kept_waiting)
        state, table, points = drawn.state(), drawn.table(), Counter()
        for match in state.matches:
            assert len({state.entrants[pk].division for pk in match.entrants}) == 1
            ranks = [rank or 9 for rank in match.ranks]
            for pk, rank in zip(match.entrants, ranks, strict=False):
                points[pk] += (rank < 9) * (sum(other > rank for other in ranks) + (ranks.count(rank) - 1) / 2)
        assert {row.entrant.pk: row.points for row in table} == {pk: points[pk] for pk in state.entrants}
        order = [(row.entrant.division, not row.entrant.is_in, -row.points) for row in table]
        assert order == sorted(order)
        assert sum(row.moves == "up" for row in table) == sum(row.moves == "down" for row in table)
        for entrant in (drawn.entrants[0], drawn.entrants[size // 2], drawn.entrants[-1]):
            own_division = [row for row in table if row.entrant.division == entrant.division]
            assert league.excerpt(drawn.competition, entrant) == own_division


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_bracket_has_each_seed_once_byes_for_the_best_and_one_way_to_each_slot(seats):
    for size in [*range(2, 65), 2000]:
        bracket = Bracket.for_entrants(size, seats)
        first = bracket.first_round(size)
        byes = [slot for slot in range(bracket.slots_in(1)) if slot not in first]
        assert byes + sorted(seed for table in first.values() for seed in table) == list(range(size))
        assert all(table[0] == slot and 2 <= len(table) <= seats for slot, table in first.items())
        assert sum(seats - len(table) for table in first.values()) <= seats - 2
        for round in range(2, bracket.rounds + 1):
            for place in ((round, slot) for slot in range(bracket.slots_in(round))):
                assert [bracket.path_after(each)[0] for each in set(bracket.leading_to(place))] == [place] * seats


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_knockout_ends_and_nobody_plays_on_after_losing(db, seats):
    for size in (*SIZES, 37):
        drawn = Drawn("knockout", size, seats)
        drawn.play_out(Random(f"{size} {seats}"))
        state, table = drawn.state(), drawn.table()
        assert sorted(row.entrant.pk for row in table) == list(state.entrants)
        order = [(not row.entrant.is_in, -row.round) for row in table]
        assert order == sorted(order)
        for row in (row for row in table if row.entrant.is_in):
            own = [match for match in state.matches if row.entrant.pk in match.entrants]
            assert [match.round for match in own] == list(range(own[0].round, row.round + 1))
            assert own[0].round <= 2
            for match in own[: -1 if row.is_beaten else None]:
                assert not match.ranks or match.ranks_by_entrant[row.entrant.pk] == 1
        assert [row.place for row in table if row.entrant.is_in and not row.is_beaten] in ([1], [])
        excerpt = drawn.format.excerpt(drawn.competition, None)
        assert excerpt == table[: len(excerpt)]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_if_the_favourites_win_a_knockout_the_top_seeds_reach_the_final(db, seats):
    for size in SIZES:
        drawn = Drawn("knockout", size, seats)
        drawn.let_favourites_win()
        final = drawn.state().matches[-1]
        assert sorted(map(drawn.seeds.get, final.entrants)) == list(range(1, min(size, seats) + 1))
        assert [row.entrant.seed for row in drawn.table()][:2] == [1, 2]


def test_ties_are_broken_in_the_order_that_the_rules_give_and_the_table_says_which_decided(db):
    drawn = Drawn("league", 4, 2)
    # 2 and 1 have two points, and 2 beat 1. 3 and 4 have one, and 4 beat 3.
    winners = {(1, 2): 2, (1, 3): 1, (1, 4): 1, (2, 3): 3, (2, 4): 2, (3, 4): 4}
    for match in drawn.running():
        seeds = [drawn.seeds[pk] for pk in match.entrants]
        drawn.decide(match, tuple(1 if seed == winners[tuple(sorted(seeds))] else 2 for seed in seeds))
    assert [(row.entrant.seed, row.points, row.tie_breaks, row.ahead_on) for row in drawn.table()] == [
        (2, 2, (1, 2, 3), "head_to_head"),
        (1, 2, (0, 2, 2), None),
        (4, 1, (1, 1, 1), "head_to_head"),
        (3, 1, (0, 1, 2), None),
    ]
    for match in drawn.state().matches:
        drawn.decide(match, (1, 1))
    assert [row.ahead_on for row in drawn.table()] == ["seed", "seed", "seed", None]
