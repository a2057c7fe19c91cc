"""Finding each question of a mail, among others and beside orders, wishes and chat."""

from dataclasses import replace

import pytest

from games.reader import Scene, commands, read_message
from tests.rules.support import position

IN_A_GAME = Scene(
    position(red={"ships": "A3@c2 B4@f3", "cubes": "b2"}, blue={"ships": "A5@d4"}),
    names={"red": "Ann", "blue": "Bob"},
)
A_STRANGER = Scene(settings=frozenset())


def topics_in(words, scene=IN_A_GAME):
    return [each.topics[0] for each in read_message(words, scene).inquiries]


@pytest.mark.parametrize(
    "frame",
    [
        "{}? And {}?",
        "{}, and {}?",
        "{}? and {}",
        "Before I do anything rash: {}, and also {}?",
        "Move A to c1 and end my turn.\n{}? And {}?",
        "Move A to c1, and {}? {}?",
        "I'm away till Monday. {}? And {}?",
    ],
)
@pytest.mark.parametrize(
    ("questions", "topics"),
    [
        (("how does a fight work", "does it cost any money"), ["combat", "cost"]),
        (("what is cube", "how i win"), ["cubes", "goal"]),
        (("why has my 5 become a 2", "why did my dominance drop"), ["cause", "cause"]),
    ],
)
def test_both_questions_of_a_mail_are_found(frame, questions, topics):
    assert topics_in(frame.format(*questions)) == topics


def test_orders_that_share_a_sentence_with_a_question_are_only_asked_about():
    reading = read_message("Move A to c1, and what is research?", IN_A_GAME)
    assert (reading.orders, reading.unread, reading.is_exact) == (("move A c1",), (), False)


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("You forgot research, by the way. What is it?", "research"),
        ("Move A to c1.\nHe's doing research, I see. What good does that do him?", "research"),
        ("What is dominance, and what makes it go down?", "dominance"),
        ("i want put cube too. how?", "construct"),
        ("Before I do anything daft, who is ahead?", "score"),
        ("If I attack and lose, what happens to my ship?", "lost_attack"),
    ],
)
def test_a_question_is_read_with_the_words_that_give_it_its_subject(words, topic):
    reading = read_message(words, IN_A_GAME)
    assert ([each.topics[0] for each in reading.inquiries], reading.unread) == ([topic], ())


def test_a_question_does_not_swallow_the_words_that_take_orders_back():
    reading = read_message("Move A to c1. No, wait, don't play that yet. Is it free to play?", IN_A_GAME)
    assert "don't play" in " ".join(reading.unread)


@pytest.mark.parametrize(
    "asked", ["What do I need to do? And does it cost anything?", "What do I have to do, and does it cost anything?"]
)
def test_a_first_mail_gets_its_game_and_its_answers(asked):
    words = f"I'd like a game with my friend Joe, joe@example.org. I don't need lessons, I learn by doing. {asked}"
    assert isinstance(read_message(words, A_STRANGER).command, commands.NewGame)
    assert topics_in(words, A_STRANGER) == ["what_now", "cost"]


def test_a_question_that_is_only_reported_is_answered_beside_a_yes():
    asked = replace(A_STRANGER, is_asked=True, may_join=True)
    words = "Yes please. You never told me whether it costs anything. And how does a person win?"
    assert (read_message(words, asked).yes, topics_in(words, asked)) == (True, ["cost", "goal"])


@pytest.mark.parametrize("words", ["Did you get my message, Bob?", "Bob you get my message about the cake?"])
def test_a_player_who_is_asked_about_a_message_is_left_to_answer(words):
    reading = read_message(words, replace(IN_A_GAME, passes_chat=True))
    assert (reading.talk, reading.inquiries) == (words, ())
