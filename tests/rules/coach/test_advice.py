"""On the tests' default map, e5 needs 8, and e2 and e8 need 7 and have one slot."""

from random import Random

import pytest

from benchmarks.training.games import replay
from rules import orders
from rules.bots import network, plan
from rules.chance import RandomChance, ScriptedChance
from rules.coach import Coach, whole_turns
from rules.coach.plainer import plainer
from rules.coach.planner import Planner
from rules.engine import apply
from rules.names import COLORS
from rules.notation.reading import read_order
from rules.refusal import Refusal
from rules.standing import Answers, StandingOrders
from rules.submission import play_script
from rules.table import Table
from tests.rules.self_played import self_played
from tests.rules.support import position, script

DULL_MARKET = "nomadic energetic resourceful sabotage relocation reorganization"
TWO_TRIES = {
    "red": {"ships": "A2@d3 B2@-", "cubes": "b2 e2", "cubes_left": 1, "dominance": 5},
    "blue": {"ships": "A4@d4 B1@i9", "cubes_left": 1},
    "market": DULL_MARKET,
}


@pytest.fixture(scope="module")
def offered():
    """The offers at the start of some turns of real games."""
    starts = [
        now
        for number in range(2, 6)
        for now, _ in replay(self_played(number))
        if now.asking is None and now.actions >= 3 and not now.moved and not now.used_ability
    ]
    return [whole_turns(now) for now in Random(1).sample(starts, 12)]


def follow_hints(start, seed):
    answers = Answers({player.color: StandingOrders() for player in start.players})
    table = Table(start, RandomChance(Random(seed)), answers)
    while table.waiting_on == start.turn:
        assert play_script(table, start.turn, script(whole_turns(table.position)[0].script)).error is None
    return table.position


def test_the_chance_of_winning_counts_a_second_try_by_a_ship_that_must_be_deployed():
    first = whole_turns(position(**TWO_TRIES))[0]
    assert first.wins >= 1 - (1 / 6) ** 2 - 1e-9


def test_a_try_that_fails_is_followed_by_the_next():
    start = position(**TWO_TRIES)
    table = Table(start, ScriptedChance([6, 1, 1, 6, 1]), Answers({}))
    while table.waiting_on == "red":
        assert play_script(table, "red", script(whole_turns(table.position)[0].script)).error is None
    assert table.position.winner == "red"


def test_a_sure_win_is_the_only_offer_and_does_win():
    start = position(red={"ships": "A4@e4 B3@c3 C1@g7", "cubes_left": 1, "dominance": 5}, blue={"ships": "A5@h7"})
    [only] = whole_turns(start)
    assert (only.wins, only.cases) == (1, ())
    assert follow_hints(start, 0).winner == "red"


@pytest.mark.parametrize(
    "padded",
    [
        "warp A B; warp B A; construct e5",
        "move C a2; construct e5",
    ],
)
def test_orders_that_do_nothing_are_dropped(padded):
    start = position(red={"ships": "A3@e4 B3@d5 C6@a1 D2@f5", "cubes_left": 1}, blue={"ships": "A6@i9"})
    planner = Planner(Coach(start, "red").search, 20)
    turn = planner.work_out(start, tuple(map(read_order, padded.split("; "))))
    assert turn.script == padded.replace("; ", "\n")
    assert plainer(planner, turn).script == "construct e5"


def test_an_action_with_no_better_use_goes_on_research_and_not_on_a_move_that_changes_nothing():
    start = position(red={"ships": "A2@c2 B1@d2 C5@b3", "research": 2}, blue={"ships": "A6@i9"})
    planner = Planner(Coach(start, "red").search, 20)
    padded = "move B d1; transport A B to d2 drop e1; move C f2; end"
    turn = plainer(planner, planner.work_out(start, tuple(map(read_order, padded.split("; ")))))
    assert "move B d1" not in turn.script
    assert "research" in turn.script


