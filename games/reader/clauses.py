"""Joining phrases into clauses: an order, pick, command, condition or signal, with its leads and details."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, get_args

from games.reader import commands
from games.reader.commands import Command
from games.reader.forms import Form, Index, index_of
from games.reader.meanings import Change, ConditionalLine, Pick, Signal, When, Wish
from games.reader.phrase_chart import Chart, Fields, Phrase, joined
from games.reader.words import ENDS_A_SENTENCE, NEW_LINE, SEMICOLON
from rules.notation.scripts import read_script
from rules.submission import MOST_ORDERS

Meaning = Wish | Pick | When | ConditionalLine | Change | Signal | Command

_COMMANDS: dict[str, type] = {commands.name_of(kind): kind for kind in get_args(Command)}
_MEANINGS: dict[str, type] = {"wish": Wish, "pick": Pick, "when": When, "change": Change, "signal": Signal, **_COMMANDS}
_MOST_LEADS = 4
_DEAREST_CLAUSE = 1.2
_MOST_LOOSE_PARTS = 60
_DOUBT = attrgetter("doubt")
_MOST_JOINING_WORDS = 4
# The scorer joins no phrases across these. In "no wait, g4", the "no" is not about g4.
_ENDS_A_THOUGHT = (".", NEW_LINE, "?", "but", "wait", "sorry", "actually")


class Clause(NamedTuple):
    meaning: Meaning
    start: int
    end: int
    asks: bool = False
    """Its sentence may end in a question mark."""
    doubt: float = 0
    skipped: tuple[int, ...] = ()
    """The words within it that were passed over. Only the scorer's clauses have any."""
    is_a_paraphrase: bool = False

    @property
    def kind(self) -> str:
        """Its kind of meaning in one word, and then how loosely it was said."""
        meaning = self.meaning
        name = meaning.kinds[0] if isinstance(meaning, Wish) else type(meaning).__name__
        negation = "not-" if getattr(meaning, "is_negated", False) else ""
        if self.is_a_paraphrase:
            return f"{negation}{name} paraphrased"
        manner = "bare" if getattr(meaning, "has_no_verb", False) else "plain"
        return f"{negation}{name} {manner}"


class Leeway(NamedTuple):
    """How loosely phrases may be joined. The grammar has none."""

    most_skipped: int
    cost_of: Callable[[int], float]
    """What it costs to pass over the word in a place."""
    out_of_bounds: float
    """What it costs a clause to run into other words, where the grammar would want a mark."""


class _Part(NamedTuple):
    """A clause as it grows."""

    head: Form
    kinds: tuple[str, ...]
    fields: Fields
    start: int
    end: int
    asks: bool = False
    doubt: float = 0
    skipped: tuple[int, ...] = ()


class _Sorted(NamedTuple):
    heads: Index
    leads: Index
    details: tuple[Form, ...]


@cache
def _sorted(forms: tuple[Form, ...]) -> _Sorted:
    heads = tuple(form for form in forms if form.type in _MEANINGS)
    leads = tuple(form for form in forms if form.type == "lead")
    return _Sorted(index_of(heads), index_of(leads), tuple(form for form in forms if form.type == "detail"))


@cache
def _details_of(forms: tuple[Form, ...], kinds: tuple[str, ...]) -> Index:
    return index_of(tuple(form for form in _sorted(forms).details if _kinds_left(kinds, form)))


def _kinds_left(kinds: tuple[str, ...], form: Form) -> tuple[str, ...]:
    return tuple(kind for kind in kinds if kind in form.of or not form.of)


def clauses_in(chart: Chart, forms: tuple[Form, ...], leeway: Leeway | None = None) -> list[Clause]:
    """Every clause that the forms allow, wherever it begins. Most overlap, and the search chooses among them."""
    return _Joiner(chart, forms, leeway).clauses()


