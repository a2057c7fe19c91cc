"""The model-labelled replies in `benchmarks/replies`. Whatever the reader's score, it must do nothing unordered."""

import random
import re
from dataclasses import replace

import pytest

from benchmarks.replies.cases import FOLDER, read_set
from benchmarks.replies.outcomes import outcome_of, scene_of
from games.reader import read, scorer
from rules.notation.scripts import read_script
from rules.submission import MOST_ORDERS

PARTS = 4
ROUNDS = 150


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("name", sorted(file.parent.name for file in FOLDER.glob("*/replies.jsonl")))
def test_no_reply_is_played_wrongly_and_no_chat_is_acted_on(name, part, monkeypatch):
    # The scorer's guesses are never played, and would take most of the time.
    monkeypatch.setattr(scorer, "guess", lambda *_: [])
    outcomes = [
        (outcome_of(turn, reply, read(reply.text, scene_of(turn))), reply.text)
        for turn, reply in read_set(name)[part::PARTS]
    ]
    assert [each for each in outcomes if each[0] in ("played wrongly", "chat acted on")] == []
    assert sum(outcome == "played" for outcome, _ in outcomes) > len(outcomes) / 5


def test_any_mixture_of_their_clauses_is_read_into_sound_notation():
    chance, replies = random.Random(5), read_set("tuning")
    conditional = [reply.text for _, reply in replies if reply.style in ("conditional", "contrast")]
    for _ in range(ROUNDS):
        turn, reply = chance.choice(replies)
        clauses = re.split(r"(?<=[.,;]) ", f"{reply.text}. {chance.choice(conditional)}")
        text = " ".join(clause for clause in clauses if chance.random() < 0.8)
        scene = scene_of(turn)
        if turn.choices and chance.random() < 0.3:
            scene = replace(scene, is_asked=True, yes_means=turn.choices[0].split("\n")[0], held_orders=1)
            text = f"Yes. {chance.choice(clauses)} {chance.choice(clauses)}"
        for script in read(text, scene).orders:
            assert read_script(script, MOST_ORDERS).fault is None, (turn.id, text, script)
