"""The grammar as a whole: its examples, its lack of double meanings, and its refusal of words that it does not know."""

import random
import re
from functools import cache, partial

import pytest

from games.reader import Scene, clause_effects, read
from games.reader.clauses import clauses_in
from games.reader.drafts import first_draft
from games.reader.forms import forms_in, grammar, index_of
from games.reader.phrase_chart import Chart, known_words
from games.reader.search import search
from games.reader.step_budget import Budget
from games.reader.words import read_words
from tests.games.reader.scenes import CHOICES, SCENES, after, cases, scene_at
from tests.games.reader.wordings import WORDINGS

NAMES = {"red": "Ann", "blue": "Bob"}
TITLES = dict(zip(CHOICES, ("Place a cube on e2", "Attack (72% to win)", "Research"), strict=True))
TITLES[f"{CHOICES[0]}\ntake agile"] = "Take a card"
EVERY_FORM = [*grammar(), *forms_in("slots"), *forms_in("guesses"), *forms_in("offers")]


def scenes_for(form):
    settings = frozenset(form.only_in or ["game"]) - frozenset(form.not_in)
    # Some forms name a choice by its free roll, or a card by its place in the list that a spent turn shows.
    choices = (*TITLES, "reconfigure C free")
    spent = after(SCENES["action"], "move B e3; construct e2")
    return Scene(spent, names=NAMES, choices=choices, settings=settings, players_among={"Bob"}.intersection)


@pytest.mark.parametrize("form", EVERY_FORM, ids=lambda form: form.example)
def test_every_form_is_hit_by_its_example(form):
    text = read_words(form.example)
    chart, index = Chart(text, scenes_for(form), Budget(), TITLES), index_of((form,))
    assert any(chart.phrases(index, at) for at in range(len(text.words)))


@cache
def scene_of(name):
    return scene_at(name, choices=CHOICES if name == "action" else ())


def meanings_of(example, scene):
    text, budget = read_words(example), Budget()
    clauses = clauses_in(Chart(text, scene, budget), grammar())
    found = search(
        first_draft(scene, budget), clauses, len(text.words), budget, partial(clause_effects.take, text=text)
    )
    return [draft.meaning for draft in found.drafts if draft.cost == 0]


@pytest.mark.parametrize("name", SCENES)
def test_no_example_has_two_meanings_at_any_kind_of_decision(name):
    meanings = {form.example: meanings_of(form.example, scene_of(name)) for form in (*grammar(), *forms_in("slots"))}
    assert {example: each for example, each in meanings.items() if len(each) > 1} == {}
    assert sum(map(bool, meanings.values())) > 100


def test_no_example_has_two_meanings_in_reply_to_an_invitation():
    scene = Scene(settings=frozenset({"invitation"}))
    examples = [form.example for form in grammar()] + ["I'd like to join", "I'd love to", "I will join"]
    assert [example for example in examples if len(meanings_of(example, scene)) > 1] == []


def test_a_sentence_that_two_forms_read_differently_is_asked_about():
    scene = scene_at("choose", choices=("choose 1", "choose 5"))
    assert len(meanings_of("I'll take 2", scene)) == 2
    assert not read("I'll take 2", scene).is_exact


EXACT = [
    (name, text.replace(" / ", "\n"))
    for name, table in WORDINGS.items()
    for text, arrow, _ in cases(table)
    if arrow == "=>"
] + [("action", text) for text in ("resign", "vacation 3 days", "yes", "Option 2", "research\nend", "help", "stop")]
FRAMES = ["{}", "Hi Bob,\n{}", "{}\nThanks,\nAnn", "Hello\n\n{}\n\nBest wishes\nSent from my iPhone"]
REAL_WORDS = ["kidding", "supposedly", "Jokingly", "peut-être", "nicht", "不", "🤔", "7x7", "Zed", "TODO"]


def test_no_unknown_word_anywhere_leaves_a_text_exact():
    chance = random.Random(23)
    for _ in range(400):
        name, orders = chance.choice(EXACT)
        text, scene = chance.choice(FRAMES).format(orders), scene_of(name)
        gibberish = "".join(chance.choices("abcdeimnorstuz", k=chance.randint(4, 8)))
        word = chance.choice([gibberish, gibberish.title(), chance.choice(REAL_WORDS)])
        assert word.lower() not in known_words()
        at = chance.choice([0, len(text), *(gap.start() for gap in re.finditer(r"\s", text))])
        before, after = chance.choice([(" ", " "), (", ", ", "), ("\n", "\n"), (" (", ") "), (". ", ". ")])
        changed = f"{text[:at]}{before}{word}{after}{text[at:]}"
        assert not read(changed, scene).is_exact, changed
