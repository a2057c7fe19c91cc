import re

import pytest

from games.mail.writing import phone_height, reply_options
from games.models import Game, ReplyAddress
from games.services.gameplay.bots import move_bots
from games.words.scripts import script_in_words
from tests.games.mail.post import PLAYED, headline, reply, text
from tests.support.games import start_game


def coached(client, game):
    return [seat["coached"] for seat in client.game(game)["seats"]]


def test_a_game_is_won_against_the_cadet_by_numbers_alone(post, ann):
    game = start_game(ann, bots=["cadet"])
    for _ in range(40):
        move_bots()
        mail = post.latest(ann.email)
        if ann.game(game)["status"] == "finished":
            break
        post.send(reply(mail, "1"))
    assert headline(mail) == "You have won!"
    turns = [each for each in ann.ok("GET", f"/games/{game}/turns?limit=100")["results"] if each["player"] != "blue"]
    assert len(post.sink.received) / len(turns) <= 1.5
    assert not [each for _, each in post.sink.received if "Not played" in text(each)]


def test_a_winning_turn_is_first_and_marked(post, staged, ann):
    game = staged(red={"ships": "A3@c2 B4@e1", "cubes_left": 1})
    turn = post.latest(ann.email)
    assert "[1] Win the game " in text(turn)
    post.send(reply(turn, "1"))
    assert ann.game(game)["winner"] == "red"


def test_an_opponent_one_kill_from_winning_is_a_warning(post, staged, ann):
    staged(blue={"ships": "A5@d3 B6@h7", "cubes_left": 1, "dominance": 5})
    warning = r"bob threatens to win the game next turn \(\d+% chance\) and would win by destroying one more ship"
    assert re.search(warning, text(post.latest(ann.email)))


@pytest.mark.parametrize(
    ("ships", "orders", "hint"),
    [
        ("A3@c2 B4@a1", "research", "Your 3 swaps and 4 turns into a 3 or 5."),
        ("A3@c2 B6@a1", "reconfigure B free", "Your 3 swaps."),
        ("A4@c2 B6@a1", "reconfigure B free", "Your 4 on c2 turns into a 3 or 5."),
        ("A3@c2 B4@-", "research", ""),
        ("A5@c2 B6@a1", "move A c1", "Your 6 re-rolls free."),
    ],
)
def test_only_abilities_that_can_still_be_used_are_hinted_at(post, staged, ann, monkeypatch, ships, orders, hint):
    monkeypatch.setattr(phone_height, "ROOM", 10_000)
    staged(dice=[4], red={"ships": ships}, blue={"ships": "A1@i9"})
    receipt = text(post.ask(post.latest(ann.email), orders))
    assert re.search(r'Or write your own, such as ".*?"\. (.*?) ?A cube costs', receipt)[1] == hint


def test_a_long_choice_is_outlined_and_can_be_seen_whole_and_then_played(post, staged, ann):
    game = staged(
        red={"ships": "A3@h6 B1@f8 C1@- D6@d8", "cubes": "e8 h8", "cubes_left": 3},
        blue={"ships": "A4@e4 B1@c4 C4@f5", "cubes": "b2 e2 b5", "cubes_left": 2},
        map="7* 7 7/7 8 7/7 7 7*",
    )
    turn = post.latest(ann.email)
    offer, second, *_ = reply_options.coaching.offers(Game.objects.get(pk=game).position)
    assert len(offer.brief) < len(offer.plan) / 2
    assert (offer.brief in text(turn), 'reply "preview 1"' in text(turn)) == (True, True)
    assert offer.plan in text(post.ask(turn, "hint"))
    second_preview = text(post.ask(turn, "preview 2"))
    assert script_in_words(second.script, second.turn.opening.start) in second_preview
    assert "To play these orders, reply 2." in second_preview
    preview = post.ask(turn, "preview 1")
    assert script_in_words(offer.script, offer.turn.opening.start) in text(preview)
    assert f"Orders played: {offer.script.splitlines()[0]}" in text(post.ask(preview, "1"))


@pytest.mark.parametrize("number", [1, 6])
def test_at_clever_a_number_means_that_number(post, staged, ann, number):
    game = staged(red={"ships": "A3@c2 B4@a1", "cards": "clever"})
    asked = post.ask(post.latest(ann.email), "reconfigure A")
    assert f"[{number}] Choose a {number}" in text(asked)
    assert "[3]" not in text(asked)
    post.send(reply(asked, str(number)))
    assert ann.game(game)["position"]["players"][0]["ships"][0]["number"] == number


def test_the_coach_is_switched_by_mail_and_opponents_see_it(post, turn, game, ann, bob):
    assert coached(bob, game) == [True, True]
    brief = post.ask(turn, "coach off")
    assert (coached(bob, game), ann.ok("GET", "/me")["coach"]) == ([False, True], False)
    assert "[1]" not in text(brief)
    assert "bob (blue), coached" in text(brief)
    assert "[1]" in text(post.ask(brief, "coach on"))


def test_a_rated_game_has_no_coach(post, staged, ann):
    game = staged(terms={"rated": True})
    assert "[1]" not in text(post.latest(ann.email))
    assert coached(ann, game) == [False, False]
    assert {address.choices for address in ReplyAddress.objects.all()} == {()}


def test_the_coach_leaves_after_three_games_unless_it_was_chosen(ann, bob):
    bob.ok("PATCH", "/me", {"coach": True})
    seen = []
    for _ in range(3):
        ann.ok("POST", f"/games/{start_game(ann, bob)}/resignation")
        seen.append([player.ok("GET", "/me")["coach"] for player in (ann, bob)])
    assert seen == [[True, True], [True, True], [False, True]]


def test_the_offers_do_not_depend_on_the_dice_to_come(post, turn, game):
    reply_options.coaching._offers.cache_clear()
    Game.objects.filter(pk=game).update(seed="0" * 64)
    post.ask(turn, "board")
    before, after = ReplyAddress.objects.exclude(choices=()).order_by("pk")
    assert before.choices == after.choices != ()


def test_a_fault_in_the_coach_still_leaves_a_turn_mail(post, game, ann, monkeypatch):
    monkeypatch.setattr(reply_options.coaching, "offers", lambda _: 1 / 0)
    assert "Reply with your orders" in text(post.latest(ann.email))


def test_an_order_that_is_all_that_an_offer_does_is_played_at_once(post, turn, game, ann):
    left_open = post.ask(turn, "research; research; research")
    assert headline(post.ask(left_open, "end")).startswith(PLAYED)
    assert ann.game(game)["waiting"]["player"] == "blue"
