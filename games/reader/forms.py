"""The grammar, loaded from the files in `grammar/`. Its templates are hassil's, as `docs/architecture.md` explains."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from hassil import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    Sentence,
    TextChunk,
    parse_sentence,
)

FOLDER = Path(__file__).parent / "grammar"
_MAY_ACT = ("leads", "actions", "cards", "set_up", "conditions", "conversation", "yes_and_no", "commands")
_SET_UP = frozenset({"keep", "reroll", "home", "place", "end"})
_SLOT_RULE_OR_WORD = re.compile(r"\{.*?\}|<.*?>|\w+")

Joins = Literal["directly", "after a pause", "after a stop"]


def load(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8"))


def _inflected(verb: str) -> list[str]:
    if re.search(r"[^aeiou][aeiou]p$", verb):
        # "Hoping" and "scrapes" are other verbs than "hop" and "scrap".
        return [f"{verb}s", f"{verb}ping"]
    stem = verb.removesuffix("e")
    return [f"{verb}s", f"{verb}es", f"{stem}ing", f"{verb}{verb[-1]}ing", f"{verb.removesuffix('y')}ies"]


VOCABULARY = load("vocabulary")
SPELLINGS: dict[str, str] = {
    **{form: verb for verb in VOCABULARY["verbs"].split() for form in _inflected(verb)},
    **{other: word for word, others in VOCABULARY["spellings"].items() for other in others.split()},
}
"""The grammar's own spelling of each word that has several."""


def _parsed(template: str) -> Sentence:
    """A template's words are respelt as a text's are, so it may have "going to" and "remaining"."""
    respelt = _SLOT_RULE_OR_WORD.sub(lambda found: SPELLINGS.get(found[0], found[0]), template)
    return parse_sentence(f"({respelt})")


@dataclass(frozen=True, eq=False)
class Form:
    """One phrasing. All but its template and example are shared with the other forms of its group."""

    template: str
    example: str
    type: str
    """What it makes: a kind of meaning, a command, a slot's value, or a "lead" or "detail" for one of those."""
    fields: Mapping[str, Any] = field(default_factory=dict)
    """What the words say besides the template's slots."""
    of: tuple[str, ...] = ()
    """For a lead or detail, the orders or commands that it can belong to. With none, it can belong to any."""
    joins: Joins = "after a pause"
    """For a detail, the most that may stand between it and its order."""
    alone: bool = False
    """It counts only between marks or joining words, since it is common in other senses."""
    has_no_verb: bool = False
    """It is bare, as "B e3" is. If no legal order fits, it is passed over and not refused."""
    needs_a_verb: bool = False
    """It is a lead that would make chat of a bare answer, as "I am" would of "Cruel"."""
    opens_a_sentence: bool = False
    """It is a lead that means something else in the middle of one."""
    ends_a_sentence: bool = False
    """It means something else if its sentence goes on."""
    takes_no_lead: bool = False
    """After "I must" or "time to", it would be chat."""
    needs_a_detail: bool = False
    """It says nothing until a detail follows it."""
    extends: tuple[str, ...] = ()
    """It is a detail that only goes on with the list in one of these fields."""
    asks: bool = False
    """It is a request, so its sentence may end in a question mark."""
    only_in: tuple[str, ...] = ()
    """With `not_in`, the settings of a scene in which it counts."""
    not_in: tuple[str, ...] = ()
    doubt: float = 0
    """How far it is from a plain way to say it. Only the scorer's forms have any."""
    topic: str = ""
    """The part of the help that shows its example, with `help` beside it."""
    help: str = ""

    @cached_property
    def sentence(self) -> Sentence:
        return _parsed(self.template)

    @property
    def expression(self) -> Expression:
        return self.sentence.expression

    @cached_property
    def branches(self) -> list["Branch"]:
        """The template's outermost alternatives."""
        whole = self.expression
        while isinstance(whole, Group) and not isinstance(whole, Alternative) and len(whole.items) == 1:
            whole = whole.items[0]
        items = whole.items if isinstance(whole, Alternative) else [whole]
        return [_branch_of(item) for item in items]

    def belongs_in(self, settings: frozenset[str]) -> bool:
        return settings.issuperset(self.only_in) and settings.isdisjoint(self.not_in)


