"""A plan has no dice, so its questions tell of no roll."""

import pytest

from tests.rules.support import as_json, position

ATTACK = "attack A d4 from c4"
BLUE = {"ships": "A4@d4"}


@pytest.mark.parametrize(
    ("red", "branches", "opening"),
    [
        ({}, {(): [ATTACK]}, "If you win, blue's ship A is destroyed. Will your ship A advance to d4"),
        (
            {"cards": "scrappy"},
            {(): ["reconfigure A"]},
            "If your ship A rolls a 1 (battlestation), will you use Scrappy",
        ),
        ({"dominance": 5}, {(): [ATTACK], ("won",): ["advance"]}, "Your dominance would be 6."),
    ],
)
def test_a_branchs_question_says_if(anyone, red, branches, opening):
    plan = {
        "position": as_json(position(red={"ships": "A3@c4"} | red, blue=BLUE)),
        "branches": [{"when": when, "orders": orders} for when, orders in branches.items()],
    }
    assert anyone.ok("POST", "/analysis/plans", plan)["shown"]["question"].startswith(opening)


def test_a_combat_that_was_really_won_is_told_with_its_dice(anyone):
    start = as_json(position(red={"ships": "A3@c4"}, blue=BLUE))
    won = anyone.ok("POST", "/analysis", {"position": start, "orders": ATTACK, "dice": [1, 6, 2]})["position"]
    assert "4 against 10" in anyone.ok("POST", "/analysis/plans", {"position": won})["shown"]["question"]
