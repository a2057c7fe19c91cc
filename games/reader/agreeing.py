"""Finding the yes with which someone begins or joins a game. Such people seldom stop at "yes"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from games.reader import commands, inquiries, passages
from games.reader.context import Scene
from games.reader.passages import Passage
from games.reader.prose import hesitates
from games.reader.reading import MOST_WORDS, is_understood, read, read_parted
from games.reader.results import Reading
from games.reader.step_budget import Budget
from games.reader.table_talk import Parted
from games.reader.word_lists import listed
from games.reader.words import read_words

_END_OF_A_CLAUSE = re.compile(r"[,.!;\n]+| [-–—] |$")
_MOST_CLAUSES = 5
MOST_DOUBT = 0.25
_MOST_DOUBT_AFTER_BUT = 0.1
_SURELY_A_PLEA = 0.7


def agreement_in(text: Parted, scene: Scene) -> Reading | None:
    """It is None unless the grammar reads a yes, and the other words neither take it back nor ask for anything."""
    if len(read_words(text.rest).words) > MOST_WORDS:
        return None
    for start, end in _places_for_a_yes(text.rest):
        before, words, after = text.rest[:start], text.rest[start:end], text.rest[end:]
        if not is_understood(words, scene) or hesitates(before):
            continue
        found = read_parted(text._replace(rest=words), scene)
        agrees = (found.yes and not found.approves) or isinstance(found.command, commands.Accept | commands.Join)
        others = f"{before}\n{after}"
        if found.is_exact and agrees and not _may_take_it_back(before, words, after, scene):
            if _asks_for_something_else(read(others, scene)):
                return None
            asking = [each for each in inquiries.asking_in(others, scene, Reading()) if each.is_a_question]
            asked = tuple(inquiries.inquiry_of(each, scene, Budget()) for each in asking)
            return replace(found, inquiries=asked, asides=_messages_in(others))
    return None


def _messages_in(text: str) -> tuple[str, ...]:
    """The writer of "Tell Bob that the loser buys lunch" must learn that Bob was not told."""
    return tuple(each for each in passages.split_into_sentences(text) if _has_one_of("passing_on", each))


def _places_for_a_yes(text: str) -> Iterator[tuple[int, int]]:
    """The opening clauses together, the most first, and then each by itself."""
    ends = [found.end() for found in _END_OF_A_CLAUSE.finditer(text)][:_MOST_CLAUSES]
    yield from ((0, end) for end in reversed(ends))
    yield from pairwise(ends)


def _asks_for_something_else(others: Reading) -> bool:
    return others.asks_something and not isinstance(others.command, commands.Accept)


def _may_take_it_back(before: str, yes: str, after: str, scene: Scene) -> bool:
    goes_on = not yes.rstrip(" ").endswith((".", "!", "\n"))
    following = list(passages.sentences_in(after, scene))
    if goes_on and following and _has_one_of("contrasts", following[0].text) and not _is_a_plea(following[0]):
        return True
    return any(map(_is_a_reservation, [*passages.sentences_in(before, scene), *following]))


def _is_a_reservation(sentence: Passage) -> bool:
    """ "But I have never played" is none."""
    is_a_contrast = _has_one_of("contrasts", sentence.text) and not _is_a_plea(sentence)
    most_doubt = _MOST_DOUBT_AFTER_BUT if is_a_contrast else MOST_DOUBT
    is_doubtful = sentence.chance_of("doubt", "decline", "vacation", "stop_mail", "pause") > most_doubt
    return is_doubtful or _has_one_of("reservations", sentence.text)


def _is_a_plea(sentence: Passage) -> bool:
    """As "but my English is little" and "but I don't know the rules" are."""
    return sentence.chance_of("language", "about", "help", "show_rules", "learn") > _SURELY_A_PLEA


def _has_one_of(name: str, sentence: str) -> bool:
    return not listed(name).isdisjoint(word.text for word in read_words(sentence).words)
