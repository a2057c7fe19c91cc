"""Replies to "Play these orders?", and to a question for one square."""

import pytest

from games.models import Game, Message
from tests.games.mail.post import PLAYED, headline, text

ASKED_AGAIN = "Nothing has been done yet"


@pytest.fixture
def question(post, turn):
    return post.ask(turn, "Research twice and end. Lovely weather here.")


def talk():
    return list(Message.objects.values_list("text", flat=True))


@pytest.mark.parametrize(
    "words",
    [
        "Certainly, thank you.",
        "Fine by me",
        "Please proceed with the orders as read.",
        "Yes, sorry for the confusion.",
        "Yes, and ignore the other words",
        "Yes. Don't tell Bob, it's a secret.",
        "Ja, bitte.",
    ],
)
def test_a_yes_in_other_words_plays_the_orders_and_passes_nothing_on(post, question, words):
    assert (headline(post.ask(question, words)), talk()) == (PLAYED, [])


@pytest.mark.parametrize(
    "words", ["Yes, and pass it on.", "Yes, pass it on this time", "Play them and send Bob the rest.", "yes always"]
)
def test_the_other_words_are_passed_on_when_that_is_asked_for(post, question, words):
    assert (headline(post.ask(question, words)), talk()) == (PLAYED, ["Lovely weather here."])


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("Yes, tomorrow.", "might take it back"),
        ("Yes. Never mind the garden.", "might take it back"),
        ("Yes, no mistakes there.", "might take it back"),
        ("Yes. What is research for?", "its answer might change your mind"),
        ("Go ahead, and deploy my spare ship too.", "What you added cannot be played"),
    ],
)
def test_a_yes_with_more_to_it_plays_nothing_and_leaves_the_question_open(post, question, game, words, why):
    version = Game.objects.get(pk=game).version
    again = post.ask(question, words)
    assert (headline(again), why in text(again), Game.objects.get(pk=game).version) == (ASKED_AGAIN, True, version)
    assert 'After "say", the others would read: Lovely weather here.' in text(again)
    assert headline(post.ask(again, "yes")) == PLAYED


@pytest.mark.parametrize(
    "words", ["Yes. Research, end.", "These are my orders:\nresearch\nend", "Yes always. Do not pass that on."]
)
def test_a_reply_that_may_want_only_a_part_does_not_get_the_whole(post, question, game, words):
    post.ask(question, words)
    assert (Game.objects.get(pk=game).position.player("red").research < 3, talk()) == (True, [])


@pytest.mark.parametrize("words", ["Carry on", "Ok, play", "Just play my orders", "Yeah sorry, ignore my message"])
def test_a_wish_to_play_on_resigns_nobody(post, turn, words):
    post.ask(post.ask(turn, "resign"), words)
    assert Game.objects.get().status == "playing"


@pytest.mark.parametrize("words", ["Roger that, thanks", "Righto", "Ah yes, thanks", "Yes, good to know"])
def test_thanks_for_an_answer_about_resigning_resigns_nobody(post, turn, words):
    post.ask(post.ask(turn, "What happens if I resign?"), words)
    assert Game.objects.get().status == "playing"


def test_an_explanation_keeps_every_choice_of_the_turn_mail(post, turn):
    long_and_unclear = post.ask(turn, "\n".join(f"zorblat quux {'frob ' * 30}" for _ in range(6)))
    assert ("[2]" in text(turn), "[2]" in text(long_and_unclear)) == (True, True)


def test_a_change_that_pushes_an_order_out_says_so(post, turn):
    question = post.ask(turn, "Move A to c1 and research twice, lovely weather")
    changed = post.ask(question, "Yes, but use the spare action to move B to a2")
    assert '"move A c1" is left out' in text(changed)


def test_a_question_for_an_attacks_square_lists_them_all_and_takes_a_hedged_answer(post, staged, ann):
    staged(dice=[6, 1], red={"ships": "A5@b6"}, blue={"ships": "A5@d4"})
    question = post.ask(post.latest(ann.email), "Attack d4 with A")
    assert "Reply with just the square: c3, c4, c5, d3, d5, e3 or e4." in text(question)
    assert "attack A d4 from c4" in text(post.ask(question, "From c4, I suppose."))
