"""Finding each question of a mail, among others and beside orders, wishes and chat."""

from dataclasses import replace

import pytest

from games.reader import Scene, commands, read_message
from games.reader.inquiries import inquiry_of
from games.reader.passages import LonePassage, Passage
from games.reader.step_budget import Budget
from games.reader.text_model import Label
from games.reader.topics import A_GUESS, NOT_UNDERSTOOD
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


DRASTIC_OR_ASTRAY = {"resign", "claim", "abandon", "delete_account", "not_me", "two_addresses", "alliances", "record"}


@pytest.mark.parametrize(
    "words",
    [
        "Is he allowed to do that? Does it still count?",
        "how cube on b5? my ship is far. is mistake?",
        "is mistake?",
        "Does it still count?",
        "Did he skip on purpose?",
        "Are my two gone for good?",
        "I give up.",
        "I give up.\nMove A to c1 and end my turn.",
    ],
)
def test_nothing_drastic_or_far_from_play_is_told_without_proof(words):
    reading = read_message(words, IN_A_GAME)
    told = {topic for each in reading.inquiries for topic in each.topics[: 1 + each.is_in_doubt]}
    assert (told & DRASTIC_OR_ASTRAY, reading.command) == (set(), None)


@pytest.mark.parametrize(
    ("topic", "chance", "scene", "told"),
    [
        ("research", 0.2, IN_A_GAME, NOT_UNDERSTOOD),
        ("research", 0.4, IN_A_GAME, A_GUESS),
        ("research", 0.6, IN_A_GAME, "research"),
        ("two_addresses", 0.6, IN_A_GAME, NOT_UNDERSTOOD),
        ("two_addresses", 0.75, IN_A_GAME, A_GUESS),
        ("two_addresses", 0.6, A_STRANGER, "two_addresses"),
        ("resign", 0.7, IN_A_GAME, NOT_UNDERSTOOD),
        ("resign", 0.9, IN_A_GAME, "resign"),
    ],
)
def test_a_topic_needs_proof_by_its_kind(topic, chance, scene, told):
    question = Passage(0, "Is it so?", [Label(topic, chance), Label("void", 0.01)])
    assert inquiry_of(question, scene, Budget()).topics[0] == told


@pytest.mark.parametrize(
    ("words", "topic", "chance", "told"),
    [
        ("Is it so?", "research", 0.15, NOT_UNDERSTOOD),
        ("Is it so?", "research", 0.25, A_GUESS),
        ("Is it so?", "two_addresses", 0.4, A_GUESS),
        ("Is it so?", "resign", 0.4, NOT_UNDERSTOOD),
        ("Is it so?", "resign", 0.7, A_GUESS),
        ("So it is.", "resign", 0.7, NOT_UNDERSTOOD),
        ("So it is.", "less_mail", 0.6, A_GUESS),
    ],
)
def test_the_only_matter_of_a_mail_is_guessed_at_sooner_but_no_sigh_is(words, topic, chance, told):
    alone = LonePassage(0, words, [Label(topic, chance), Label("void", 0.01)])
    assert inquiry_of(alone, IN_A_GAME, Budget()).topics[0] == told


@pytest.mark.parametrize(
    "frame", ["I don't follow what {} means.", "No idea what {} means", "Lost as to what {} means."]
)
def test_a_puzzled_statement_is_a_question_and_no_order(frame):
    reading = read_message(frame.format("research"), IN_A_GAME)
    assert (reading.orders, [each.is_a_question for each in reading.inquiries]) == ((), [True])


def test_the_fragment_after_a_wish_is_not_said_to_be_unclear():
    reading = read_message("I would like other people see me as Katarzyna. Is possible?", IN_A_GAME)
    assert (reading.command, reading.is_exact) == (commands.Rename("Katarzyna"), False)
    assert all(each.topics[0] != NOT_UNDERSTOOD for each in reading.inquiries)


@pytest.mark.parametrize(
    "words", ["Do the 83% attack.", "98 per cent!\nGive A a shake of the dice, there's a good lad."]
)
def test_a_statement_with_orders_is_no_question(words):
    assert topics_in(words) == []


def test_a_choice_in_unknown_words_is_not_lost_in_a_question():
    reading = read_message("номер 1. you have ukrainian language?", replace(IN_A_GAME, choices=("research\nend",)))
    assert (reading.orders, reading.is_exact) == (("research\nend",), False)
    assert [each.topics[0] for each in reading.inquiries] == ["language"]


@pytest.mark.parametrize(
    ("words", "scene"),
    [
        ("Yes. You don't have to tell me every time that you don't understand me", IN_A_GAME),
        ("Yes please! And say Hi Mr. Zhao! Want to play a game with me?", replace(A_STRANGER, may_join=True)),
    ],
)
def test_a_remark_beside_a_yes_is_no_question(words, scene):
    assert topics_in(words, replace(scene, is_asked=True)) == []


def test_a_first_mail_that_names_a_guest_apart_from_its_wish_is_offered_the_game():
    words = (
        "So my roommate said you can play a space board game over email here? I'd love to play with my landlord's "
        "dad, he's kinda bored. His name is Wen Zhao, wen@example.org. Neither of us has ever played!"
    )
    assert read_message(words, A_STRANGER).command == commands.NewGame(people=("wen@example.org",))
