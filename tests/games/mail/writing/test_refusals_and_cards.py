"""Why orders were refused, and why an opponent's were not."""

import re

import pytest

from games.models import Game
from tests.games.mail.post import NOT_PLAYED, text


def test_a_refusal_stands_above_the_answers_to_questions_with_a_reply_that_works(post, turn):
    answer = post.ask(turn, "move B f1\nend\nWhat is research for?")
    assert text(answer).startswith(f"{NOT_PLAYED} move B f1: the shortest clear way")
    nearest = re.search("yes Play them: (.*?) == What is research for", text(answer))[1]
    assert (nearest, f"Orders played: {nearest}" in text(post.ask(answer, "yes"))) == ("move B e1; end", True)


@pytest.mark.parametrize(
    ("words", "played"), [("ok", None), ("thanks", None), ("OK, research and end", "research; end")]
)
def test_the_nearest_orders_are_played_only_after_a_plain_yes(post, turn, words, played):
    answer = post.ask(post.ask(turn, "move B f1\nend"), words)
    found = re.search(r"Orders played: (.*?end)", text(answer))
    assert (found and found[1]) == played


@pytest.mark.parametrize(
    "words",
    [
        "Oh yes, sorry. Research twice.",
        "Yes, I see. Then research.",
        "yes I see",
        "ah yes, thanks",
        "That's right",
        "Of course",
        "Do this:\nresearch",
    ],
)
def test_agreeing_with_a_refusal_does_not_play_the_nearest_orders(post, turn, words):
    assert "Orders played: move B" not in text(post.ask(post.ask(turn, "move B f1"), words))


def test_a_refusal_has_no_example_that_has_nothing_to_do_with_it(post, turn):
    assert "would work now" not in text(post.ask(turn, "construct e5"))


def test_an_opponent_is_told_which_card_allowed_a_move(post, staged, ann, bob):
    game = Game.objects.get(pk=staged(red={"ships": "A3@- B4@a1", "cards": "stealthy"}))
    # The staged position takes the place of the one that the turn began with, and of the set-up's end.
    game.turns.filter(number=game.turn).update(position=game.position)
    receipt = post.ask(post.latest(ann.email), "move B b1; undo; deploy A a9; move B a2; end")
    told = "deployed A on a9 (using Stealthy), moved B to a2"
    assert (f"You {told}" in text(receipt), f"ann {told}" in text(post.latest(bob.email))) == (True, True)
