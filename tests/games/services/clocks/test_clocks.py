from datetime import timedelta
from functools import partial

import pytest

from games.models import Game, InboundMail, Mail, ReplyAddress
from games.services.clocks import outages, timeouts
from games.services.gameplay import bots, play
from rules.notation.scripts import read_script
from tests.support.games import start_game
from tests.support.staging import (
    account_of,
    at_once,
    hours_left,
    mail_kinds,
    news_of,
    pass_time,
    red_to_act,
    timeouts_of,
)

HOUR, DAY = 3600, 86400


@pytest.fixture
def game_id(clock, ann, bob):
    """Red is to act, with 72 hours."""
    return red_to_act(ann, bob)


def test_a_bank_runs_only_while_waited_on_and_gains_up_to_the_cap(clock, ann, bob):
    game_id = red_to_act(ann, bob, terms={"clock": {"start": 10 * HOUR, "increment": 3 * HOUR, "cap": 12 * HOUR}})
    pass_time(clock, hours=4)
    ann.play(game_id, "research")
    assert hours_left(ann, game_id) == 6
    ann.play(game_id, "end")
    assert hours_left(ann, game_id) == 12
    pass_time(clock, hours=11)
    bob.play(game_id, "end")
    assert hours_left(ann, game_id) == 9


def test_the_autopilot_plays_until_play_passes(clock, ann, bob, game_id):
    pass_time(clock, hours=72, microseconds=-1)
    assert timeouts_of(ann) == []
    pass_time(clock, microseconds=1)
    assert timeouts_of(bob) == [("red", "autopilot")]
    assert mail_kinds(ann)[-1] == "timed_out"
    assert ann.game(game_id)["seats"][0]["autopilot"]
    bots.move_bots()
    game = ann.game(game_id)
    assert (game["waiting"]["player"], game["seats"][0]["autopilot"], game["seats"][0]["timeouts"]) == (
        "blue",
        False,
        1,
    )
    bob.play(game_id, "end")
    assert hours_left(ann, game_id) == 24


def sleep_through_a_turn(clock, bob, game_id):
    pass_time(clock, hours=hours_left(bob, game_id))
    bots.move_bots()
    bob.submit(game_id, "end")


def test_the_third_timeout_in_a_row_forfeits(clock, ann, bob, game_id):
    for _ in range(3):
        sleep_through_a_turn(clock, bob, game_id)
    assert timeouts_of(ann) == [("red", "autopilot"), ("red", "autopilot"), ("red", "forfeit")]
    game = ann.game(game_id)
    assert (game["winner"], game["ending"], game["seats"][0]["status"]) == ("blue", "last_remaining", "forfeited")


def test_a_move_of_your_own_breaks_the_row(clock, ann, bob, game_id):
    for _ in range(2):
        sleep_through_a_turn(clock, bob, game_id)
    ann.play(game_id, "end")
    bob.play(game_id, "end")
    sleep_through_a_turn(clock, bob, game_id)
    assert ann.game(game_id)["seats"][0]["timeouts"] == 1


def test_forfeit_is_at_once(clock, ann, bob):
    game_id = start_game(ann, bob, on_timeout="forfeit")
    pass_time(clock, days=3)
    assert ann.game(game_id)["winner"] == "blue"
    assert mail_kinds(ann)[-2:] == ["timed_out", "game_finished"]


def test_two_workers_time_a_player_out_once(clock, ann, game_id):
    pass_time(clock, days=3, run_clocks=False)
    at_once(*[timeouts.run_clocks] * 4)
    assert timeouts_of(ann) == [("red", "autopilot")]


@pytest.mark.parametrize("first", ["move", "timeout", "either"])
def test_of_a_move_and_its_timeout_exactly_one_happens(clock, ann, bob, first):
    game_id = red_to_act(ann, bob, terms={"on_timeout": "forfeit"})
    pass_time(clock, days=3, run_clocks=False)
    move = partial(ann.post, f"/games/{game_id}/submissions", json={"version": 1, "orders": "end"})
    moved = race(move, partial(timeouts.check_clock, game_id), first).status_code == 201
    assert (ann.game(game_id)["status"], len(timeouts_of(ann))) == (("playing", 0) if moved else ("finished", 1))
    assert first == "either" or moved == (first == "move")


