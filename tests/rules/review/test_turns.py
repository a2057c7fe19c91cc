from random import Random

import pytest
from msgspec.structs import replace

from games.picture import board_svg
from rules import orders
from rules.chance import RandomChance
from rules.coach import whole_turns
from rules.notation.reading import read_order
from rules.review.choices import up_to_the_roll
from rules.review.turns import chances_and_luck, lapses, replayed
from rules.standing import Answers
from rules.submission import play_script
from rules.table import Table
from tests.rules.support import position, script, table

WIN_IN_ONE = {"red": {"ships": "A5@e4 B3@c3", "cubes_left": 1}, "blue": {"ships": "A6@e7 B1@d8", "cubes_left": 1}}
GOOD_AND_BAD_ODDS = {
    "red": {"ships": "A3@d4", "dominance": 5, "cubes_left": 1},
    "blue": {"ships": "A1@d3 B6@d5 C6@e7 D1@f8", "cubes_left": 1},
}


def turn(*given, dice=(), **case):
    game = table(dice, **case)
    start = game.position
    for order in given:
        game.play(read_order(order))
    return start, [moment.step for moment in game.moments]


def test_a_missed_win_is_found_with_the_turn_that_wins():
    [lapse] = lapses(replayed(*turn("research", "end", **WIN_IN_ONE)))
    assert (lapse.player, lapse.after, lapse.played) == ("red", 0, [orders.Research(), orders.End()])
    assert lapse.cost > 0.2
    assert up_to_the_roll(lapse.position, lapse.better.opening.orders)[0].winner == "red"


def test_a_win_by_any_road_costs_nothing():
    for square in ("d5", "f5"):
        case = WIN_IN_ONE | {"red": {"ships": "A5@e4 B3@c5 C3@g5", "cubes_left": 1}}
        ship = "B" if square == "d5" else "C"
        assert lapses(replayed(*turn(f"move {ship} {square}", "construct e5", **case))) == []


def test_a_choice_costs_the_same_however_the_dice_fall():
    won, lost = (replayed(*turn("attack A d3 from d4", dice=dice, **GOOD_AND_BAD_ODDS)) for dice in ([1, 6, 3], [6, 1]))
    assert lapses(won) == lapses(lost) != []
    assert lapses(won)[0].better.wins > 33 / 36
    start = won[0].before
    assert (
        chances_and_luck(start, won, is_set_up=False)[1][0] > 0 > chances_and_luck(start, lost, is_set_up=False)[1][0]
    )


def test_a_good_attack_that_loses_is_bad_luck_and_no_lapse():
    played = replayed(*turn("attack A d5 from d4", dice=[6, 1], **GOOD_AND_BAD_ODDS))
    assert chances_and_luck(played[0].before, played, is_set_up=False)[1][0] < -0.3
    assert lapses(played) == []


def test_the_better_turn_is_the_hint_that_the_player_could_have_had():
    start, steps = turn("research", "end", **GOOD_AND_BAD_ODDS)
    [lapse] = lapses(replayed(start, steps))
    assert lapse.better.script == whole_turns(start)[0].script


@pytest.mark.parametrize("seed", range(3))
def test_a_turn_played_by_hints_is_not_blamed(seed):
    start = position(red={"ships": "A2@d3 B6@c3 C4@f2"}, blue={"ships": "A3@e6 B4@g5 C5@d4"})
    game = Table(start, RandomChance(Random(seed)), Answers({}))
    while game.waiting_on == "red":
        play_script(game, "red", script(whole_turns(game.position)[0].script))
    assert lapses(replayed(start, [moment.step for moment in game.moments])) == []


def test_undone_orders_are_left_out():
    played = replayed(*turn("research", "research", "undo", "move B d5", "construct e5", **WIN_IN_ONE))
    assert [(each.place, each.step.order) for each in played] == [(3, "move B d5"), (4, "construct e5")]


@pytest.mark.parametrize("change", [{"order": "move B i9"}, {"events": []}])
def test_what_todays_rules_play_differently_is_left_out(change):
    start, (first, second, third) = turn("research", "move B d5", "end", **WIN_IN_ONE)
    assert [each.step for each in replayed(start, [first, replace(second, **change), third])] == [first]


def test_a_turn_that_can_be_won_begins_at_a_certain_win():
    start, _ = turn(red={"ships": "A5@e4 B3@d5 C4@e1", "cubes_left": 2}, blue={"ships": "A6@h7", "cubes_left": 2})
    assert chances_and_luck(start, [], is_set_up=False) == (pytest.approx([1, 0], abs=0.001), [0, 0])


def test_a_line_is_drawn_up_to_its_attack_or_its_last_die():
    start, _ = turn(**GOOD_AND_BAD_ODDS)
    line = [read_order(order) for order in ("reconfigure A", "attack A f8 from f7", "end")]
    assert up_to_the_roll(start, line) == (start, [])
    drawn, happened = up_to_the_roll(start, line, [6])
    assert (drawn.player("red").ships[0].at, drawn.player("blue")) == ("f7", start.player("blue"))
    assert board_svg(drawn, happened).count('data-mark="fighting"') == 2
