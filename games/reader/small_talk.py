"""Telling small talk, which may go to the table unasked, from words that may be a plan, a doubt or a signature."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from games.reader import inquiries
from games.reader.context import Scene
from games.reader.inquiries import Passage
from games.reader.prose import NAME_LINE, hesitates
from games.reader.reading import drafts_of, is_understood, read
from games.reader.results import Reading
from games.reader.slots import players_in
from games.reader.spelling import meant_by
from games.reader.word_lists import listed
from games.reader.words import read_words
from rules.cards import COPIES
from rules.names import COLORS, SHIP_NAMES
from rules.orders import End
from rules.squares import BIT

_MOST_LINES = 12
_MOST_SENTENCES = 10
_MOST_WORDS_OF_A_CRY = 2
# Words that pass for small talk have the orders beside them played, so doubt counts for more here.
_SURE = 0.7
_MOST_DOUBT_OF_A_SENTENCE = 0.15
_MOST_DOUBT_AFTER_A_NAME = 0.7
MOST_DOUBT = 0.25
_NAMED_THINGS = frozenset({*BIT, *COPIES, *SHIP_NAMES.values()})
_CONTACT_DETAILS = re.compile(r"@|://|\bwww\.|\d[\d ()+-]{5}\d")
_LINE = re.compile(r"[^\n]*\w[^\n]*")


def passages_in(text: str, scene: Scene) -> Iterator[Passage]:
    """The paragraphs and sentences that are only small talk. A line that a mail program broke goes on in the next."""
    for place, line in zip(range(_MOST_LINES), _LINE.finditer(text), strict=False):
        if place and _begins_a_signature(line[0].strip(), scene):
            return
        paragraph = inquiries.passage(line[0], scene, line.start())
        # "Always, please. I do like to chatter." is all small talk to the model, and still opens with an answer.
        if scene.is_asked:
            yield from _sentences_beside_orders(paragraph, scene) or _as_a_whole(paragraph, scene)
        else:
            yield from _as_a_whole(paragraph, scene) or _sentences_beside_orders(paragraph, scene)


def _as_a_whole(paragraph: Passage, scene: Scene) -> list[Passage]:
    return [paragraph] if _is_for_the_table(paragraph, scene) else []


def _sentences_beside_orders(paragraph: Passage, scene: Scene) -> list[Passage]:
    """They count only if the grammar reads all the rest of their paragraph, so that none is torn from a plan."""
    sentences = list(islice(inquiries.sentences_in(paragraph.text, scene), _MOST_SENTENCES + 1))
    if not 1 < len(sentences) <= _MOST_SENTENCES:
        return []
    talk = [each for each in sentences if _is_for_the_table(each, scene)]
    rest = " ".join(each.text for each in sentences if each not in talk)
    drafts = drafts_of(rest, scene) if talk and rest else []
    if not drafts or _may_be_a_cry(rest, talk):
        return []
    if drafts[0].turn.ends_early and _stands_before_the_end(talk, sentences, scene):
        return []
    return [each._replace(start=paragraph.start + each.start) for each in talk]


def _stands_before_the_end(talk: list[Passage], sentences: list[Passage], scene: Scene) -> bool:
    """In "Research. Ditto. End.", what seems to be talk may be meant for the actions that are left."""
    following = [after for each, after in pairwise(sentences) if each in talk and after not in talk]
    return any(draft.turn.orders == [End()] for each in following for draft in drafts_of(each.text, scene))


def _may_be_a_cry(rest: str, talk: list[Passage]) -> bool:
    """As in "Cruel. I thought we were friends." and "Option 2! Are you trying to get me killed?"."""
    words = [word.text for word in read_words(rest).words if word.text.isalnum()]
    if len(words) > _MOST_WORDS_OF_A_CRY:
        return False
    return not {*COPIES, "yes", "no"}.isdisjoint(words[:1]) or any(hesitates(each.text) for each in talk)


def _is_for_the_table(paragraph: Passage, scene: Scene) -> bool:
    """The grammar reads "Sorry, Bob!" as a courtesy, which Bob should still get. "Hi Bob," only opens a letter."""
    if not is_understood(paragraph.text, scene):
        return _is_harmless(paragraph, scene)
    others = players_in(scene.others).values
    names_a_player = any(word.text in others and word.text not in COLORS for word in read_words(paragraph.text).words)
    if not names_a_player or paragraph.text.rstrip().endswith(","):
        return False
    return read(paragraph.text, scene) == Reading(is_exact=True)


def _begins_a_signature(line: str, scene: Scene) -> bool:
    own_names = {part.casefold() for name in scene.own_names for part in name.split()}
    return bool(NAME_LINE.fullmatch(line)) and not own_names.isdisjoint(line.casefold().split())


def _is_harmless(paragraph: Passage, scene: Scene) -> bool:
    words = {word.text for word in read_words(paragraph.text).words}
    words |= {meant for word in words if (meant := meant_by(word)) and len(word) > 5}
    if words & (listed("game_words") | listed("second_thoughts") | _NAMED_THINGS):
        return False
    if words & listed("negations") and words & listed("secrets"):
        return False
    # "2번" and "o 2" may pick a choice.
    if scene.choices and len(words) <= _MOST_WORDS_OF_A_CRY and any(map(str.isdigit, paragraph.text)):
        return False
    is_to_a_player = inquiries.is_put_to_a_player(paragraph, scene)
    if _CONTACT_DETAILS.search(paragraph.text) or not (is_to_a_player or paragraph.chance_of("chat") >= _SURE):
        return False
    doubts = [each.chance_of("doubt", "private", "orders") for each in inquiries.sentences_in(paragraph.text, scene)]
    # A sentence that opens with a player's name is seldom meant for the server.
    if is_to_a_player and doubts[0] < _MOST_DOUBT_AFTER_A_NAME:
        del doubts[0]
    return all(doubt < _MOST_DOUBT_OF_A_SENTENCE for doubt in doubts)
