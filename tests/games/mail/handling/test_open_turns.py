"""A turn that mailed orders leave with no actions."""

import re
from datetime import timedelta

import pytest

from games.mail.handling.inbox import play_mail
from games.mail.handling.open_turns import AN_HOUR
from games.mail.receiving.store import store
from games.models import Game
from games.services.upkeep import health
from tests.games.mail.post import PLAYED, PLAYED_WITH_MORE_TO_DO, headline, reply, reply_address, text

ALL_THREE = "research; research; research"


def waits_on(game):
    return Game.objects.get(pk=game).waiting_color


def test_it_ends_an_hour_after_a_receipt_that_says_so(clock, post, turn, game, bob):
    assert "ends by itself an hour after this mail" in text(post.ask(turn, ALL_THREE))
    clock.shift(AN_HOUR - timedelta(seconds=1))
    assert (post.collect(), waits_on(game)) == ([], "red")
    clock.shift(1)
    assert [(mail["To"], headline(mail)) for mail in post.collect()] == [(bob.email, "It is your move")]


@pytest.mark.parametrize("last", ["research", "reconfigure A"])
def test_the_receipt_says_first_that_nothing_more_is_needed(post, staged, ann, last):
    game = staged(dice=[2], red={"ships": "A3@c2"}, blue={"ships": "A1@i9"})
    receipt = post.ask(post.latest(ann.email), f"research; research; {last}")
    assert headline(receipt) == f"{PLAYED}, and nothing more is needed"
    assert not re.search("Reply with|End your turn|deadline", text(receipt))
    assert (headline(post.ask(receipt, "1")), waits_on(game)) == (PLAYED, "blue")


def test_a_free_strike_is_still_offered(post, staged, ann):
    staged(dice=[1], red={"ships": "A3@c2"}, blue={"ships": "A6@d2"})
    receipt = text(post.ask(post.latest(ann.email), "research; research; reconfigure A"))
    assert re.search(r"If you like, there is more .* \[1\] Attack on d2", receipt)


def test_a_turn_whose_time_runs_out_within_the_hour_is_not_said_to_need_nothing(clock, post, turn, game):
    clock.move_to(Game.objects.get(pk=game).deadline - AN_HOUR / 2)
    assert headline(post.ask(turn, ALL_THREE)) == PLAYED_WITH_MORE_TO_DO


def test_with_actions_left_ending_the_turn_is_no_instruction(post, turn):
    receipt = text(post.ask(turn, "research"))
    assert ("End your turn" in receipt, "end Only if you want to do no more" in receipt) == (False, True)


def test_the_hour_begins_only_when_the_receipt_has_gone(clock, post, turn, game):
    orders = reply(turn, ALL_THREE)
    store(orders.as_bytes(), sender=turn["To"], recipient=reply_address(turn))
    play_mail()
    clock.shift(2 * AN_HOUR)
    assert "ends by itself" in text(post.collect()[0])
    clock.shift(AN_HOUR - timedelta(seconds=1))
    post.collect()
    assert waits_on(game) == "red"
    clock.shift(1)
    post.collect()
    assert waits_on(game) == "blue"


def test_a_pick_that_follows_is_asked_for(clock, post, staged, ann):
    staged(red={"ships": "A3@c2", "research": 3}, market="agile cruel eager aggression expansion momentum")
    post.ask(post.latest(ann.email), ALL_THREE)
    clock.shift(AN_HOUR)
    (mail,) = post.collect()
    assert headline(mail) == "Your turn ended by itself"
    assert headline(post.ask(mail, "take agile")) == PLAYED


@pytest.mark.parametrize("words", ["Wait, let me think", "What does my 4 do?", "auto end off"])
def test_a_player_who_writes_again_gets_one_reminder_in_its_place(clock, post, turn, game, words):
    receipt = post.ask(turn, ALL_THREE)
    clock.shift(60)
    post.ask(receipt, words)
    clock.shift(AN_HOUR)
    assert [headline(mail) for mail in post.collect()] == ["Your turn is not over"]
    clock.shift(2 * AN_HOUR)
    assert (post.collect(), waits_on(game)) == ([], "red")