@pytest.mark.parametrize("first", ["gift", "timeout", "either"])
def test_of_a_gift_and_a_timeout_exactly_one_happens(clock, ann, bob, first):
    game_id = red_to_act(ann, bob, terms={"on_timeout": "forfeit"})
    pass_time(clock, days=3, run_clocks=False)
    gift = partial(bob.post, f"/games/{game_id}/time-gifts", json={"seconds": 5 * HOUR})
    given = race(gift, partial(timeouts.check_clock, game_id), first).status_code == 201
    assert hours_left(ann, game_id) == 5 if given else ann.game(game_id)["winner"] == "blue"
    assert first == "either" or given == (first == "gift")


def race(request, timeout, first):
    if first == "either":
        return at_once(request, timeout)[0]
    if first == "timeout":
        timeout()
    response = request()
    timeout()
    return response


def test_a_gift_may_pass_the_cap_and_leaves_the_version(ann, bob, game_id):
    ann.ok("POST", f"/games/{game_id}/time-gifts", {"seconds": 10 * DAY})
    assert (ann.game(game_id)["version"], mail_kinds(bob)[-1]) == (1, "notice")
    ann.play(game_id, "end")
    assert hours_left(bob, game_id) == 13 * 24
    assert ann.refused("POST", f"/games/{game_id}/time-gifts", {"seconds": 5, "to": "red"}) == (422, "invalid_request")


def test_each_reminder_is_sent_once_at_its_lead(clock, ann, bob, game_id):
    ann.ok("PATCH", "/me", {"reminders": [HOUR, 24 * HOUR, 100 * HOUR]})
    sent = []
    for hour in range(1, 72):
        pass_time(clock, hours=1)
        sent += [hour] * (mail_kinds(ann).count("reminder") - len(sent))
    assert sent == [48, 71]
    bob.ok("POST", f"/games/{game_id}/time-gifts", {"seconds": 2 * DAY})
    pass_time(clock, days=2)
    assert mail_kinds(ann).count("reminder") == 2


def test_a_reply_counts_from_when_it_was_received(clock, ann, bob, game_id):
    pass_time(clock, hours=71)
    turn_mail, address = Mail.objects.filter(game=game_id).last(), account_of(ann).main_address
    used = ReplyAddress.objects.create(mail=turn_mail, address=address, game_id=game_id)
    waiting = InboundMail.objects.create(raw=b"end", reply_address=used)
    pass_time(clock, hours=3)
    assert timeouts_of(ann) == []
    play.submit(
        game_id=game_id,
        player=account_of(ann),
        version=1,
        script=read_script("end", 1),
        source="mail",
        received_at=waiting.received_at,
    )
    assert (ann.game(game_id)["seats"][0]["time_bank"], hours_left(bob, game_id)) == (HOUR, 96)


class TestClaim:
    @pytest.fixture
    def game_id(self, clock, ann, bob):
        return red_to_act(ann, bob, terms={"on_timeout": "claim"})

    def test_only_an_opponent_claims_and_only_when_time_is_out(self, clock, ann, bob, game_id):
        assert bob.refused("POST", f"/games/{game_id}/claim") == (409, "nothing_to_claim")
        pass_time(clock, days=3)
        pass_time(clock, days=7)
        assert (timeouts_of(bob), mail_kinds(bob)[-1]) == ([("red", "claimable")], "timed_out")
        assert ann.refused("POST", f"/games/{game_id}/claim") == (409, "nothing_to_claim")
        assert bob.ok("POST", f"/games/{game_id}/claim")["winner"] == "blue"

    def test_nothing_is_claimed_in_a_pause(self, clock, ann, bob, game_id):
        pass_time(clock, days=4)
        ann.ok("POST", f"/games/{game_id}/pause", {"seconds": DAY})
        assert not bob.ok("POST", f"/games/{game_id}/pause")["claimable"]
        assert bob.refused("POST", f"/games/{game_id}/claim") == (409, "nothing_to_claim")
        pass_time(clock, days=1)
        assert bob.ok("POST", f"/games/{game_id}/claim")["winner"] == "blue"

    def test_a_late_move_is_welcome(self, clock, ann, bob, game_id):
        pass_time(clock, days=10)
        assert not ann.play(game_id, "end")["game"]["claimable"]
        bob.play(game_id, "end")
        assert hours_left(ann, game_id) == 24

    def test_the_autopilot_steps_in_after_thirty_days(self, clock, ann, game_id):
        pass_time(clock, days=3)
        pass_time(clock, days=29)
        assert not Game.objects.get().autopilot
        pass_time(clock, days=1)
        assert timeouts_of(ann) == [("red", "claimable"), ("red", "autopilot")]


