"""What the scorer makes of a text before it looks for orders: which words matter, and which sentences give none."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import replace

from games.reader.clauses import Clause
from games.reader.context import Scene
from games.reader.drafts import Draft
from games.reader.meanings import When, Wish
from games.reader.phrase_chart import known_words
from games.reader.slots import own_names_in, phrase_of, players_in
from games.reader.spelling import meant_by
from games.reader.word_lists import listed, weight_of
from games.reader.words import ELLIPSIS, ENDS_A_SENTENCE, NEW_LINE, PAUSES, Text, read_words
from rules.squares import BIT

_NOTHING = ("nothing", "none", "nobody")
_TURNS_A_THOUGHT = ("but", "just", "mean", "meant", "sorry", "wait")
_ENDS_A_CLAUSE = (*ENDS_A_SENTENCE, *PAUSES, ELLIPSIS, "and", "then", "so", "after", *_TURNS_A_THOUGHT)
_CLOSE = 12
_LIGHTEST = 0.03
_UNKNOWN_WITHIN = 0.08
_UNKNOWN_BESIDE = 0.1
_IN_A_QUESTION = 6.0
_MUSING = 1.2
_AN_OPENING_NUMBER = 1.0
_A_REMARK = 1.2
_NEGATED = 1.5
_IN_A_LETTER = 1.2
_HEAVY = 0.9
_FEWEST_WORDS_OF_PROSE = 3
_ANOTHER_SHIPS = 2.0
# "A" is left out, since it is also a word.
_LETTERS = ("b", "c", "d", "e")
_FOLLOWS_NO_ARTICLE = ("to", "on", "onto", "at", "from", "with", "and", "then")
_IN_A_SIGNATURE = 1.2
_ASKS_TO_HAVE = re.compile(
    r"\d (?:please )?(?:can|could|may) i (?:have|take|get)\b|(?:can|could|may) i (?:.* please|(?:have|take) .* instead)"
)
NAME_LINE = re.compile(r"(?:[A-Z][\w.'’-]* )(?:(?:[A-Z][\w.'’-]*|de|van|von|der|of|and|&) ){0,3}[A-Z][\w.'’-]*,?")


class Prose:
    """A text without the words that no form could use, so that "my wrecked scout" is still a scout."""

    def __init__(self, whole: Text, scene: Scene, titles: Mapping[str, str]) -> None:
        self.whole = whole
        self._own_names = own_names_in([*scene.own_names, scene.names.get(scene.color, "")]).values
        named = (*players_in(scene.names).values, *map(phrase_of, titles.values()))
        local_words = {word for phrase in named for word in phrase.split()}
        self.words = [word.text for word in whole.words]
        is_kept = [
            word in known_words() or word in local_words or not word.isalpha() or is_in_a_command
            for word, is_in_a_command in zip(self.words, _in_a_command(self.words), strict=True)
        ]
        self.kept = [at for at, keep in enumerate(is_kept) if keep]
        self.dropped = [at for at, keep in enumerate(is_kept) if not keep]
        self.text = Text(whole.source, tuple(whole.words[at] for at in self.kept))
        self.weights = [weight_of(self.words[at]) or _LIGHTEST for at in self.kept]
        for place, at in enumerate(self.kept):
            if _is_ship_a(whole, at):
                self.weights[place] = weight_of("b")
        opens_with_a_choice = self.kept[:1] == [0] and self.words[0] in map(str, range(1, len(scene.choices) + 1))
        if opens_with_a_choice:
            self.weights[0] = _AN_OPENING_NUMBER
        self._in_conditions: set[int] = set()
        self.doubts = self._doubt_of_each_word()

    def note_conditions(self, conditions: list[Clause]) -> None:
        """An "if" that belongs to a condition casts no doubt on the orders beside it."""
        self._in_conditions = {self.kept[at] for each in conditions for at in range(each.start, each.end)}

    def cost_of_context(self, clause: Clause, *, is_turned_down: bool) -> float:
        """How much the words around a clause speak against its being an order."""
        first, last = self.kept[clause.start], self.kept[clause.end - 1]
        within = last - first - (clause.end - 1 - clause.start)
        before, after = self.words_beside(clause)
        beside = min(len(before), 3) + min(len(after), 3)
        cost = _UNKNOWN_WITHIN * within + _UNKNOWN_BESIDE * beside / 2 + self.doubts[first]
        if is_turned_down or isinstance(clause.meaning, When):
            return cost
        if before[:1] and before[0] in _LETTERS and _names_no_ship(clause):
            cost += _ANOTHER_SHIPS
        if self.is_negated(clause):
            cost += _NEGATED
        if before[:1] and before[0] in listed("opens_a_remark") and self.words[first] in listed("remarked_on"):
            cost += _A_REMARK
        if listed("musings") & {*before, *after[:3]} and after[:2] != ["next", "to"]:
            cost += _MUSING
        return cost

    def words_beside(self, clause: Clause) -> tuple[list[str], list[str]]:
        """Those before it and after it, as far as a mark or a joining word, with the nearest first."""
        return self._rest_of_clause(self.kept[clause.start], -1), self._rest_of_clause(self.kept[clause.end - 1], 1)

    def follows_an_unknown_word(self, clause: Clause) -> bool:
        return self.kept[clause.start] - 1 in self.dropped

    def follows_a_negation(self, clause: Clause) -> bool:
        return not listed("negations").isdisjoint(self._rest_of_clause(self.kept[clause.start], -1)[:1])

    def leads_to_a_negation(self, clause: Clause) -> bool:
        following = [word for word in self.words[self.kept[clause.end - 1] + 1 :] if word != ","]
        return not listed("negations").isdisjoint(following[:1])

    def ends_its_clause(self, clause: Clause) -> bool:
        return not self._rest_of_clause(self.kept[clause.end - 1], 1)

    def is_negated(self, clause: Clause) -> bool:
        # In "I no say move A", the "no" is passed over within the clause. In "I no want lift nothing" it does no harm.
        is_a_double_negative = any(self.words[self.kept[at]] in _NOTHING for at in range(clause.start, clause.end))
        skipped = [] if is_a_double_negative else [self.words[self.kept[at]] for at in clause.skipped]
        before = self._rest_of_clause(self.kept[clause.start], -1)
        return not listed("negations").isdisjoint([*before[:4], *skipped])

    def _rest_of_clause(self, at: int, step: int) -> list[str]:
        rest: list[str] = []
        at += step
        while 0 <= at < len(self.words) and not self._ends_a_clause(at) and len(rest) < 12:
            rest.append(self.words[at])
            at += step
        return rest

    def _ends_a_clause(self, at: int) -> bool:
        """In "no, I meant d5" the "no" is over. In "I never meant to research" the "never" is not."""
        intends = self.words[at] in ("mean", "meant") and self.words[at + 1 : at + 2] == ["to"]
        return at in self._in_conditions or (self.words[at] in _ENDS_A_CLAUSE and not intends)

    def _doubt_of_each_word(self) -> list[float]:
        doubts: list[float] = []
        sentence: list[str] = []
        for word in [*self.words, "."]:
            sentence.append(word)
            if word in ENDS_A_SENTENCE:
                doubts += [_IN_A_QUESTION * _is_a_question(sentence)] * len(sentence)
                sentence = []
        for at in range(self._signature_begins(), len(doubts)):
            doubts[at] += _IN_A_SIGNATURE
        for at in self._in_a_letter_beside_orders():
            doubts[at] += _IN_A_LETTER
        return doubts

    def _in_a_letter_beside_orders(self) -> list[int]:
        """Beside a line of plain orders, one with several unknown words and no square is about something else."""
        weights = [weight_of(word) for word in self.words]
        dropped, lines = set(self.dropped), self.whole.lines()
        if not any(dropped.isdisjoint(line) and max(weights[at] for at in line) >= _HEAVY for line in lines):
            return []
        prosaic = [line for line in lines if len(dropped.intersection(line)) >= _FEWEST_WORDS_OF_PROSE]
        return [at for line in prosaic if not any(self.words[at] in BIT for at in line) for at in line]

    def _signature_begins(self) -> int:
        """At the first line, below the first, that is only a name. "Research" under it is a job."""
        for line in self.whole.lines()[1:]:
            is_no_order = any(at in self.dropped or self.words[at] in self._own_names for at in line)
            if is_no_order and NAME_LINE.fullmatch(self.whole.typed(line[0], line[-1] + 1)):
                return line[0]
        return len(self.words) + 1

    def as_typed(self, draft: Draft) -> Draft:
        """The draft with its places in the whole text, where the dropped words are unread too."""
        unread = sorted({*(self.kept[at] for at in draft.unread), *self.dropped})
        unclear = draft.unclear
        if unclear:
            places = self.in_whole(range(unclear.clause.start, unclear.clause.end))
            unclear = unclear._replace(clause=unclear.clause._replace(start=places.start, end=places.stop))
        used, command_at = tuple(map(self.in_whole, draft.used)), self.in_whole(draft.command_at)
        return replace(draft, unread=tuple(unread), used=used, command_at=command_at, unclear=unclear)

    def in_whole(self, places: range) -> range:
        return range(self.kept[places[0]], self.kept[places[-1]] + 1) if places else places

    def is_close_after(self, earlier: int, later: int) -> bool:
        """Whether only a few words, and no empty line, stand between two kept words."""
        between = self.words[self.kept[earlier] + 1 : self.kept[later]]
        return len(between) <= _CLOSE and between.count(NEW_LINE) < 2

    def has_no_gap(self, clause: Clause) -> bool:
        """Whether no word was dropped from within it."""
        return len(self.in_whole(range(clause.start, clause.end))) == clause.end - clause.start

    def kept_among(self, whole: range) -> range:
        return range(bisect_left(self.kept, whole.start), bisect_left(self.kept, whole.stop))


def _is_ship_a(text: Text, at: int) -> bool:
    """It is not the article if it has a capital in the middle of a sentence, or if no noun follows it."""
    if text.words[at].text != "a":
        return False
    has_a_capital = at > 0 and text.typed(at, at + 1) == "A" and text.words[at - 1].text not in ENDS_A_SENTENCE
    return has_a_capital or any(word.text in _FOLLOWS_NO_ARTICLE for word in text.words[at + 1 : at + 2])


def _names_no_ship(clause: Clause) -> bool:
    """If "B go e1" cannot be played, its "go e1" is not an order for some other ship."""
    meaning = clause.meaning
    return isinstance(meaning, Wish) and meaning.kinds[0] in ("move", "attack") and meaning.ship is None


def _in_a_command(words: list[str]) -> Iterator[bool]:
    """Whether each word follows a command's first in its paragraph. There, any word may be a name or a title."""
    is_in_one = False
    for before, word in zip(["", *words], words, strict=False):
        is_in_one = (is_in_one or before in listed("opens_a_command")) and not before == word == NEW_LINE
        yield is_in_one