@dataclass(frozen=True, eq=False)
class Branch:
    """What hassil is given to match. The other fields are quick checks, which spare it most of its work."""

    expression: Expression
    openings: tuple[str, ...]
    required: Iterable[Iterable[str]]
    """A text must have one word from each of these."""

    def may_be_among(self, words: set[str]) -> bool:
        return not any(map(words.isdisjoint, self.required))


Opened = tuple[tuple[Form, Branch], ...]


@dataclass(frozen=True)
class Index:
    """Forms' branches by what they can begin with."""

    by_word: Mapping[str, Opened]
    by_slot: Mapping[str, Opened]


def _branch_of(expression: Expression) -> Branch:
    openings = tuple(sorted(_openings(expression) - {""}))
    return Branch(expression, openings, tuple(map(tuple, Sentence(expression).get_required_clauses(rules()))))


@cache
def rules() -> dict[str, Sentence]:
    return {name: _parsed(template) for name, template in VOCABULARY["rules"].items()}


@cache
def forms_in(name: str) -> tuple[Form, ...]:
    groups = ((kind, group) for kind, groups in load(name).items() for group in groups)
    return tuple(form for kind, group in groups for form in forms_of(kind, group))


@cache
def grammar() -> tuple[Form, ...]:
    """The forms that may act."""
    return tuple(form for name in _MAY_ACT for form in forms_in(name))


@cache
def scorers_forms() -> tuple[Form, ...]:
    return (*grammar(), *forms_in("guesses"))


@cache
def scorers_forms_for_set_up() -> tuple[Form, ...]:
    """Set-up's replies name many squares, and to try each in every kind of order would use the budget up."""
    return tuple(form for form in scorers_forms() if not _SET_UP.isdisjoint(form.fields.get("kinds", _SET_UP)))


def forms_of(kind: str, group: dict[str, Any]) -> Iterator[Form]:
    settings: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in group.items()}
    phrasings = settings.pop("forms", ())
    fields = {key: settings.pop(key) for key in list(settings) if key not in Form.__dataclass_fields__}
    for template, example in phrasings:
        yield Form(template, example, kind, fields, **settings)


@cache
def index_of(forms: tuple[Form, ...]) -> Index:
    by_word, by_slot = defaultdict(list), defaultdict(list)
    branches = [(form, branch) for form in forms for branch in form.branches]
    # All of a branch's openings share one pair, since there are over a hundred indexes.
    for pair in branches:
        _, branch = pair
        for opening in branch.openings:
            if opening.startswith("{"):
                by_slot[opening[1:]].append(pair)
            else:
                by_word[opening].append(pair)
    return Index(_compact(by_word), _compact(by_slot))


def _compact(lists: Mapping[str, list[tuple[Form, Branch]]]) -> dict[str, Opened]:
    """Many words open the same branches, so they share one tuple."""
    shared: dict[Opened, Opened] = {}
    return {opening: shared.setdefault(tuple(pairs), tuple(pairs)) for opening, pairs in lists.items()}


def _openings(expression: Expression) -> set[str]:
    """The first words of a template, with "{" before a slot, and "" if it can be empty."""
    match expression:
        case TextChunk():
            return {next(iter(expression.text.split()), "")}
        case ListReference():
            return {"{" + expression.list_name}
        case RuleReference():
            return _openings(rules()[expression.rule_name].expression)
        case Alternative():
            return set().union(*map(_openings, expression.items))
    assert isinstance(expression, Group)
    found = {""}
    for item in expression.items:
        if "" in found:
            found = found - {""} | _openings(item)
    return found


def words_in(forms: Iterable[Form]) -> set[str]:
    """Every word that the templates spell out."""
    return {word for form in forms for word in _words_of(form.expression)}


def _words_of(expression: Expression) -> Iterator[str]:
    if isinstance(expression, TextChunk):
        yield from expression.text.split()
    elif isinstance(expression, RuleReference):
        yield from _words_of(rules()[expression.rule_name].expression)
    elif isinstance(expression, Group):
        for item in expression.items:
            yield from _words_of(item)
