from itertools import product

import pytest

from rules import orders
from rules.coach import Coach
from rules.coach.fixed_lines import as_written
from rules.coach.foresight import Foresight
from rules.coach.plainer import _in_safe_order, plainer
from rules.coach.planner import Planner
from rules.coach.whole_turn import Case, Closing, Line, WholeTurn
from rules.instructions import ShipIs
from rules.notation.reading import read_order
from rules.submission import play_script
from tests.rules.support import position, script, table


def given(text):
    return tuple(map(read_order, text.split("; ")))


@pytest.mark.parametrize("roll", [4, 5])
def test_turning_a_rolled_ship_does_not_set_off_the_plan_for_another_roll(roll):
    case = {"red": {"ships": "A3@e4 B1@d5"}, "blue": {"ships": "A6@i9"}}
    start = position(**case)
    plans = {4: "modify B 5; construct e5", 5: "construct e5"}
    cases = [Case(ShipIs("B", (number,)), 0.2, Line(start, given(plan), start)) for number, plan in plans.items()]
    turn = WholeTurn(Line(start, given("reconfigure B"), start), tuple(_in_safe_order(cases)))
    outcome = play_script(table(dice=[roll], **case), "red", script(turn.script))
    assert (outcome.error, outcome.played[-1]) == (None, "construct e5")


def test_no_plan_counts_on_the_number_of_a_ship_that_its_own_attack_may_lose():
    start = position(red={"ships": "A3@d3", "research": 6}, blue={"ships": "A2@d4", "cards": "stubborn"})
    turn = Planner(Coach(start, "red").search, 200).work_out(start, given("attack A d4 from d3"))
    lost = turn.cases[1].line
    assert "deploy" not in turn.script
    assert not any(isinstance(order, orders.Deploy) for order in lost.orders + lost.later)


def test_no_plan_takes_a_card_that_is_yet_to_be_drawn():
    start = position(
        red={"ships": "A3@e4 B5@d5", "research": 6},
        blue={"ships": "A6@i9"},
        market="agile eager cruel momentum sabotage expansion",
    )
    planner = Planner(Coach(start, "red").search, 20)
    turn = planner.work_out(start, given("construct e5; end; take agile; take nomadic"))
    assert turn.script == "construct e5\nend\ntake agile"


TWO_PREY = {"red": {"ships": "A1@d3 B1@f3"}, "blue": {"ships": "A4@d4 B4@f4"}}


@pytest.fixture(scope="module")
def three_attacks():
    start = position(**TWO_PREY)
    planner = Planner(Coach(start, "red").search, 200)
    return plainer(planner, planner.work_out(start, given("strike A d4")))


@pytest.mark.parametrize(("first", "second", "third"), list(product([[1, 6, 2], [6, 1]], repeat=3)))
def test_later_attacks_are_played_to_the_end_of_the_turn_however_they_fall(three_attacks, first, second, third):
    game = table(dice=first + second + third, **TWO_PREY)
    outcome = play_script(game, "red", script(three_attacks.script))
    assert (outcome.error, game.waiting_on) == (None, "blue")
    assert sum(order.startswith(("strike", "attack")) for order in outcome.played) == (3 if second == [6, 1] else 2)
    assert three_attacks.begins_with(given("; ".join(outcome.played)))


def test_a_momentum_turn_is_planned_with_the_turn_that_earns_it():
    start = position(
        red={"ships": "A3@e4 B5@d5"}, blue={"ships": "A6@i9"}, market="agile eager cruel momentum sabotage expansion"
    )
    planner = Planner(Coach(start, "red").search, 200)
    turn = plainer(planner, planner.work_out(start, given("construct e5; research; end; take momentum")))
    assert turn.chance_of_another_reply == 0
    assert all(way.count(orders.End()) == 2 for _, way in turn.ways)


def test_a_plan_counts_on_a_scrapped_ship_once_and_on_each_card_that_was_seen():
    known = Foresight.at(position(red={"ships": "A3@e4 B5@-"}, blue={"ships": "A6@i9"}), "red")
    take = f"take {known.cards[0]}"
    assert known.allows(given(f"deploy B b1; resourceful A; deploy A b3; {take}"))
    assert not any(known.allows(given(each)) for each in ("deploy A b1", "deploy B b1; deploy B b3", f"{take}; {take}"))


def test_a_line_fits_only_if_it_is_legal_after_every_roll():
    start = position(**TWO_PREY)
    planner = Planner(Coach(start, "red").search, 20)
    finish = given("research; research; end")
    line = as_written(planner, start, given("attack A d4 from d3"), Closing(given("advance") + finish, finish))
    assert [odds for odds, _ in line.endings] == pytest.approx([33 / 36, 3 / 36])
    assert as_written(planner, start, given("attack A d4 from d3"), Closing(finish, finish)) is None
    assert as_written(planner, start, given("reconfigure A; move A c3; research; end")) is not None
    assert as_written(planner, start, given("reconfigure A; move A a2; research; end")) is None