class TestVacation:
    def test_it_keeps_the_time_exactly_and_is_announced(self, clock, ann, bob, game_id):
        pass_time(clock, hours=70)
        assert ann.ok("POST", "/me/vacation", {"seconds": 10 * DAY})["seconds_left"] == 20 * DAY
        assert (news_of(bob, "notice")[0].what, mail_kinds(bob)[-1]) == ("vacation_began", "notice")
        assert bob.game(game_id)["seats"][0]["vacation_until"]
        assert hours_left(ann, game_id) == 242
        pass_time(clock, days=10, hours=1)
        assert (hours_left(ann, game_id), timeouts_of(ann)) == (1, [])
        pass_time(clock, hours=1)
        assert timeouts_of(ann) == [("red", "autopilot")]

    def test_coming_back_early_returns_the_rest(self, clock, ann, game_id):
        ann.ok("POST", "/me/vacation", {"seconds": 10 * DAY})
        pass_time(clock, days=4)
        assert ann.ok("DELETE", "/me/vacation") == {"until": None, "seconds_left": 26 * DAY}
        assert hours_left(ann, game_id) == 72

    def test_it_covers_a_wait_that_begins_in_it_and_no_opponent(self, clock, ann, bob, game_id):
        bob.ok("POST", "/me/vacation", {"seconds": 2 * DAY})
        pass_time(clock, days=1)
        assert ann.play(game_id, "end")["game"]["seats"][0]["time_bank"] == 2 * DAY
        assert hours_left(bob, game_id) == 24 + 96

    def test_the_budget_is_yearly(self, clock, ann):
        ann.ok("POST", "/me/vacation", {"seconds": 25 * DAY})
        assert ann.refused("POST", "/me/vacation", {"seconds": DAY}) == (409, "already_away")
        pass_time(clock, days=30)
        assert ann.refused("POST", "/me/vacation", {"seconds": 6 * DAY}) == (409, "no_time_left")
        pass_time(clock, days=365)
        assert ann.ok("GET", "/me")["vacation"]["seconds_left"] == 30 * DAY

    def test_an_outage_inside_it_is_not_given_back_twice(self, clock, ann, game_id):
        ann.ok("POST", "/me/vacation", {"seconds": 2 * DAY})
        pass_time(clock, days=1)
        clock.shift(timedelta(days=2))
        outages.beat()
        timeouts.run_clocks()
        assert hours_left(ann, game_id) == 72


class TestPause:
    def test_it_needs_everyone_and_keeps_the_time_exactly(self, clock, ann, bob, game_id):
        assert ann.ok("POST", f"/games/{game_id}/pause", {"seconds": 5 * DAY})["paused_until"] is None
        pass_time(clock, hours=2)
        assert bob.ok("POST", f"/games/{game_id}/pause")["paused_until"]
        pass_time(clock, days=5, hours=10)
        game = ann.game(game_id)
        assert (hours_left(ann, game_id), game["paused_until"], game["seats"][0]["wants_pause"]) == (60, None, None)
        assert ann.refused("POST", f"/games/{game_id}/pause", {"seconds": 26 * DAY}) == (409, "no_time_left")

    def test_it_ends_early_only_when_everyone_withdraws(self, clock, ann, bob, game_id):
        for player in (ann, bob):
            player.ok("POST", f"/games/{game_id}/pause", {"seconds": 20 * DAY})
        pass_time(clock, days=4)
        assert bob.ok("DELETE", f"/games/{game_id}/pause")["paused_until"]
        assert ann.ok("DELETE", f"/games/{game_id}/pause")["paused_until"] is None
        assert hours_left(ann, game_id) == 72
        ann.ok("POST", f"/games/{game_id}/pause", {"seconds": 26 * DAY})

    def test_a_proposal_lapses_when_an_opponent_plays_on(self, ann, bob, game_id):
        bob.ok("POST", f"/games/{game_id}/pause", {"seconds": DAY})
        assert ann.play(game_id, "research")["game"]["seats"][1]["wants_pause"] is None