@dataclass
class _Joiner:
    chart: Chart
    forms: tuple[Form, ...]
    leeway: Leeway | None

    def __post_init__(self) -> None:
        places, index = range(len(self.chart.words)), _sorted(self.forms)
        self.heads = [phrase for at in places for phrase in self.chart.phrases(index.heads, at)]
        self.leads_ending_at: dict[int, list[Phrase]] = defaultdict(list)
        for lead in (phrase for at in places for phrase in self.chart.phrases(index.leads, at)):
            self.leads_ending_at[lead.end].append(lead)
        signals = [each for each in self.heads if each.form.type == "signal" and not each.form.alone]
        breaks = {at for at in places if self.chart.text.words[at].follows_a_break}
        self.openings = {0, *breaks, *(each.end for each in signals)}
        self.closings = {len(places), *breaks, *(each.start for each in signals)}
        self.joints_from: dict[int, set[int]] = defaultdict(set)
        for joint in signals:
            if dict(joint.fields)["kind"] in ("pause", "stop"):
                self.joints_from[joint.start].add(joint.end)

    def clauses(self) -> list[Clause]:
        best: dict[object, Clause] = {}
        for head in self.heads:
            for part in self._grown(head):
                if clause := self._finished(part):
                    key = clause.meaning, clause.start, clause.end
                    if key not in best or clause.doubt < best[key].doubt:
                        best[key] = clause
        return [*best.values(), *self._conditional_lines()]

    def _grown(self, head: Phrase) -> Iterator[_Part]:
        kinds = dict(head.fields).get("kinds", (head.form.type,))
        first = _Part(head.form, kinds, head.fields, head.start, head.end, head.form.asks, head.form.doubt)
        if head.form.type in ("signal", "when"):
            yield first
            return
        waiting, grown = sorted(self._with_leads(first, _MOST_LEADS), key=_DOUBT), set[object]()
        while waiting:
            part = waiting.pop(0)
            # Loose phrases join in very many ways, and a long reply can afford only the cheapest.
            if part.doubt and len(grown) > _MOST_LOOSE_PARTS * self.chart.budget.share_left:
                return
            key = part.kinds, part.fields, part.start, part.end
            if key not in grown:
                grown.add(key)
                yield part
                waiting = sorted([*waiting, *self._with_a_detail(part)], key=_DOUBT)

    def _with_leads(self, part: _Part, most: int) -> Iterator[_Part]:
        yield part
        if not most or part.head.takes_no_lead:
            return
        ends = range(part.start - (self.leeway.most_skipped if self.leeway else 0), part.start + 1)
        for lead in (lead for end in ends for lead in self.leads_ending_at[end]):
            if lead.form.needs_a_verb and part.head.has_no_verb:
                continue
            if lead.form.opens_a_sentence and not self.chart.says(["."], lead.start - 1):
                continue
            if dict(lead.fields).get("is_negated") and self._has_a_mark(lead.end, part.end):
                # In "I won't use the third action, end", the "won't" stops at the comma.
                continue
            between = range(lead.end, part.start)
            if self._may_skip(between) and (longer := self._adding(part, lead, between)):
                yield from self._with_leads(longer._replace(start=lead.start), most - 1)

    def _has_a_mark(self, start: int, end: int) -> bool:
        return any(word in (",", ":") for word in self.chart.words[start:end])

    def _with_a_detail(self, part: _Part) -> Iterator[_Part]:
        index = _details_of(self.forms, part.kinds)
        is_negated = dict(part.fields).get("is_negated")
        for at, joins, between in self._ways_on(part.end):
            # What is turned down ends with its sentence, or it would swallow the order that follows.
            if is_negated and not set(ENDS_A_SENTENCE).isdisjoint(self.chart.words[part.end : at]):
                continue
            for detail in self.chart.phrases(index, at):
                form = detail.form
                goes_on_a_list = not form.extends or any(name in form.extends for name, _ in part.fields)
                if form.joins in joins and goes_on_a_list and (longer := self._adding(part, detail, between)):
                    yield longer._replace(end=detail.end)

    def _ways_on(self, end: int) -> Iterator[tuple[int, tuple[str, ...], range]]:
        """Each place where a detail may begin, the details that may begin there, and the words that are passed over."""
        every, nothing = ("directly", "after a pause", "after a stop"), range(0)
        yield end, every, nothing
        if self.chart.says([","], end) or self.chart.says([":"], end):
            yield end + 1, every[1:], nothing
        reached = {end}
        for _ in range(_MOST_JOINING_WORDS):
            reached = {end for start in reached for end in self.joints_from[start]}
            yield from ((at, every[2:], nothing) for at in sorted(reached))
        for at in range(end + 1, end + 1 + (self.leeway.most_skipped if self.leeway else 0)):
            if self._may_skip(range(end, at)):
                yield at, every, range(end, at)

    def _may_skip(self, between: range) -> bool:
        if not between:
            return True
        if self.leeway is None or len(between) > self.leeway.most_skipped or between.stop > len(self.chart.words):
            return False
        return not any(self.chart.words[at] in _ENDS_A_THOUGHT for at in between)

    def _adding(self, part: _Part, phrase: Phrase, between: range) -> _Part | None:
        self.chart.budget.spend()
        kinds, fields = _kinds_left(part.kinds, phrase.form), joined(part.fields, phrase.fields)
        if not kinds or fields is None or not _has_fields(part.head, phrase.fields):
            return None
        doubt = phrase.form.doubt + (sum(map(self.leeway.cost_of, between)) if self.leeway else 0)
        if part.doubt + doubt > _DEAREST_CLAUSE:
            return None
        return part._replace(
            kinds=kinds,
            fields=fields,
            asks=part.asks or phrase.form.asks,
            doubt=part.doubt + doubt,
            skipped=(*part.skipped, *between),
        )

    def _finished(self, part: _Part) -> Clause | None:
        fields: dict[str, Any] = dict(part.fields)
        if part.head.type == "wish":
            fields |= {"kinds": part.kinds, "has_no_verb": part.head.has_no_verb}
        meaning = _MEANINGS[part.head.type](**fields)
        is_incomplete = isinstance(meaning, Wish) and is_lacking(meaning)
        if (is_incomplete and part.head.has_no_verb) or (part.head.needs_a_detail and not fields):
            return None
        if part.head.ends_a_sentence and not self._ends_a_sentence(part.end):
            return None
        is_command = part.head.type in _COMMANDS
        opens_badly = (part.head.alone or is_command) and part.start not in self.openings
        must_close = part.head.alone or is_command or is_incomplete
        closes_badly = must_close and part.end not in self.closings
        if fields.get("is_negated") and part.head.type != "when":
            closes_badly = not self._ends_a_negation(part.end)
        doubt = part.doubt
        if opens_badly or closes_badly:
            if self.leeway is None or is_command:
                return None
            doubt += self.leeway.out_of_bounds * (opens_badly + closes_badly)
        return Clause(meaning, part.start, part.end, part.asks, doubt, part.skipped)

    def _ends_a_sentence(self, at: int) -> bool:
        return at == len(self.chart.words) or self.chart.words[at] in (*ENDS_A_SENTENCE, SEMICOLON)

    def _ends_a_negation(self, at: int) -> bool:
        """In "don't attack and research", the "don't" may be about both."""
        is_a_mark = at == len(self.chart.words) or (at in self.closings and not self.chart.words[at].isalpha())
        list_goes_on = any(self.chart.says([",", word], at) for word in ("then", "and", "or"))
        leads = self.chart.phrases(_sorted(self.forms).leads, at)
        return (is_a_mark and not list_goes_on) or any(lead.form.needs_a_verb and not lead.fields for lead in leads)

    def _conditional_lines(self) -> Iterator[Clause]:
        words = self.chart.words
        ends = [at for at, word in enumerate([*words, NEW_LINE]) if word == NEW_LINE]
        for start, end in zip([0, *(at + 1 for at in ends)], ends, strict=False):
            if start < end and words[start] in ("if", "otherwise", "else"):
                # The notation wants an "if" above an "otherwise".
                script = read_script(f"if won: end\n{self.chart.text.typed(start, end)}", MOST_ORDERS)
                if not script.fault:
                    yield Clause(ConditionalLine(script.lines[-1]), start, end)


def _has_fields(head: Form, fields: Fields) -> bool:
    return all(name in _MEANINGS[head.type].__struct_fields__ for name, _ in fields)  # type: ignore[attr-defined]


def is_lacking(wish: Wish) -> bool:
    """Whether its verb calls for something that was not said."""
    is_listed = bool(wish.ships or wish.places)
    return not is_listed and not all(getattr(wish, name) for name in wish.needs)