def _is_a_question(sentence: list[str]) -> bool:
    """ "Move B to e3?" may be a shy order. "Can B reach e3" is none, with or without its mark."""
    words = [word for word in sentence if word not in ("so", "and", "but", "wait", "hmm", ",", "ok")]
    is_a_request = words[1:2] == ["you"] and words[0] in ("could", "can", "would", "will")
    is_a_condition = words[:1] == ["should"] and sentence[-1] != "?"
    asks_for_a_change = _ASKS_TO_HAVE.search(" ".join(words)) is not None
    if is_a_request or asks_for_a_change or is_a_condition or not words:
        return False
    if words[0] in listed("opens_a_question") and words[1:2] != ["go"]:
        return True
    if sentence[-1] != "?":
        return words[:2] in (["do", "i"], ["do", "you"], ["have", "i"])
    is_a_tag = words[-3:-1] in (["would", "you"], ["will", "you"], ["shall", "we"])
    return not is_a_tag and bool(listed("opens_a_question") & set(words) or {"do", "if", "or"} & set(words))


def speaks_of_orders(text: str, least_weight: float = 0.45) -> bool:
    """Whether it has a word that could be part of an order, or take one back."""
    words = [word.text for word in read_words(text[:2000]).words]
    return any(weight_of(meant_by(word) or word) >= least_weight for word in words)


def hesitates(text: str) -> bool:
    return not listed("hesitations").isdisjoint(word.text for word in read_words(text[:2000]).words)
