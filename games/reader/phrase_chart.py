"""Every phrase in a text: each run of words that a form matches, with what its slots hold. hassil does the matching."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from hassil import SlotList, TextChunk, TextSlotList, TextSlotValue
from hassil.string_matcher import MatchContext, MatchSettings, match_expression

from games.reader import command_slots, slots
from games.reader.context import Scene
from games.reader.forms import Branch, Form, Index, forms_in, grammar, index_of, rules, words_in
from games.reader.meanings import Place, Ship
from games.reader.step_budget import Budget
from games.reader.times import Day, Period
from games.reader.words import NEW_LINE, Text

_FINDERS = slots.ORDER_SLOTS | command_slots.COMMAND_SLOTS
# What each slot of `slots.toml` is made into. One that is not listed has a `value`.
_MADE_INTO: dict[str, type] = {
    **dict.fromkeys(("ship", "numbered_ship", "fleet_part"), Ship),
    **dict.fromkeys(("spot", "off_the_map", "side_of_home", "way", "side_step", "here", "unmoved", "planet"), Place),
    "side_of_the_centre": Place,
    "day": Day,
    "period": Period,
}
# hassil is shown this for each word that no template spells out. Only a slot can match it.
_ANY_OTHER_WORD = "◦"

Fields = tuple[tuple[str, Any], ...]


class Phrase(NamedTuple):
    form: Form
    start: int
    end: int
    fields: Fields


class Chart:
    def __init__(self, text: Text, scene: Scene, budget: Budget, titles: Mapping[str, str] | None = None) -> None:
        self.text, self.scene, self.budget = text, scene, budget
        self.words = [word.text for word in text.words]
        self.settings = scene.all_settings
        self.word_ending_at = {word.end: place for place, word in enumerate(text.words)}
        self.players = slots.players_in(scene.names)
        self.own_names = slots.own_names_in([*scene.own_names, scene.names.get(scene.color, "")])
        self.titles = slots.titles_in(titles or {}, scene.choices)
        self.hints = slots.hints_in(titles or {}, scene.choices)
        self._shown = [word if word in _spelt_words() else _ANY_OTHER_WORD for word in self.words]
        self._slots: dict[tuple[str, int], list[tuple[int, Any]]] = {}
        self._matches: dict[tuple[Branch, int], list[Phrase]] = {}
        self._phrases: dict[tuple[int, int], list[Phrase]] = {}
        lists: dict[str, SlotList] = {name: _Slot(name, self) for name in (*_FINDERS, *_slot_forms())}
        self._matching = MatchSettings(lists, rules())
        self._line = "".join(f"{word} " for word in self._shown)
        self._offsets = [0]
        for word in self._shown:
            self._offsets.append(self._offsets[-1] + len(word) + 1)
        self._places = {offset - gap: place for place, offset in enumerate(self._offsets) for gap in (1, 0)}

    @cached_property
    def players_named(self) -> Collection[str]:
        return self.scene.players_among(command_slots.names_to_look_up(self))

    def says(self, words: Sequence[str], at: int) -> bool:
        return self.words[at : at + len(words)] == list(words)

    def phrases(self, index: Index, at: int) -> list[Phrase]:
        """Those of the index's forms that begin at a word."""
        if (id(index), at) not in self._phrases:
            found = [each for form, branch in self._may_begin(index, at) for each in self._match(form, branch, at)]
            self._phrases[id(index), at] = list(dict.fromkeys(found))
        return self._phrases[id(index), at]

    def slot(self, name: str, at: int) -> list[tuple[int, Any]]:
        """Each value that the slot can have from a word on, with the place where it ends."""
        if (name, at) not in self._slots:
            self._slots[name, at] = list(dict.fromkeys(self._find(name, at))) if at < len(self.words) else []
        return self._slots[name, at]

    def values_before(self, name: str, rest: str) -> list[TextSlotValue]:
        """A slot's values as hassil wants them, given the text that it has still to match."""
        at = self._places[len(self._line) - len(rest)]
        return [
            TextSlotValue(TextChunk(self._line[self._offsets[at] : self._offsets[end]]), (value,))
            for end, value in self.slot(name, at)
        ]

    def _find(self, name: str, at: int) -> Iterator[tuple[int, Any]]:
        if name in _FINDERS:
            yield from _FINDERS[name](self, at)
            return
        for phrase in self.phrases(_slot_forms()[name], at):
            fields = dict(phrase.fields)
            yield phrase.end, fields["value"] if "value" in fields else _MADE_INTO[name](**fields)

    def _may_begin(self, index: Index, at: int) -> list[tuple[Form, Branch]]:
        if at >= len(self.words):
            return []
        branches = list(index.by_word.get(self.words[at], ()))
        for slot, opened in index.by_slot.items():
            if self.slot(slot, at):
                branches += opened
        coming = self._words_to_the_end_of_the_line[at]
        possible = [(form, branch) for form, branch in dict.fromkeys(branches) if branch.may_be_among(coming)]
        return [(form, branch) for form, branch in possible if form.belongs_in(self.settings)]

    @cached_property
    def _words_to_the_end_of_the_line(self) -> list[set[str]]:
        found: list[set[str]] = []
        coming: set[str] = set()
        for word in reversed(self._shown):
            coming = {word} if word == NEW_LINE else coming | {word}
            found.append(coming)
        return found[::-1]

    def _match(self, form: Form, branch: Branch, at: int) -> list[Phrase]:
        if (branch, at) in self._matches:
            return self._matches[branch, at]
        self.budget.spend()
        found = []
        rest = MatchContext(self._line[self._offsets[at] :])
        for match in match_expression(self._matching, rest, branch.expression):
            # hassil matches letters, so it may have stopped inside a word.
            end = self._places.get(len(self._line) - len(match.text), at)
            fields = joined(tuple(form.fields.items()), [(each.name, each.value[0]) for each in match.entities])
            if end > at and fields is not None:
                found.append(Phrase(form, at, end, fields))
        return self._matches.setdefault((branch, at), found)


def joined(fields: Fields, more: Sequence[tuple[str, Any]]) -> Fields | None:
    """None if the two disagree. Lists are added together, and a slot that is named "_" is of no account."""
    together = dict(fields)
    for name, value in more:
        if name == "_":
            continue
        if name in together and isinstance(value, tuple):
            together[name] += value
        elif together.setdefault(name, value) != value:
            return None
    return tuple(sorted(together.items()))


class _Slot(TextSlotList):
    """A list whose values are found in the text, as hassil comes to them."""

    def __init__(self, name: str, chart: Chart) -> None:
        super().__init__(name, [])
        self._name, self._chart = name, chart

    def get_candidates(self, text: str) -> list[TextSlotValue]:
        return self._chart.values_before(self._name, text)


@cache
def _slot_forms() -> dict[str, Index]:
    forms = forms_in("slots")
    return {
        name: index_of(tuple(form for form in forms if form.type == name)) for name in {each.type for each in forms}
    }


@cache
def known_words() -> set[str]:
    """The words that a template or a table of the slots has."""
    tables = [slots.COMPASS, *(finder for finder in slots.ORDER_SLOTS.values() if isinstance(finder, slots.Table))]
    spelt = words_in([*grammar(), *forms_in("slots"), *forms_in("guesses")])
    return spelt | {word for table in tables for phrase in table.values for word in phrase.split()}


@cache
def _spelt_words() -> set[str]:
    return words_in([*grammar(), *forms_in("slots"), *forms_in("guesses"), *forms_in("offers")])
