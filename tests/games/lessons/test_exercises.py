"""Every lesson and puzzle can be solved, and no answer that truly does so is turned down."""

from math import inf
from random import Random

import pytest

from games import lessons
from games.lessons.goals import Goal, Win
from games.reader import read
from rules.cards import COMMANDS
from rules.chance import ScriptedChance
from rules.engine import apply, legal_orders
from rules.events import TurnBegan
from rules.forcing import Solver, TooMuchWork
from rules.names import FACES
from rules.notation.scripts import read_script
from rules.notation.writing import write_order
from rules.refusal import Refusal
from rules.validation import check_position
from tests.rules.support import position

ANSWERS = {
    "move": ["move A e1", "move A d2", "modify A 5; move A f2"],
    "construct": ["move B e1; construct e2", "move B e3; construct e2"],
    "modify": ["modify B 5; move B d2; construct e2", "move B e3; modify B 5; construct e2"],
    "warp": ["warp B C; construct e2"],
    "attack": ["attack B f3"],
    "deploy": ["deploy B c2; move B d2"],
    "infamy": ["strike A d1; advance; infamy e2", "strike A d1; retreat; infamy e2"],
    "research": ["research; research; end; take agile", "research; research; end; take sabotage"],
    "card": ["flexible B 2; move B d2; construct e2"],
    "defend": ["move A d2; end", "move A c3; strike A c2; retreat; end"],
    "turn": ["move B e1; construct e2; end; take brilliant"],
}


def each(kind=None):
    chosen = lessons.of_kind(kind) if kind else lessons.exercises()
    return pytest.mark.parametrize("exercise", chosen, ids=lambda exercise: exercise.id)


def tried(name, orders):
    return lessons.resume(lessons.find(name), [orders])


@each("lesson")
def test_a_lesson_takes_each_of_its_answers(exercise):
    for answer in ANSWERS[exercise.id]:
        attempt = tried(exercise.id, answer)
        assert (attempt.verdict, attempt.message) == ("solved", exercise.moral), answer


@each()
def test_the_solution_solves_it_as_it_is_worded(exercise):
    check_position(exercise.position)
    attempt = lessons.resume(exercise)
    found = read(attempt.solution(), attempt.scene)
    assert found.is_exact, (attempt.solution(), found)
    attempt.play(read_script(found.orders[0], 50))
    assert attempt.verdict == "solved"


def results_by_the_engine(start, order, dice=(), draws=()):
    """Found apart from the solver, by giving the engine each die or card that it asks for."""
    try:
        yield apply(start, order, ScriptedChance(dice, draws))
    except Refusal as refusal:
        if refusal.code == "needs_die" and not (dice and order.__struct_config__.tag == "reconfigure"):
            for face in FACES:
                yield from results_by_the_engine(start, order, (*dice, face), draws)
        elif refusal.code == "needs_draw":
            for card in {*start.deck("command"), *start.deck("gambit")}:
                yield from results_by_the_engine(start, order, dice, (*draws, card))
        elif refusal.code not in ("needs_die", "not_in_deck"):
            raise


def longest_way_to_win(start, solver):
    """Follow the solver's orders through every roll, draw and answer."""
    if start.winner:
        assert start.winner == "red"
        return 0
    is_reds = start.waiting.player == "red"
    orders = solver.solution(start)[:1] if is_reds else legal_orders(start)
    results = [result for order in orders for result in results_by_the_engine(start, order)]
    assert not [event for result in results for event in result.events if isinstance(event, TurnBegan)]
    return is_reds + max(longest_way_to_win(result.position, solver) for result in results)


@each("puzzle")
def test_a_puzzle_is_won_against_every_roll_and_answer_in_just_its_depth(exercise):
    solver = exercise.solver()
    assert solver.depth(exercise.position) == longest_way_to_win(exercise.position, solver) == exercise.depth