def test_no_order_of_a_turn_without_luck_can_be_left_out_at_no_cost(offered):
    def chance_after(start, given):
        for order in given:
            start = apply(start, order, ScriptedChance()).position
        return network.chances(start)[0][COLORS.index(start.turn)]

    steady = [turn.opening for turns in offered for turn in turns if not turn.cases and not turn.wins]
    steady = [line for line in steady if line.orders[-1] == orders.End()]
    assert steady
    for line in steady:
        given = line.orders[:-1]
        for place, order in enumerate(given):
            try:
                without = chance_after(line.start, given[:place] + given[place + 1 :])
            except Refusal:
                continue
            assert order == orders.Research() or without < chance_after(line.start, given), line.orders


def test_no_offer_ends_the_turn_with_an_action_that_research_could_use(offered):
    for turn in (turn for turns in offered for turn in turns):
        for _, line in turn.endings:
            if line.orders[-1:] == (orders.End(),) and not line.end.winner:
                assert line.end.actions == 0 or line.end.player(line.end.turn).research >= 4, turn.script


def test_a_script_plays_only_what_was_judged_and_most_need_no_other_reply(offered):
    for turn in (turn for turns in offered for turn in turns if turn.cases):
        start = turn.opening.start
        for seed in range(12):
            table = Table(start, RandomChance(Random(seed)), Answers(dict.fromkeys(COLORS, StandingOrders())))
            outcome = play_script(table, start.turn, script(turn.script))
            assert outcome.error is None, turn.script
            assert turn.begins_with([read_order(order) for order in outcome.played]), turn.script
    assert sum(turns[0].chance_of_another_reply for turns in offered) < len(offered) / 2


def test_the_offers_differ_in_their_cubes_their_target_or_their_kind(offered):
    def aims(turn):
        return {
            getattr(order, "target", None) or getattr(order, "planet", None) or type(order)
            for order in turn.opening.orders
        }

    assert max(map(len, offered)) == 3
    for turns in offered:
        assert len({frozenset(aims(turn)) for turn in turns}) == len(turns)


def test_a_look_beforehand_changes_no_advice(offered):
    for turns in offered[:3]:
        start = turns[0].opening.start
        coach = Coach(start, start.turn)
        coach.look(300)
        assert [turn.script for turn in coach.advice] == [turn.script for turn in turns]


def test_a_card_that_would_ask_a_question_in_most_turns_is_passed_over():
    start = position(
        red={"ships": "A3@a1 B4@c3", "research": 6},
        blue={"ships": "A3@h7 B4@g8"},
        market="scrappy dangerous ferocious sabotage relocation reorganization",
    )
    picking = apply(start, orders.End(), ScriptedChance()).position
    assert plan("marshal", picking)[0] in (orders.Take("scrappy"), orders.Take("dangerous"))
    assert whole_turns(picking)[0].opening.orders[0] not in (orders.Take("scrappy"), orders.Take("dangerous"))


def test_the_chance_of_winning_counts_scrappys_second_roll():
    start = position(
        red={"ships": "A5@e4 B1@d5", "cubes_left": 1, "cards": "scrappy"}, blue={"ships": "A6@i9"}, market=DULL_MARKET
    )
    assert whole_turns(start)[0].wins == pytest.approx((2 + 3 * (2 + 9 / 25) / 5) / 5)


def test_a_long_shot_at_winning_comes_first_and_the_safer_turn_beside_it():
    start = position(
        map=". . 8 . 7*/8 8 7 8 8/7* . 8",
        red={"ships": "A1@h4 B2@h1 C1@g2 D5@i8", "cubes": "b8 b5 h2 e5 h5 h8", "cubes_left": 1, "dominance": 5},
        blue={
            "ships": "A2@k4 B3@j4 C2@d4 D2@e4 E2@i5",
            "cubes": "n2 n5 k5 h8 e5 b5",
            "cubes_left": 1,
            "cards": "relentless",
        },
        market=DULL_MARKET,
    )
    start.actions, start.moved = 1, ("A",)
    first, second, *_ = whole_turns(start)
    assert (first.wins, second.wins) == (pytest.approx(5 / 36), 0)
