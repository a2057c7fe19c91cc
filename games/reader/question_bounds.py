"""Where a question begins and ends. It may share its sentence with another, or lean on the sentence before it."""

import re

from games.reader.context import Scene
from games.reader.passages import (
    ASKING_VERB,
    BESIDE_ANOTHER_MATTER,
    LIKELY,
    OF_A_QUESTION,
    SURE_BY_ITSELF,
    WH_WORD,
    Passage,
    passage,
)
from games.reader.reading import drafts_of

# Each is tried with the model twice, so a mail with more has no sentence parted.
_MOST_JOINTS = 8
_PURE_CHAT = 0.95
_MOST_WORDS_WITH_NO_SUBJECT = 8
_JOINT = re.compile(
    rf"(?P<and>,? (?:and|but|also)(?: also)?) (?={WH_WORD}|{ASKING_VERB}|(?:will|would|do)\b)|, (?={WH_WORD})", re.I
)
_PREAMBLE = re.compile(rf".*?[,:] (?={WH_WORD}|{ASKING_VERB})", re.IGNORECASE)
BARE_QUESTION = re.compile(rf"{WH_WORD}\W*", re.IGNORECASE)
_POINTS_BACK = re.compile(r"^or\b|\b(?:it|that)\b|\bthis(?: \w+)?\W*$", re.IGNORECASE)


def may_be_parted(text: str) -> bool:
    return len(_JOINT.findall(text)) <= _MOST_JOINTS


def parts_of(sentence: Passage, scene: Scene) -> list[Passage]:
    """A question may share its sentence with another, or with orders: "End my turn, and what is research?"."""
    for joint in _JOINT.finditer(sentence.text):
        head = past_its_preamble(passage(sentence.text[: joint.start()], scene, sentence.start), scene)
        tail = passage(sentence.text[joint.end() :], scene, sentence.start + joint.end())
        if _are_two_matters(head, tail, sentence, scene) and (joint["and"] or _are_both_likely_questions(head, tail)):
            # The joint goes with the question, so that the orders are left whole.
            first, *others = parts_of(tail, scene)
            return [head, first._replace(start=head.end, text=joint[0] + first.text), *others]
    return [sentence]


def _are_two_matters(head: Passage, tail: Passage, whole: Passage, scene: Scene) -> bool:
    if not tail.has(BESIDE_ANOTHER_MATTER) or _leans_on(head, tail):
        return False
    if head.is_a_question:
        return head.has(BESIDE_ANOTHER_MATTER)
    if head.chance_of("orders") > LIKELY:
        return bool(drafts_of(head.text, scene))
    # A remark stays with its question as the premise, unless it would drown that.
    return head.best.chance > SURE_BY_ITSELF and head.best.name == whole.best.name != tail.best.name


def _are_both_likely_questions(head: Passage, tail: Passage) -> bool:
    """It takes that to part them at a bare comma, which most often follows a premise: "If I attack, what happens?"."""
    return head.is_a_question and min(head.best.chance, tail.best.chance) > LIKELY and head.best.name != tail.best.name


def past_its_preamble(sentence: Passage, scene: Scene) -> Passage:
    """In "Before I do anything daft, who is ahead?", the opening words only blur the topic."""
    preamble = _PREAMBLE.match(sentence.text)
    if preamble is None or sentence.best.chance > LIKELY or sentence.chance_of("orders", "chat") > LIKELY:
        return sentence
    question = passage(sentence.text[preamble.end() :], scene)
    return sentence._replace(topics=question.topics) if question.best.chance > LIKELY else sentence


def _leans_on(before: Passage, question: Passage) -> bool:
    """Whether a question takes its subject from the words before it, as "What is it for?" and "How?" do."""
    if BARE_QUESTION.fullmatch(question.text):
        return before.chance_of("chat") < _PURE_CHAT
    if len(question.text.split()) > _MOST_WORDS_WITH_NO_SUBJECT or not _POINTS_BACK.search(question.text):
        return False
    if before.is_a_question or before.best.chance > SURE_BY_ITSELF:
        # The "it" of "Does it cost anything?" stands for nothing that was said.
        return question.best.chance < SURE_BY_ITSELF or question.best.name == before.best.name
    # Orders, or words that take them back, must not be lost in a question.
    return before.chance_of("orders", "doubt") < LIKELY and before.chance_of("chat") < _PURE_CHAT


def with_their_subjects(sentences: list[Passage], text: str, scene: Scene) -> list[Passage]:
    """Each question that leans on the sentence before it, in the same line, is joined to that."""
    found = sentences[:1]
    for each in sentences[1:]:
        before = found[-1]
        if each.is_a_question and not text[before.end : each.start].strip(" ") and _leans_on(before, each):
            both = passage(text[before.start : each.end], scene, before.start)
            if both.has(OF_A_QUESTION):
                found[-1] = both
                continue
        found.append(each)
    return found
