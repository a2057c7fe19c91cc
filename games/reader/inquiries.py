"""Finding the questions and wishes in a mail. Like all that is guessed, they lead only to an answer or a question."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from games.reader.budget import Budget
from games.reader.chart import Chart
from games.reader.mentions import mentions_in
from games.reader.results import Inquiry, Reading
from games.reader.scenes import Scene
from games.reader.slots import players_in
from games.reader.spelling import mended
from games.reader.topics import NO_INQUIRY, Topic, topics_of
from games.reader.words import read_words

MOST_INQUIRIES = 3
_MOST_SENTENCES = 30
_MOST_WORDS_TOGETHER = 70
_RIVALS = 4
# How sure the model must be. A question is answered on less, since a wrong answer to one costs no more than none.
_SURE_OF_A_QUESTION = 0.2
_SURE_OF_A_REMARK = 0.5
_SURE_BESIDE_ORDERS = 0.8
_SURE_IN_PLACE_OF_ORDERS = 0.9
_SENTENCE = re.compile(r"\S(?:[^.!?\n]|[.!?](?=[^\s.!?]))*[.!?]*")
_QUESTION_WORD = re.compile(
    r"\W*(?:how|what|wh?at'?s|why|when|where|who|whose|which|can|could|should|is|are|do|does)\b", re.I
)


class Passage(NamedTuple):
    """A sentence, or a whole short mail."""

    start: int
    text: str
    topics: list[Topic]

    @property
    def is_a_question(self) -> bool:
        return "?" in self.text or bool(_QUESTION_WORD.match(self.text))

    def chance_of(self, *names: str) -> float:
        return sum(topic.chance for topic in self.topics if topic.name in names)


def passage(text: str, scene: Scene, start: int = 0) -> Passage:
    return Passage(start, text, topics_of(read_words(text), players_in(scene.names).values))


def sentences_in(text: str, scene: Scene) -> Iterator[Passage]:
    for found in _SENTENCE.finditer(text):
        yield passage(found[0], scene, found.start())


def asking_in(text: str, scene: Scene, by_itself: Reading) -> list[Passage]:
    """The passages that ask the server something. `by_itself` is what the text comes to with none taken out."""
    sentences = [each for each, _ in zip(sentences_in(text, scene), range(_MOST_SENTENCES), strict=False)]
    asking = [each for each in sentences if _asks(each, by_itself)]
    has_orders = by_itself.gives_orders and any(each.chance_of("orders") > _SURE_OF_A_REMARK for each in sentences)
    if len(sentences) > 1 and not has_orders and len(text.split()) <= _MOST_WORDS_TOGETHER:
        # One thing may be asked over several sentences: "I am off to Spain. Back on Monday."
        whole = passage(text, scene)
        questions = {each.topics[0].name for each in asking if each.is_a_question}
        if _asks(whole, by_itself) and len(questions) <= 1 and not _is_outweighed(whole, asking):
            return [whole]
    surest_first = sorted(asking, key=lambda each: (not each.is_a_question, -each.topics[0].chance))
    one_a_topic = {each.topics[0].name: each for each in reversed(surest_first[:MOST_INQUIRIES])}
    return sorted(one_a_topic.values())


def _is_outweighed(whole: Passage, asking: list[Passage]) -> bool:
    return any(each.is_a_question and each.topics[0].chance > whole.topics[0].chance for each in asking)


def _asks(passage: Passage, by_itself: Reading) -> bool:
    best = passage.topics[0]
    if best.name in NO_INQUIRY:
        return False
    if by_itself.gives_orders and _letters(passage.text) not in _letters("".join(by_itself.unread)):
        return best.chance >= _SURE_IN_PLACE_OF_ORDERS or (passage.is_a_question and best.chance >= _SURE_OF_A_REMARK)
    if passage.is_a_question:
        return best.chance >= _SURE_OF_A_QUESTION
    return best.chance >= (_SURE_BESIDE_ORDERS if by_itself.asks_something else _SURE_OF_A_REMARK)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def inquiry_of(passage: Passage, scene: Scene, budget: Budget) -> Inquiry:
    chart = Chart(mended(read_words(passage.text), scene), scene, budget)
    topics = [topic.name for topic in passage.topics if topic.name not in NO_INQUIRY][:_RIVALS]
    return Inquiry(tuple(topics), passage.text, passage.is_a_question, mentions_in(chart))
