"""The same reply, sent twice to one mail."""

from datetime import timedelta

import pytest

from games.models import Game, Message, Seat
from games.services.competitions.match_games import run_competitions
from tests.games.mail.post import PLAYED, headline, text
from tests.support.competitions import start_competition

ALREADY_DONE, ALREADY_SAID = "That was already done", "That was already passed on"
CHAT = "Lovely weather here. How is the new job going?"


def said():
    return list(Message.objects.order_by("pk").values_list("text", flat=True))


def deadlines():
    return list(Game.objects.order_by("pk").values_list("deadline", flat=True))


@pytest.mark.parametrize("words", ["new game with cat", "new game with bot", "new game with cat\nsay: Shall we?"])
def test_one_game_is_made(post, turn, cat, words):
    post.ask(turn, words)
    second = post.ask(turn, words)
    assert (headline(second), Game.objects.count(), said()) == (ALREADY_DONE, 2, [])


def test_one_seat_is_filled(post, turn, cat):
    made = post.ask(turn, "new beta-sector")
    post.ask(made, "invite bot")
    assert headline(post.ask(made, "invite bot")) == ALREADY_DONE
    assert Seat.objects.exclude(bot="").count() == 1


def test_time_is_given_once_and_again_if_asked_of_the_answer(clock, post, turn):
    post.ask(turn, "research; end")
    before = deadlines()[0]
    post.ask(turn, "give 1 day")
    second = post.ask(turn, "Please give 24 hours")
    assert (headline(second), deadlines()) == (ALREADY_DONE, [before + timedelta(days=1)])
    post.ask(second, "give 1 day")
    assert deadlines() == [before + timedelta(days=2)]


def test_an_organiser_gives_time_once(clock, post, ann, bob, cat):
    start_competition(ann, [bob, cat])
    run_competitions()
    desk = post.latest(ann.email)
    assert headline(post.ask(desk, "give bob 2 days")) == "You have given bob 2 days more"
    assert headline(post.ask(desk, "give bob 2 days")) == ALREADY_DONE
    assert headline(post.ask(desk, "give cat 2 days")) == "You have given cat 2 days more"


def test_talk_is_said_once(post, turn):
    answers = [post.ask(turn, words) for words in ("say: Hello", "say: Hello", "say: Hello again")]
    assert (headline(answers[1]), said()) == (ALREADY_SAID, ["Hello", "Hello again"])
    assert "were not passed on" not in text(answers[1])


@pytest.mark.parametrize("second", ["say", "yes", "always"])
def test_offered_talk_is_said_once(post, turn, second):
    offer = post.ask(turn, CHAT)
    post.ask(offer, "say")
    assert (headline(post.ask(offer, second)), said()) == (ALREADY_SAID, [CHAT])


def test_orders_beside_repeated_talk_are_played(post, turn):
    post.ask(turn, "say: Hello")
    assert (headline(post.ask(turn, "research; end\nsay: Hello")), said()) == (PLAYED, ["Hello"])


def test_what_was_refused_can_be_sent_again(post, turn, add_player):
    assert headline(post.ask(turn, "new game with Robin")) == "That could not be done"
    add_player("Robin")
    assert headline(post.ask(turn, "new game with Robin")) == "Your game is made"


def test_a_choice_can_be_changed_back(post, turn, ann):
    for words in ("chat on", "chat off", "chat on"):
        post.ask(turn, words)
    assert ann.ok("GET", "/me")["passes_chat"]


def test_a_day_later_the_same_words_are_meant_anew(clock, post, turn):
    post.ask(turn, "say: Your move")
    clock.shift(timedelta(days=1))
    post.ask(turn, "say: Your move")
    assert said() == ["Your move", "Your move"]
