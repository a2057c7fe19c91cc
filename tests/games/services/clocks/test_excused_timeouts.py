"""A player who wrote by mail in a wait was there, so its timeout does not count against them."""

import pytest

from games.models import Game
from games.services.gameplay import bots
from tests.games.mail.post import NOT_PLAYED, Post, fresh, reply, text
from tests.support.staging import hours_left, news_of, pass_time, red_to_act, timeouts_of

UNCLEAR = "research twice and end\nzzyzx"
AS_BEFORE = {"autopilot": "autopilot", "forfeit": "forfeit", "claim": "claimable"}


@pytest.fixture
def post(smtp, settings, anyone):
    settings.EMAIL_URL = smtp.url
    return Post(smtp)


@pytest.fixture(params=list(AS_BEFORE))
def mode(request):
    return request.param


@pytest.fixture
def game_id(clock, ann, bob, mode):
    return red_to_act(ann, bob, terms={"on_timeout": mode})


@pytest.fixture
def turn(post, ann, game_id):
    return post.latest(ann.email)


def run_out(clock, player, game_id):
    pass_time(clock, hours=hours_left(player, game_id))


def sources(game_id, since=1):
    return set(Game.objects.get(pk=game_id).submissions.filter(number__gt=since).values_list("source", flat=True))


@pytest.mark.parametrize("words", [UNCLEAR, "Well done!", "resign", "help"])
def test_a_writer_gets_the_autopilot_and_no_strike(clock, post, ann, bob, game_id, turn, words):
    post.ask(turn, words)
    run_out(clock, ann, game_id)
    (news,) = news_of(bob, "timed_out")
    assert (news.consequence, news.excused, news.in_a_row) == ("autopilot", True, 0)
    told = text(post.latest(ann.email))
    assert "You had written in time, so it does not count against you." in told
    assert "forfeit" not in told

    bots.move_bots()
    game = ann.game(game_id)
    assert (game["status"], game["waiting"]["player"], game["seats"][0]["timeouts"]) == ("playing", "blue", 0)
    assert sources(game_id) == {"autopilot"}


def test_so_does_one_who_left_the_turn_open(clock, post, ann, game_id, turn):
    post.ask(turn, "research")
    run_out(clock, ann, game_id)
    assert [news.excused for news in news_of(ann, "timed_out")] == [True]


def test_a_yes_after_the_autopilots_turn_plays_nothing(clock, post, ann, game_id, turn):
    question = post.ask(turn, UNCLEAR)
    assert "Play these orders?" in text(question)
    run_out(clock, ann, game_id)
    bots.move_bots()
    assert NOT_PLAYED in text(post.ask(question, "yes"))
    assert sources(game_id) == {"autopilot"}


NOT_THEIR_WRITING = {
    "an auto-responder": lambda turn: reply(turn, "I am away until Monday.", Auto_Submitted="auto-replied"),
    "one with no header": lambda turn: reply(turn, "This is an automatic reply. I am away until Monday."),
    "no reply address": lambda turn: fresh(turn["To"], "research", subject=turn["Subject"]),
    "another sender": lambda turn: reply(turn, "research", sender="dan@example.org"),
}


@pytest.mark.parametrize("kind", ["silence", *NOT_THEIR_WRITING])
def test_nothing_else_excuses(clock, post, ann, game_id, turn, mode, kind):
    if kind != "silence":
        post.send(NOT_THEIR_WRITING[kind](turn))
    run_out(clock, ann, game_id)
    assert timeouts_of(ann) == [("red", AS_BEFORE[mode])]
    assert not news_of(ann, "timed_out")[0].excused
    assert ann.game(game_id)["seats"][0]["timeouts"] == (0 if mode == "claim" else 1)


def test_nor_does_mail_of_an_earlier_wait_or_of_the_opponents(clock, post, ann, bob, game_id, turn, mode):
    post.ask(turn, UNCLEAR)
    ann.play(game_id, "end")
    bobs_turn = post.latest(bob.email)
    post.send(reply(turn, "say Your move"))
    bob.play(game_id, "end")
    post.send(reply(bobs_turn, "say And yours"))
    run_out(clock, ann, game_id)
    assert [(news.consequence, news.excused) for news in news_of(ann, "timed_out")] == [(AS_BEFORE[mode], False)]


def test_nor_does_mail_about_another_game(clock, post, ann, cat, game_id, turn, mode):
    red_to_act(ann, cat, terms={"clock": {"start": 7 * 86400}})
    post.ask(post.latest(ann.email), UNCLEAR)
    run_out(clock, ann, game_id)
    assert [(news.consequence, news.excused) for news in news_of(ann, "timed_out")] == [(AS_BEFORE[mode], False)]


@pytest.mark.parametrize("mode", ["claim"])
def test_no_forfeit_is_claimed_from_a_writer(clock, post, ann, bob, game_id, turn):
    post.ask(turn, UNCLEAR)
    pass_time(clock, hours=hours_left(ann, game_id), run_clocks=False)
    assert bob.refused("POST", f"/games/{game_id}/claim") == (409, "nothing_to_claim")


@pytest.mark.parametrize("mode", ["claim"])
def test_writing_after_the_deadline_stops_no_claim(clock, post, ann, bob, game_id, turn):
    run_out(clock, ann, game_id)
    post.ask(turn, UNCLEAR)
    pass_time(clock, hours=1)
    assert bob.ok("POST", f"/games/{game_id}/claim")["winner"] == "blue"


@pytest.mark.parametrize("mode", ["autopilot"])
def test_it_neither_adds_to_a_row_of_timeouts_nor_breaks_it(clock, post, ann, bob, game_id):
    for writes in (False, False, True, False):
        if writes:
            post.ask(post.latest(ann.email), "Hmm")
        post.collect()
        run_out(clock, ann, game_id)
        bots.move_bots()
        bob.submit(game_id, "end")
    row = [(news.consequence, news.in_a_row) for news in news_of(bob, "timed_out")]
    assert row == [("autopilot", 1), ("autopilot", 2), ("autopilot", 2), ("forfeit", 3)]


def write_and_run_out(clock, post, ann, bob, game_id):
    post.ask(post.latest(ann.email), "Hmm")
    run_out(clock, ann, game_id)
    bots.move_bots()
    if ann.game(game_id)["status"] == "playing":
        bob.submit(game_id, "end")


@pytest.mark.parametrize("mode", ["forfeit"])
def test_only_two_in_a_row_are_excused(clock, post, ann, bob, game_id):
    for _ in range(3):
        write_and_run_out(clock, post, ann, bob, game_id)
    assert [news.consequence for news in news_of(bob, "timed_out")] == ["autopilot", "autopilot", "forfeit"]


@pytest.mark.parametrize("mode", ["forfeit"])
def test_an_order_of_their_own_begins_that_count_again(clock, post, ann, bob, game_id):
    for _ in range(2):
        write_and_run_out(clock, post, ann, bob, game_id)
    ann.play(game_id, "end"), bob.play(game_id, "end")
    write_and_run_out(clock, post, ann, bob, game_id)
    assert [news.excused for news in news_of(bob, "timed_out")] == [True] * 3


def test_writing_again_and_again_gains_no_time(clock, post, ann, game_id, turn):
    for hours in (72, 48, 24):
        post.ask(turn, f"I have {hours} hours to think")
        assert hours_left(ann, game_id) == hours
        pass_time(clock, hours=24)
    assert timeouts_of(ann) == [("red", "autopilot")]
