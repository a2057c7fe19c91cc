"""Telling small talk, which need not be asked about, from words that may be a plan, a doubt or a signature."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from games.reader import passages
from games.reader.context import Scene
from games.reader.passages import LIKELY, Passage
from games.reader.prose import NAME_LINE, hesitates
from games.reader.reading import drafts_of, is_understood, read
from games.reader.remark_kinds import chances_of
from games.reader.results import Reading
from games.reader.slots import players_in
from games.reader.spelling import meant_by
from games.reader.table_talk import asks_to_withhold
from games.reader.topics import NO_INQUIRY
from games.reader.word_lists import listed
from games.reader.words import read_words
from rules.cards import COPIES
from rules.names import COLORS, SHIP_NAMES
from rules.orders import End
from rules.squares import BIT

_MOST_LINES = 12
_MOST_SENTENCES = 10
_MOST_WORDS_OF_A_CRY = 2
_ASKS_NOTHING = 0.7
_SURE = 0.9
# Words that pass for small talk have the orders beside them played, so the least doubt counts.
_HARMLESS_ON_A_LINE_OF_ORDERS = 0.99
_HARMLESS_IN_ITS_OWN_PARAGRAPH = 0.95
_NAMED_THINGS = frozenset({*BIT, *COPIES, *SHIP_NAMES.values()})
_CONTACT_DETAILS = re.compile(r"@|://|\bwww\.|\d[\d ()+-]{5}\d")
_LINE = re.compile(r"[^\n]*\w[^\n]*")


class SmallTalk(NamedTuple):
    passage: Passage
    is_for_the_table: bool
    """If not, it is an aside to the server, which nobody else reads."""


def found_in(text: str, scene: Scene) -> Iterator[SmallTalk]:
    """The paragraphs and sentences that are only small talk. A line that a mail program broke goes on in the next."""
    for place, line in zip(range(_MOST_LINES), _LINE.finditer(text), strict=False):
        if place and _begins_a_signature(line[0].strip(), scene):
            return
        paragraph = passages.passage(line[0], scene, line.start())
        # "Always, please. I do like to chatter." is all small talk to the model, and still opens with an answer.
        if scene.is_asked:
            yield from _sentences_beside_orders(paragraph, scene) or _as_a_whole(paragraph, scene)
        else:
            yield from _as_a_whole(paragraph, scene) or _sentences_beside_orders(paragraph, scene)


def _as_a_whole(paragraph: Passage, scene: Scene) -> list[SmallTalk]:
    is_to_a_player = passages.opens_with_a_name(paragraph.text, scene)
    if not _is_small_talk(paragraph, scene, _SURE if is_to_a_player else _HARMLESS_IN_ITS_OWN_PARAGRAPH):
        return []
    return [SmallTalk(paragraph, chances_of(paragraph.text, scene).aside < _SURE)]


def _sentences_beside_orders(paragraph: Passage, scene: Scene) -> list[SmallTalk]:
    """They count only if the grammar reads all the rest of their paragraph, so that none is torn from a plan."""
    sentences = list(islice(passages.sentences_in(paragraph.text, scene), _MOST_SENTENCES + 1))
    if not 1 < len(sentences) <= _MOST_SENTENCES:
        return []
    talk = [each for each in sentences if _is_small_talk(each, scene, _HARMLESS_ON_A_LINE_OF_ORDERS)]
    rest = " ".join(each.text for each in sentences if each not in talk)
    drafts = drafts_of(rest, scene) if talk and rest else []
    if not drafts or _may_be_a_cry(rest, talk):
        return []
    if drafts[0].turn.ends_early and _stands_before_the_end(talk, sentences, scene):
        return []
    return [SmallTalk(each._replace(start=paragraph.start + each.start), _is_chat(each, scene)) for each in talk]


def _is_chat(sentence: Passage, scene: Scene) -> bool:
    """What shares a line with orders is more often said to the server, unless it names a player."""
    least_chance = LIKELY if _names_a_player(sentence, scene) else _SURE
    return chances_of(sentence.text, scene).chat > least_chance


def _names_a_player(passage: Passage, scene: Scene) -> bool:
    others = players_in(scene.others).values
    return any(word.text in others and word.text not in COLORS for word in read_words(passage.text).words)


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


def _is_small_talk(paragraph: Passage, scene: Scene, least_chance: float) -> bool:
    """The grammar reads "Sorry, Bob!" as a courtesy, which Bob should still get. "Hi Bob," only opens a letter."""
    if not is_understood(paragraph.text, scene):
        return _is_harmless(paragraph, scene, least_chance)
    if not _names_a_player(paragraph, scene) or paragraph.text.rstrip().endswith(","):
        return False
    return read(paragraph.text, scene) == Reading(is_exact=True)


def _begins_a_signature(line: str, scene: Scene) -> bool:
    own_names = {part.casefold() for name in scene.own_names for part in name.split()}
    return bool(NAME_LINE.fullmatch(line)) and not own_names.isdisjoint(line.casefold().split())


def _is_harmless(passage: Passage, scene: Scene, least_chance: float) -> bool:
    words = {word.text for word in read_words(passage.text).words}
    words |= {meant for word in words if (meant := meant_by(word)) and len(word) > 5}
    if words & (listed("game_words") | listed("second_thoughts") | _NAMED_THINGS):
        return False
    if words & listed("negations") and words & listed("passing_on"):
        return False
    # "2번" and "o 2" may pick a choice.
    if scene.choices and len(words) <= _MOST_WORDS_OF_A_CRY and any(map(str.isdigit, passage.text)):
        return False
    asks_nothing = passages.is_put_to_a_player(passage, scene) or passage.chance_of(*NO_INQUIRY) >= _ASKS_NOTHING
    if _CONTACT_DETAILS.search(passage.text) or not asks_nothing:
        return False
    sentences = passages.split_into_sentences(passage.text)
    return all(chances_of(each, scene).harmless >= least_chance for each in sentences)


def fit_to_offer(remarks: tuple[str, ...], scene: Scene) -> tuple[str, ...]:
    """Those that "say" would pass on. Beside chat, that is not what seems to be private or a signature."""
    if len(remarks) > _MOST_LINES:
        return remarks
    chances = {each: chances_of(each, scene) for each in remarks if not asks_to_withhold(each)}
    public = tuple(each for each, chance in chances.items() if chance.private + chance.signature < _SURE)
    return public or tuple(chances)
