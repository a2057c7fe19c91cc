"""How model-written wordings are read. `scenes.py` explains the tables."""

import pytest

from tests.games.reader.scenes import CHOICES, FIRST, SECOND, cases, check, scene_at
from tests.games.reader.wordings import WORDINGS

PICKS = f"""
    1 => {FIRST}
    #2 => {SECOND}
    I'll go with 2 => {SECOND}
    option 1 please => {FIRST}
    Number two, thanks! => {SECOND}
    Let's do the first one. => {FIRST}
    I think I'll take the second option => {SECOND}
    Option 1 sounds good => {FIRST}
    Play turn 2 => {SECOND}
    The last one => research
    The coach's choice, please => {FIRST}
    Let's place a cube on e2 !> construct e2
    Sounds good ~>
    Option 2: Attack (72% to win) ?> {SECOND}
    1 it is! => {FIRST}
    Yes, 1 => {FIRST}
    Option 1: move B to e3, build and end => {FIRST}
    2 - attack the frigate => {SECOND}
    Option 1, then take Agile => {FIRST} / take agile
    1, the one that wins me a planet ?> {FIRST}
    Option 2 looks risky, so 1 ?> {FIRST}
    1? ?> {FIRST}
    1 or 2 ~>
    Not 2 ~>
    No one ~>
    swap A+C, B+1, research ?> warp A C / research
    Option 2, research instead ~>
    Option 1, but move C to b3 as well ~>
    move the 4 to e3 => move B e3
    Move A (3) to d3 => move A d3
    1. research / 2. end => research / end
    7 ~>"""


@pytest.mark.parametrize(
    ("decision", "text", "arrow", "expected"),
    [(decision, *case) for decision, table in WORDINGS.items() for case in cases(table)],
)
def test_a_wording_is_exact_only_when_it_has_one_meaning(decision, text, arrow, expected):
    check(scene_at(decision), text, arrow, expected)


@pytest.mark.parametrize(("text", "arrow", "expected"), cases(PICKS))
def test_a_numbered_choice_can_be_picked_in_words(text, arrow, expected):
    check(scene_at("action", choices=CHOICES), text, arrow, expected)
