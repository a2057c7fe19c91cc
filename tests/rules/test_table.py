"""Undo, and seats that stop playing."""

from random import Random

import pytest

from rules.chance import RandomChance
from rules.record import orders_that_stand, steps_that_stand
from rules.standing import Answers, StandingOrders
from rules.submission import play_script
from rules.table import Table, UndoPoint
from tests.rules.support import position, random_order, random_position, script, table

DUEL = {"red": {"ships": "A3@a1 B3@i1"}, "blue": {"ships": "A3@b1"}}
STUBBORN = {"ships": "A3@b1", "cards": "stubborn", "dominance": 5, "cubes_left": 1}


def send(game, text, color="red"):
    return play_script(game, color, script(text))


def test_undo_goes_back_over_earlier_submissions_too():
    first = table(**DUEL)
    send(first, "research; move B h1")
    second = Table(first.position, first.chance, first.answers, first.undo_point)
    assert send(second, "research; undo").played == ["research", "undo"]
    assert second.position == position(**DUEL)
    assert second.moments[-1].step.events[0].count == 3
    assert send(second, "undo").error.code == "nothing_to_undo"


def test_undo_last_takes_back_one_order_at_a_time_as_far_as_the_roll():
    game = table([1, 6, 2], **DUEL)
    positions = []
    for orders in ("attack A b1", "advance", "move B h1", "research"):
        send(game, orders)
        positions.append(game.position)
    for earlier in positions[-2::-1]:
        assert send(game, "undo last").played == ["undo last"]
        assert (game.position, game.moments[-1].step.events[0].count) == (earlier, 1)
    assert send(game, "undo last").error.code == "nothing_to_undo"
    assert orders_that_stand(moment.step for moment in game.moments)[0] == "attack A b1 from a1"


def test_orders_that_were_stored_without_their_words_are_only_taken_back_together():
    first = table(**DUEL)
    send(first, "research; move B h1")
    second = Table(first.position, first.chance, first.answers, UndoPoint(position(**DUEL), 2))
    assert "together" in send(second, "research; undo last").error.message
    send(second, "undo")
    assert second.position == position(**DUEL)


def test_each_undo_that_reaches_back_before_a_stretch_of_the_log_is_kept():
    game = table(**DUEL)
    send(game, "research; move B h1; undo last; undo last; move B i2; research; undo last")
    stretch = [moment.step for moment in game.moments[2:]]
    assert [step.order for _, step in steps_that_stand(stretch)] == ["undo last", "undo last", "move B i2"]


def test_undo_goes_back_to_the_last_roll_and_no_further():
    game = table([1, 6, 2], **DUEL)
    send(game, "research; attack A b1")
    rolled = game.position
    assert send(game, "undo").error.code == "nothing_to_undo"
    send(game, "advance; move B h1; undo")
    assert game.position == rolled


def test_undo_does_not_cross_an_automatic_answer_of_another_player():
    blue = {"ships": "A3@b1", "cards": "dangerous clever"}
    standing = {"blue": StandingOrders(dangerous="always", clever=2)}
    game = table([1], standing=standing, red=DUEL["red"], blue=blue)
    assert send(game, "attack A b1; undo").error.code == "nothing_to_undo"


def test_nobody_can_undo_once_play_has_passed_on():
    game = table()
    assert send(game, "research; end; undo").not_played == ["undo"]
    assert send(game, "undo", "blue").error.code == "nothing_to_undo"


def test_undo_does_not_cross_into_the_turn_before():
    game = table([2], ["momentum"], blue={"picks": 1})
    send(game, "end")
    send(game, "take expansion; place A h7", "blue")
    began = game.position
    assert (began.turn, send(game, "undo", "blue").error.code) == ("blue", "nothing_to_undo")
    send(game, "research; undo", "blue")
    assert game.position == began


def test_end_can_be_undone_while_the_player_still_has_a_card_to_pick():
    game = table(red={"research": 6})
    send(game, "end; undo")
    assert game.position == position(red={"research": 6})


def test_an_undo_in_a_refused_submission_is_itself_taken_back():
    game = table()
    send(game, "research")
    assert send(game, "undo; advance").played == []
    assert (game.position.actions, game.undo_point.orders) == (2, 1)


def test_the_log_keeps_undone_orders_and_the_record_leaves_them_out():
    game = table([4], **DUEL)
    send(game, "reconfigure A; research; move B h1; undo; end")
    steps = [moment.step for moment in game.moments]
    assert (len(steps), orders_that_stand(steps)) == (5, ("reconfigure A\nend", []))


def test_a_retired_seats_turns_are_ended_for_it_until_it_is_taken_up_again():
    game = table(green={})
    game.retire("blue", "resigned")
    send(game, "end")
    assert (game.waiting_on, game.moments[-1].step.automatic) == ("green", True)
    game.bring_back("blue")
    send(game, "end", "green")
    send(game, "end")
    assert game.waiting_on == "blue"


@pytest.mark.parametrize("retires_first", [True, False])
def test_a_retired_seat_does_not_win_by_defending_well(retires_first):
    game = table([6, 1, 2], red=DUEL["red"], blue=STUBBORN, green={})
    if retires_first:
        game.retire("blue", "forfeited")
    send(game, "attack A b1")
    if not retires_first:
        assert game.position.waiting.name == "infamy"
        game.retire("blue", "forfeited")
        game.answer_automatically()
    blue = game.position.player("blue")
    assert (game.waiting_on, blue.cubes_left, blue.dominance) == ("red", 1, 1)


def test_a_seat_that_retires_at_any_moment_never_wins_or_is_waited_on():
    random = Random(1)
    for _ in range(100):
        game = Table(random_position(random), RandomChance(random), Answers({}))
        leaving, retired = random.randrange(15), None
        for number in range(40):
            if game.position.winner:
                break
            if number == leaving:
                game.retire(retired := game.waiting_on, "resigned")
            else:
                game.play(random_order(game.position, random))
            game.answer_automatically()
            assert retired is None or retired not in (game.waiting_on, game.position.winner)


def test_nothing_is_answered_once_every_seat_has_retired():
    game = table()
    game.retire("red", "resigned")
    game.retire("blue", "resigned")
    assert game.answers.answer(game.position) is None