def test_with_it_off_a_turn_gets_one_reminder(clock, post, turn, game, ann):
    ann.ok("PATCH", "/me", {"ends_turns": False})
    answer = post.ask(turn, ALL_THREE)
    assert "by itself" not in text(answer)
    post.ask(post.ask(answer, "undo"), ALL_THREE)
    clock.shift(AN_HOUR - timedelta(seconds=1))
    assert (post.collect(), health.lags()["mail"]) == ([], timedelta())
    clock.shift(1)
    (reminder,) = post.collect()
    answer = post.ask(reminder, "modify B 3")
    clock.shift(AN_HOUR)
    assert (post.collect(), waits_on(game)) == ([], "red")
    assert headline(post.ask(answer, "end")) == PLAYED


@pytest.mark.parametrize("ends_turns", [True, False])
@pytest.mark.parametrize("then", ["end", "undo"])
def test_nothing_follows_once_the_turn_has_changed(clock, post, turn, game, ann, then, ends_turns):
    ann.ok("PATCH", "/me", {"ends_turns": ends_turns})
    post.ask(turn, ALL_THREE)
    ann.play(game, then)
    post.collect()
    version = Game.objects.get(pk=game).version
    clock.shift(AN_HOUR)
    assert (post.collect(), Game.objects.get(pk=game).version) == ([], version)


@pytest.mark.parametrize("by_mail", [True, False])
def test_only_a_mail_that_uses_the_last_action_starts_the_hour(clock, post, turn, game, ann, by_mail):
    if by_mail:
        post.ask(turn, "research")
    else:
        ann.play(game, ALL_THREE)
    clock.shift(2 * AN_HOUR)
    assert (post.collect(), waits_on(game)) == ([], "red")


def test_a_card_that_is_earned_can_be_taken_from_the_receipt(post, staged, ann):
    game = staged(red={"ships": "A3@c2", "research": 3}, market="agile cruel eager aggression expansion momentum")
    receipt = post.ask(post.latest(ann.email), ALL_THREE)
    assert (text(receipt).count("no actions left"), "take agile Your ships move" in text(receipt)) == (1, True)
    assert (headline(post.ask(receipt, "take agile")), waits_on(game)) == (PLAYED, "blue")


@pytest.mark.parametrize("last", ["research", "reconfigure A"])
def test_a_receipt_with_a_card_to_pick_lists_the_cards_in_place_of_a_bare_end(post, staged, ann, last):
    ann.ok("PATCH", "/me", {"coach": False})
    staged(red={"ships": "A3@c2", "research": 4 - (last == "research")})
    receipt = post.ask(post.latest(ann.email), f"research; research; {last}")
    assert headline(receipt) == f"{PLAYED}, and you have a card to pick"
    assert ("End your turn" in text(receipt), text(receipt).count("take nomadic")) == (False, 1)


def test_a_coached_receipt_with_a_card_to_pick_has_the_whole_market(post, staged, ann):
    market = "agile cruel eager aggression expansion momentum"
    staged(red={"ships": "A3@c2", "research": 4}, market=market)
    receipt = post.ask(post.latest(ann.email), "research; research; reconfigure A")
    assert "coach's pick" in text(receipt)
    assert [card for card in market.split() if card.title() not in text(receipt)] == []


def test_an_end_that_leads_to_a_pick_says_so(post, staged, ann):
    staged(red={"ships": "A3@c2", "research": 3}, market="agile cruel eager aggression expansion momentum")
    receipt = post.ask(post.latest(ann.email), f"{ALL_THREE}; end")
    assert headline(receipt) == "Your orders were played, and you have a card to pick"
