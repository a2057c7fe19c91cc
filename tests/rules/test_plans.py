"""Conditional lines, as a submission follows them."""

import pytest

from rules.standing import StandingOrders
from rules.submission import play_script
from tests.rules.support import script, table

WIN, LOSS = [1, 6, 2], [6, 1]
ATTACK = "attack A b1 from a1"


def play(text, dice, red="", blue="", standing=None):
    fleets = {"red": {"ships": "A3@a1 B3@a4", "cards": red}, "blue": {"ships": "A3@b1 B3@b4", "cards": blue}}
    return play_script(table(dice, standing=standing, **fleets), "red", script(text))


@pytest.mark.parametrize("second", ["if lost", "otherwise"])
def test_only_the_line_for_the_result_is_played(second):
    text = f"{ATTACK}\nif won: advance; move B a5\n{second}: research\nend"
    won, lost = play(text, WIN), play(text, LOSS)
    assert (won.played, won.skipped) == ([ATTACK, "advance", "move B a5", "end"], [f"{second}: research"])
    assert (lost.played, lost.skipped) == ([ATTACK, "research", "end"], ["if won: advance; move B a5"])
    assert (won.stopped, lost.stopped) == (None, None)


def test_an_outcome_that_was_not_planned_for_stops_and_asks():
    outcome = play(f"{ATTACK}\nif won: advance\nresearch; end", LOSS)
    assert (outcome.played, outcome.not_played) == ([ATTACK], ["research", "end"])
    assert (outcome.stopped, outcome.error) == ("unplanned", None)


@pytest.mark.parametrize(
    ("die", "played"), [(1, ["research", "end"]), (5, ["research", "end"]), (4, ["modify A 5", "end"]), (6, [])]
)
def test_a_condition_reads_the_number_that_a_ship_rolled(die, played):
    outcome = play("reconfigure A\nif A is 1 or 5: research\nif A is 4: modify A 5; end\n" + "end" * (die != 4), [die])
    assert outcome.played[1:] == played


def test_a_condition_reads_the_number_at_that_point():
    outcome = play("reconfigure A\nif A is 4: modify A 5\nif A is 5: research\notherwise: end", [4])
    assert outcome.played == ["reconfigure A", "modify A 5", "research"]


def test_a_condition_refers_to_the_latest_combat():
    text = f"{ATTACK}\nif won: advance; attack B b4\nif lost: research\nend"
    assert play(text, WIN + LOSS).played[-2:] == ["research", "end"]
    assert play(text, WIN + WIN).stopped == "unplanned"


def test_a_plan_for_one_combat_does_not_cover_the_next():
    outcome = play(f"{ATTACK}\nif lost: attack B b4\nif won: advance\nend", LOSS + LOSS)
    assert (outcome.stopped, outcome.not_played) == ("unplanned", ["end"])


def test_a_result_is_not_judged_while_the_player_can_still_reroll():
    outcome = play(f"{ATTACK}\nif won: advance\notherwise: end", LOSS, red="cruel")
    assert (outcome.played, outcome.stopped, outcome.skipped) == ([ATTACK], "unplanned", [])


def test_a_result_is_judged_after_automatic_rerolls():
    standing = {"blue": StandingOrders()}
    outcome = play(f"{ATTACK}\nif won: advance\nif lost: end", [2, 6, 1], blue="relentless", standing=standing)
    assert outcome.played == [ATTACK, "end"]


def test_after_dangerous_nobody_has_won_or_lost():
    setting = {"dice": [1, 1], "blue": "dangerous", "standing": {"blue": StandingOrders(dangerous="always")}}
    text = f"{ATTACK}\nif won: advance\nif lost: research\n"
    assert play(text + "end", **setting).stopped == "unplanned"
    assert play(text + "otherwise: end", **setting).played == [ATTACK, "end"]


def test_a_condition_can_decide_on_scrappys_second_roll():
    text = "reconfigure A\nif A is 5: decline\notherwise: use scrappy\nif A is 5: end"
    assert play(text, [1, 5], red="scrappy").played == ["reconfigure A", "use scrappy", "end"]


def test_a_defender_can_plan_for_the_combat_that_they_are_asked_about():
    blue = {"ships": "A3@b1", "cards": "relentless stubborn", "dominance": 5}
    game = table([2, 6, 1, 4], red={"ships": "A3@a1"}, blue=blue)
    play_script(game, "red", script(ATTACK))
    outcome = play_script(game, "blue", script("use relentless\nif won: infamy e5"))
    assert outcome.played == ["use relentless", "infamy e5"]


def test_a_condition_with_no_combat_or_no_such_ship_is_refused():
    assert play("research\nif won: end", []).error.code == "no_combat"
    assert play("if E is 3: end", []).not_played == ["if E is 3: end"]
