import pytest

from games.words.scripts import script_in_words
from rules.chance import ScriptedChance
from rules.engine import new_game
from tests.rules.support import MAP, position

SET_UP = new_game(MAP, 5, ScriptedChance([1, 2, 3, 3, 5, 6]))[0]
DUEL = position(red={"ships": "A4@d3 B6@c4"}, blue={"ships": "A4@d4"})
AT_BOTH = "If your home is b2, put A on b1 and put B on b3. If your home is h8, put A on h7 and put B on h9."


@pytest.mark.parametrize(
    ("script", "told"),
    [
        (
            "keep; home b2; home h8; place A b1; place B b3; place A h7; place B h9",
            f"Keep these ships and make b2 your home (or else h8). {AT_BOTH}",
        ),
        ("place A b1; place A h7; place B b3; place B h9", AT_BOTH),
        ("home b2; place A b1; place B b3", "Make b2 your home, put A on b1 and put B on b3."),
    ],
)
def test_places_at_several_homes_are_told_home_by_home(script, told):
    assert script_in_words(script, SET_UP) == told


@pytest.mark.parametrize(
    ("script", "when"),
    [
        ("reconfigure B free\nif B is 1-5: end", "Whatever the roll"),
        ("modify A 3; reconfigure A\nif A is 1, 2, 4, 5 or 6: end", "Whatever the roll"),
        ("modify A 3; reconfigure A\nif A is 1, 2, 3, 5 or 6: end", "If A is a 1, 2, 3, 5 or 6"),
        ("reconfigure B free; reconfigure B\nif B is 1-5: end", "If B is a 1, 2, 3, 4 or 5"),
        ("reconfigure B free\nif A is 1-5: end", "If A is a 1, 2, 3, 4 or 5"),
    ],
)
def test_a_condition_that_every_roll_meets_is_told_as_none(script, when):
    assert script_in_words(script, DUEL).endswith(f". {when}, end the turn.")


def test_a_condition_after_a_second_attack_says_which_attack_it_means():
    script = "attack A d4\nif won: advance; end\notherwise: attack B d4\nif won: advance\nif lost: research"
    assert script_in_words(script, DUEL) == (
        "Attack blue's 4 on d4 with A. If you win, advance and end the turn. "
        "If you lose, attack blue's 4 on d4 with B. If you win the second attack, advance. If you lose it, research."
    )


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ("attack A d4\nif won: advance\notherwise: attack B d4\nif won: end", "If you win your latest attack, end"),
        ("attack A d4\nif won: advance; attack B d5\nif lost: end", "If you lose your latest attack, end"),
        ("reconfigure B\nif B is 1: attack B d4\nif B is 2: end\nif won: end", "If you win that attack, end"),
        (
            "attack A d4\nif won: end\notherwise: attack B d4\nif won: end\notherwise: strike B d4\nif won: end",
            "If you win the third attack, end",
        ),
        ("research; end; take momentum; research; end", "take Momentum. In your extra turn, research and end"),
    ],
)
def test_an_attack_is_numbered_only_if_every_way_to_it_agrees_and_an_extra_turn_is_named(script, told):
    assert script_in_words(script, DUEL).endswith(f"{told} the turn.")


def test_otherwise_is_more_than_a_loss_against_dangerous():
    start = position(red={"ships": "A4@d3"}, blue={"ships": "A4@d4", "cards": "dangerous"})
    assert script_in_words("attack A d4\nif won: advance\notherwise: end", start).endswith("Otherwise, end the turn.")