def test_the_puzzles_rise_in_depth_and_have_ids_of_their_own():
    depths = [puzzle.depth for puzzle in lessons.of_kind("puzzle")]
    assert depths == sorted(depths)
    assert len(set(depths)) >= 3
    assert len({exercise.id for exercise in lessons.exercises()}) == len(lessons.exercises())


@each()
def test_any_string_of_legal_orders_ends_in_a_verdict_with_a_reason(exercise):
    random = Random(exercise.id)
    for _ in range(12 if exercise.kind == "lesson" else 3):
        attempt = lessons.resume(exercise)
        while attempt.verdict == "open":
            kinds = {}
            for order in legal_orders(attempt.position):
                kinds.setdefault(type(order), []).append(order)
            attempt.play(read_script(write_order(random.choice(random.choice([*kinds.values()]))), 1))
        assert attempt.verdict in ("solved", "wrong")
        assert attempt.message.endswith(".")


@pytest.mark.parametrize(
    ("name", "orders", "why"),
    [
        ("move", "move A d1", "d1 touches the planet on e2 only at a corner"),
        ("move", "reconfigure A", "if it comes up 1 or 2"),
        ("construct", "move C e3; construct e2", "In orbit of e2 you have 2 + 5 = 7, and it needs exactly 8"),
        ("construct", "move B d1", "B on d1 is at a corner, which is not in orbit"),
        ("construct", "move B e1; end", "ended your turn without constructing"),
        ("construct", "move B e1; research", "constructing takes 2 actions, and you have 1 left"),
        ("attack", "attack B d1 from c1", "Your 3 against blue's 2 wins only 42% of the time"),
        ("deploy", "deploy B a2", "B on a2 cannot get there this turn"),
        ("research", "research; end", "research at 5, and a card takes 6"),
        ("research", "research; research; end; refresh", "Refreshing the market spends your pick"),
        ("defend", "move B a1", "Blue could still win next turn: it would move B to d2 and construct on e2"),
    ],
)
def test_a_wrong_try_is_told_why(name, orders, why):
    attempt = tried(name, orders)
    assert attempt.verdict == "wrong"
    assert why in attempt.message


def test_a_refused_order_takes_back_the_others_as_far_as_the_last_roll():
    attempt = tried("construct", "move B e1; construct b2")
    assert (attempt.verdict, attempt.played) == ("refused", [])
    assert "b2 has no free slot" in attempt.message
    assert tried("infamy", "strike A d1; advance; infamy b2").played == ["strike A d1"]


class PlainWin(Goal):
    """With none of the limits that spare the search."""

    def is_met(self, result):
        return result.position.winner == "red"

    shortfall = Win.shortfall


def small_position(random):
    squares = random.sample([column + row for column in "cdef" for row in "123" if column + row != "e2"], 4)
    ships = [f"{letter}{random.choice(FACES)}@{square}" for letter, square in zip("ABCA", squares, strict=True)]
    held = random.sample([card for card in COMMANDS if card not in ("agile", "brilliant", "arrogant")], 3)
    start = position(
        map="7 8",
        market=f"agile brilliant arrogant {random.choice(['aggression', 'sabotage'])} relocation relocation",
        red={
            "ships": " ".join(ships[:2]),
            "cubes": "b2",
            "cubes_left": 1,
            "dominance": random.choice([1, 4, 5]),
            "research": random.choice([1, 4]),
            "cards": " ".join(held[:2]),
        },
        blue={"ships": ships[3], "cubes": "", "cards": held[2]},
    )
    start.actions = random.choice([1, 2, 2])
    return start


def test_the_limits_that_spare_the_search_hide_no_win():
    random, depths = Random(1), []
    for _ in range(100):
        start, odds = small_position(random), random.choice([inf, 0.7])
        try:
            plain = Solver("red", PlainWin(), odds, most_work=2500).depth(start)
        except TooMuchWork:
            continue
        assert Solver("red", Win(), odds).depth(start) == plain, start
        depths.append(plain)
    assert min(depths.count(inf), len(depths) - depths.count(inf)) >= 15
