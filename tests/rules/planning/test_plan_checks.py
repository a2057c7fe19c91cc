import pytest

from rules.planning.checks import never_playable
from rules.standing import StandingOrders
from tests.rules.support import position, script

DUEL = {"red": {"ships": "A3@c4 B2@a1"}, "blue": {"ships": "A3@d4"}}


def fault_in(text, **case):
    return never_playable(position(**DUEL | case), "red", script(text), StandingOrders())


@pytest.mark.parametrize(
    ("text", "blamed"),
    [
        ("attack A d4\nif won: advance; construct e5", "construct e5"),
        ("attack A d4\nif won: advance\nif lost: advance", "advance"),
        ("attack A d4\nif won: advance\nif lost: research\nmove A c3", "move A c3"),
        ("attack A d4\nif won: retreat\nif lost: research\nresearch; research", "research"),
        ("reconfigure B\nif B is 1: move B a3\notherwise: move B a3", "move B a3"),
        ("reconfigure B\nif won: research", "if won: research"),
    ],
)
def test_an_order_that_its_branch_can_never_play_is_found(text, blamed):
    assert fault_in(text).order == blamed


@pytest.mark.parametrize(
    "text",
    [
        "attack A d4\nif won: advance; research\nif lost: research\nend",
        "attack A d4; advance",
        "reconfigure B; move B a7",
        "reconfigure B\nif B is 5 or 6: move B a7",
        "reconfigure B; reconfigure B; reconfigure B; end",
    ],
)
def test_an_order_that_some_dice_allow_is_no_fault(text):
    assert fault_in(text) is None


def test_the_check_looks_past_a_defenders_choice():
    fault = fault_in("attack A d4\nif won: advance; construct e5", blue={"ships": "A3@d4", "cards": "dangerous"})
    assert fault.message.startswith("construct e5: ")
    assert fault.message.endswith('It could never follow "attack A d4 from c4; advance".')
