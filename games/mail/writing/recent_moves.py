"""What has happened since a version of a game: in brief for a turn mail, and in full for `history`."""

import re
from collections.abc import Collection
from functools import partial

from games import words
from games.models import Game
from games.services.gameplay import history, story
from games.services.gameplay.story import Aside, Spell
from rules.events import Event
from rules.names import Color

MOST_WORDS = 70
_MOST_WORDS_IF_CROWDED = 50
# Timeouts, gifts and the like have first claim on those words, since the board does not show them.
MOST_WORDS_OF_ASIDES = 40
# A short sentence still takes a line of a phone's screen, and counts for that.
_WORDS_A_LINE = 10
_OPEN_BRACKET = re.compile(r" \([^)]*$")

# Each key is a passage's number, and the sentence's place in that passage.
_Sentences = dict[tuple[int, int], str]


def in_brief(
    game: Game, reader: Color, after: int, told: Collection[str] = (), *, is_crowded: bool = False
) -> tuple[list[str], list[Event]]:
    """The latest few sentences, less any that the letter has `told`, and the events to mark on the board."""
    recent = story.since(game, after)
    passages = [
        each for each in recent.passages if isinstance(each, Spell) or not (each.is_result or each.sentence in told)
    ]
    asides = {(place, 0): each.sentence for place, each in enumerate(passages) if isinstance(each, Aside)}
    kept = _latest(asides, MOST_WORDS_OF_ASIDES)
    room = (_MOST_WORDS_IF_CROWDED if is_crowded else MOST_WORDS) - _length(kept)
    recap = partial(_recap, story.naming_quiet_cards(game, passages), reader, game.names[reader])
    in_full = moves = recap(terse=False, with_cards=True)
    for with_cards in (True, False):
        if _length(moves) > room:
            moves = recap(terse=True, with_cards=with_cards) or in_full
    kept |= _latest(moves, room)
    shown = [kept[place] for place in sorted(kept)]
    if kept != asides | in_full or not recent.is_whole:
        shown.append('(Reply "history" for every move.)')
    marked = [event for each in passages if isinstance(each, Spell) for event in each.events]
    return shown, marked or [
        event for step in history.recent_log(game, game.version - 1).steps for event in step.events
    ]


def _recap(passages: list[Spell | Aside], reader: Color, name: str, *, terse: bool, with_cards: bool) -> _Sentences:
    """The reader is "you" only where they held the seat in person."""
    sentences: _Sentences = {}
    for place, each in enumerate(passages):
        if isinstance(each, Spell):
            you = reader if each.names[reader] == name else None
            told = words.recap(each.events, each.names, you, terse=terse, with_cards=with_cards)
            sentences |= {(place, index): sentence for index, sentence in enumerate(told)}
    return sentences


def _latest(sentences: _Sentences, room: int) -> _Sentences:
    """The latest sentences that fit in so many words. If not even one fits, the start of the last."""
    kept: _Sentences = {}
    for place, sentence in reversed(sentences.items()):
        said = sentence.split()
        if len(said) > room:
            return kept or {place: _OPEN_BRACKET.sub("", " ".join(said[:room])) + " …"}
        kept[place], room = sentence, room - _words_in(sentence)
    return kept


def _length(sentences: _Sentences) -> int:
    return sum(map(_words_in, sentences.values()))


def _words_in(sentence: str) -> int:
    return max(len(sentence.split()), _WORDS_A_LINE)
