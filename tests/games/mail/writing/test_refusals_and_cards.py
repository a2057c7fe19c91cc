"""Why orders were refused, and why an opponent's were not."""

import re

from games.models import Game
from tests.games.mail.post import NOT_PLAYED, PLAYED, headline, text


def test_a_refusal_stands_above_the_answers_to_questions_with_a_reply_that_works(post, turn):
    answer = post.ask(turn, "move B f1\nend\nWhat is research for?")
    assert text(answer).startswith(f"{NOT_PLAYED} move B f1: the shortest clear way")
    nearest = re.search("To play them, reply: (.*?) == What is research for", text(answer))[1]
    assert (nearest, headline(post.ask(answer, nearest))) == ("move B e1; end", PLAYED)


def test_a_refusal_has_no_example_that_has_nothing_to_do_with_it(post, turn):
    assert "would work now" not in text(post.ask(turn, "construct e5"))


def test_an_opponent_is_told_which_card_allowed_a_move(post, staged, ann, bob):
    game = Game.objects.get(pk=staged(red={"ships": "A3@- B4@a1", "cards": "stealthy"}))
    # The staged position takes the place of the one that the turn began with, and of the set-up's end.
    game.turns.filter(number=game.turn).update(position=game.position)
    receipt = post.ask(post.latest(ann.email), "move B b1; undo; deploy A a9; move B a2; end")
    told = "deployed A on a9 (using Stealthy), moved B to a2"
    assert (f"You {told}" in text(receipt), f"ann {told}" in text(post.latest(bob.email))) == (True, True)
