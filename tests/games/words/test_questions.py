import re
from typing import get_args

from games.words import question
from rules.decisions import Decision
from tests.games.picture.positions import played, position, random_positions

DUEL = ([(3, "d1")], [(4, "e1")])


def test_every_decision_is_put_to_the_player():
    waiting = [state for state in random_positions() if state.waiting]
    assert {type(state.waiting) for state in waiting} == set(get_args(Decision))
    for text in map(question, waiting):
        assert re.search(r"\b[Yy]our?\b", text)
        assert not re.search(r"None|[A-E]\d|  ", text)


def test_a_reroll_gives_both_ships_their_rolls_and_the_odds():
    state = played(position(*DUEL, cards=(("relentless",), ())), "attack A e1", dice=[6, 1]).position
    assert question(state) == (
        "You are attacking: your destroyer A (a 3) on d1 rolled 6 for a total of 9, and blue's frigate A (a 4) on e1 "
        "rolled 1 for a total of 5. The lower total wins, so as the dice lie you lose. "
        "Will you use Relentless to re-roll your die, or decline? A new roll stands. "
        "With the best play on both sides, your chance of winning the fight is 33% (1/3)."
    )


def test_a_defender_who_leads_after_the_attacker_declined_is_sure_to_win():
    table = played(position(*DUEL, cards=(("relentless",), ("cruel",))), "attack A e1; decline", dice=[6, 1])
    assert question(table.position).endswith("your chance of winning the fight is 100%.")


def test_dangerous_gives_the_defenders_own_odds():
    state = played(position(*DUEL, cards=((), ("dangerous",))), "attack A e1").position
    assert question(state).endswith("your chance of winning the fight is 28% (5/18).")


def test_a_won_game_asks_nothing():
    start = position([(3, "e4"), (5, "d5")], [])
    start.players[0].cubes_left = 1
    assert question(played(start, "construct e5").position) == "The game is over: red has won."
