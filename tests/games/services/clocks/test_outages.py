from datetime import timedelta

import pytest

from games.models import Game
from games.services.clocks import outages, timeouts
from tests.support.games import start_game
from tests.support.staging import hours_left, pass_time, red_to_act, timeouts_of

HOUR = 3600


@pytest.fixture
def game_id(clock, ann, bob):
    """Red is to act, with 72 hours."""
    return red_to_act(ann, bob)


def test_nobody_times_out_in_a_three_day_outage(clock, ann, bob, game_id):
    other = red_to_act(bob, ann)
    pass_time(clock, hours=70)
    clock.shift(timedelta(days=3))
    bob.play(other, "end")
    timeouts.run_clocks()
    outages.beat()
    timeouts.run_clocks()
    assert timeouts_of(ann) == []
    assert hours_left(ann, game_id) == 2
    assert bob.game(other)["seats"][0]["time_bank"] == 2 * HOUR
    pass_time(clock, hours=2)
    assert timeouts_of(ann) == [("red", "autopilot")]


def test_a_restart_gives_back_even_a_short_stop(clock, ann, game_id):
    pass_time(clock, hours=1)
    clock.shift(timedelta(seconds=2))
    outages.beat(restarted=True)
    timeouts.run_clocks()
    assert hours_left(ann, game_id) == 71


def test_a_wait_that_began_in_its_last_seconds_gets_them_back(clock, ann, bob):
    outages.beat()
    clock.shift(timedelta(seconds=20))
    promised = Game.objects.get(pk=start_game(ann, bob)).deadline
    clock.shift(timedelta(seconds=2))
    outages.beat()
    timeouts.run_clocks()
    assert Game.objects.get().deadline == promised + timedelta(seconds=2)


@pytest.mark.parametrize("into_it", [1, 5, 12])
@pytest.mark.parametrize("reading", ["move", "gift", "look"])
def test_a_clock_read_before_the_outage_was_noticed_gets_all_of_it_back(clock, ann, bob, game_id, reading, into_it):
    pass_time(clock, hours=1)
    clock.shift(timedelta(seconds=into_it))
    if reading == "move":
        ann.play(game_id, "research")
    elif reading == "gift":
        bob.ok("POST", f"/games/{game_id}/time-gifts", {"seconds": HOUR})
    else:
        timeouts.check_clock(game_id)
    clock.shift(timedelta(seconds=20))
    outages.beat()
    timeouts.run_clocks()
    assert hours_left(ann, game_id) == (72 if reading == "gift" else 71)


def test_time_between_two_pulses_is_charged_once(clock, ann, game_id):
    pass_time(clock, hours=1)
    for _ in range(2):
        clock.shift(timedelta(seconds=1))
        ann.play(game_id, "research")
    pass_time(clock, seconds=HOUR - 2)
    assert ann.play(game_id, "end")["game"]["seats"][0]["time_bank"] == 70 * HOUR


def test_a_true_timeout_does_not_wait_for_the_clocks_that_an_outage_moved(clock, ann, bob, monkeypatch):
    monkeypatch.setattr(outages, "CLOCKS_AT_ONCE", 1)
    late = red_to_act(ann, bob)
    pass_time(clock, hours=1)
    others = [red_to_act(bob, ann) for _ in range(8)]
    pass_time(clock, hours=70)
    others += [red_to_act(bob, ann) for _ in range(8)]
    pass_time(clock, seconds=HOUR - 1)
    clock.shift(timedelta(hours=2))
    outages.beat()
    read, check_clock = [], timeouts.check_clock

    def slowly(game_id):
        read.append(game_id)
        check_clock(game_id)
        clock.shift(timedelta(seconds=0.5))
        outages.beat()

    monkeypatch.setattr(timeouts, "check_clock", slowly)
    shown = dict(Game.objects.filter(pk__in=others).values_list("pk", "deadline"))
    timeouts.run_clocks()
    assert timeouts_of(ann) == [("red", "autopilot")]
    assert len(read) - read[::-1].index(late) <= 5
    assert {game.deadline - shown[game.pk] for game in Game.objects.filter(pk__in=others)} == {timedelta(hours=2)}
    assert not outages.has_clocks_to_read()
