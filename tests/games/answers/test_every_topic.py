"""The model's topics, the manual's answers and the offered commands, held to each other."""

import re
from pathlib import Path

import pytest

from benchmarks.replies.cases import read_set
from benchmarks.replies.outcomes import scene_of
from games.answers import answer_to, manual
from games.reader import Scene, offers, read, read_message
from games.reader.forms import forms_in
from games.reader.inquiries import inquiry_of
from games.reader.passages import passage
from games.reader.step_budget import Budget
from games.reader.topics import NO_INQUIRY, topics_of
from games.reader.words import read_words
from rules.notation.scripts import read_script
from rules.preview import preview
from rules.submission import MOST_ORDERS

TOPICS = {topic.name for topic in topics_of(read_words("hello"))}


def test_the_model_has_the_topics_that_its_writers_were_given():
    brief = (Path(__file__).parents[3] / "benchmarks/questions/topics.md").read_text("utf-8")
    assert {*re.findall(r"^\| ([a-z_]+) \|", brief, re.MULTILINE), "orders"} == TOPICS


def test_each_topic_has_an_answer_and_each_answer_a_topic():
    assert set(manual.entries()) == TOPICS - NO_INQUIRY


def test_each_answer_of_the_manual_ends_within_seventy_words():
    assert max(len(f"{told.heading} {told.text}".split()) for told in manual.entries().values()) <= 70


@pytest.mark.parametrize(
    "form", [each for each in forms_in("offers") if each.type != "own_name"], ids=lambda form: form.example
)
def test_what_is_offered_is_a_command_of_the_grammar(form):
    scene = Scene(names={"red": "Ann", "blue": "Bob"}, players_among={"Bob"}.intersection)
    offered = read(offers.command_for(form.type, form.example, scene, Budget()), scene)
    assert (offered.is_exact, offered.command is not None) == (True, True)


QUESTIONS = [
    "Can my 2 reach h5?",
    "Where can B go?",
    "Shall I attack Bob's 4 with A?",
    "What of e5?",
    "Can I deploy C?",
]


def test_every_topic_is_answered_in_any_position_and_what_is_offered_is_legal():
    turns = list({turn.id: turn for turn, _ in read_set("tuning")}.values())[::5]
    offered = 0
    for number, turn in enumerate(turns):
        for player in turn.position.players[:2]:
            scene = Scene(turn.position, player.color, names=turn.names)
            inquiry = inquiry_of(passage(QUESTIONS[number % len(QUESTIONS)], scene), scene, Budget())
            for topic in manual.entries():
                told = answer_to(inquiry, topic, scene)
                assert told.heading
                for orders in told.offers:
                    offered += 1
                    assert preview(turn.position, player.color, read_script(orders, MOST_ORDERS)).error is None
    assert offered > 20


def test_each_question_of_the_manual_gets_its_own_answer():
    scene = scene_of(read_set("tuning")[0][0])
    for told in set(manual.entries().values()):
        reading = read_message(told.heading, scene)
        topics = [topic for inquiry in reading.inquiries for topic in inquiry.topics[:2]]
        assert reading.command or told in map(manual.entries().get, topics), told.heading
