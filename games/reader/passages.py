"""A sentence or a short mail, with the topics that it may be about."""

import re
from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from games.reader.context import Scene
from games.reader.slots import players_in
from games.reader.text_model import Label
from games.reader.topics import NO_INQUIRY, topics_of
from games.reader.words import read_words
from rules.names import COLORS

LIKELY = 0.5
SURE_BY_ITSELF = 0.8
_SENTENCE = re.compile(r"\S(?:[^.!?\n]|[.!?](?=[^\s.!?])|(?:(?<=\b[MD]r)|(?<=\bMrs))\.)*[.!?]*")
_AFTER_A_NAME = (",", "you", "what", "why", "how")
WH_WORD = r"(?:how|wh?at|why|y|when|wh?ere?|who|whose|wh?ich)'?s?\b"
# "Do the attack" is an order, so "do" asks only before a pronoun.
ASKING_VERB = r"(?:can|could|should|is|are|am|do(?= (?:i|we|you|u|they|he|she)\b)|does|did)\b"
_YOU = re.compile(r"\b(?:you|u)\b", re.IGNORECASE)
_QUESTION_WORD = re.compile(
    rf"(?:^|[,.!:] )\W*(?:(?:and|but|also) )?(?:{WH_WORD}|{ASKING_VERB})"
    r"|\b(?:(?:do|does|can|could|should|will) (?:i|we)|is it|will (?:that|it) \w+ you)\b"
    r"|\b(?:wondering|explain|remind me|(?<!have to )tell me|not sure|(?<!you )don'?t (?:get|understand|follow))\b"
    rf"|\b(?:say|said|told me|know|no idea|no clue) (?:whether\b|{WH_WORD})|\bwhat\b[^.,]{{1,40}} means\b",
    re.IGNORECASE,
)


class Proof(NamedTuple):
    """What it takes for words to be answered."""

    most_doubt: float
    """The chance that they ask nothing."""
    least_chance: float
    """That of their likeliest topic."""


OF_A_QUESTION = Proof(0.4, 0.09)
BESIDE_ANOTHER_MATTER = Proof(0.4, 0.3)


class Passage(NamedTuple):
    """A sentence, or a whole short mail."""

    start: int
    text: str
    topics: list[Label]

    @property
    def is_a_question(self) -> bool:
        return "?" in self.text or bool(_QUESTION_WORD.search(self.text))

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def best(self) -> Label:
        """The likeliest of the topics that ask something."""
        return next(topic for topic in self.topics if topic.name not in NO_INQUIRY)

    def chance_of(self, *names: str) -> float:
        return sum(topic.chance for topic in self.topics if topic.name in names)

    def has(self, proof: Proof) -> bool:
        return self.chance_of(*NO_INQUIRY) < proof.most_doubt and self.best.chance > proof.least_chance


class LonePassage(Passage):
    """It is all that a brief mail asks."""


def passage(text: str, scene: Scene, start: int = 0) -> Passage:
    topics = topics_of(read_words(text), players_in(scene.names).values, _out_of_place(scene))
    return Passage(start, text, _with_talk_of_messages_as_chat(topics) if _YOU.search(text) else topics)


def _with_talk_of_messages_as_chat(topics: list[Label]) -> list[Label]:
    """The server is asked "Did Bob get my note?", and Bob is asked "Did you?". The model hardly tells them apart."""
    chances = dict(topics)
    chances |= {"chat": chances["chat"] + chances["said"], "said": 0}
    return sorted(starmap(Label, chances.items()), key=lambda topic: -topic.chance)


def _out_of_place(scene: Scene) -> list[str]:
    """The topics that few would ask about in reply to this mail."""
    topics = [] if scene.choices else ["option"]
    if scene.position and scene.position.market:
        topics += ["fleet", "home", "accept", "decline"]
    # In a game that is under way, "Why did I lose?" is about a fight.
    topics.append("review" if scene.position and not scene.position.winner else "totals")
    return topics if scene.is_asked else [*topics, "which_reading"]


def split_into_sentences(text: str) -> list[str]:
    """For a caller that needs no topics, which take a pass of the model for each."""
    return _SENTENCE.findall(text)


def sentences_in(text: str, scene: Scene) -> Iterator[Passage]:
    for found in _SENTENCE.finditer(text):
        yield passage(found[0], scene, found.start())


def is_put_to_a_player(passage: Passage, scene: Scene) -> bool:
    """As "Bob, what is a scone?" is. A question about the game, or a wish, is still the server's to answer."""
    return opens_with_a_name(passage.text, scene) and passage.best.chance < LIKELY


def opens_with_a_name(text: str, scene: Scene) -> bool:
    words = [word.text for word in read_words(text).words]
    return (
        len(words) > 1
        and words[1] in _AFTER_A_NAME
        and words[0] in players_in(scene.others).values
        and words[0] not in COLORS
    )
