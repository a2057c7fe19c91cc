import pytest

from rules.notation.reading import GRAMMAR, read_order
from rules.notation.writing import write_order
from rules.refusal import Refusal

TYPED = {
    "move A c3": [
        "MOVE a C3", "  Move\tA   c3 ", "move\u00a0A\u202fc3", "Move A to c3.", "move the ship A to c3", "move A -> c3",
        "move A→c3", "move A – c3", "move A, c3", "1. move A c3", "2) move A c3", "- move A c3", "* move A c3",
        "• move A c3", '"move A c3"', "“Move A c3”", "*move A c3*", "ｍｏｖｅ Ａ ｃ３", "\ufeffmove A\u200b c3",
    ],
    "move b1 c3": ["move b1-c3", "move from b1 to c3", "Move B1—C3"],
    "move A c3 using curious": ["move A c3 with curious", "move A to c3, using Curious"],
    "attack A d4 from d3": ["attack A at d4 from d3", "attack with A from d3 to d4"],
    "attack A d4 using tactical": ["attack A d4 with tactical"],
    "transport A B to c3 drop c4": ["transport A and B to c3, drop at c4", "transport A with B c3 c4"],
    "deploy A b1": ["deploy A at b1", "deploy ship A on b1"],
    "construct e5": ["construct on e5", "Build on the planet e5."],
    "end": ["done", "End turn.", "end my turn", "End!"],
    "retreat": ["stay"],
    "reroll": ["re-roll", "Re roll"],
    "reconfigure A free": ["reconfigure A for free"],
    "place D scrapyard": ["place D in the scrapyard"],
    "warp A B": ["warp A with B", "warp A and B"],
    "modify A 3": ["modify A to 3"],
    "take agile drop cruel": ["Take Agile, drop Cruel", "take agile and drop cruel"],
    "relocate blue e5 h8": ["relocate Blue from e5 to h8"],
    "reorganize A C": ["reorganise A, C", "reorganize ships A and C"],
    "reorganize none": ["Reorganise none"],
}  # fmt: skip


@pytest.mark.parametrize(("typed", "canonical"), [(typed, key) for key in TYPED for typed in TYPED[key]])
def test_an_order_as_people_type_it_reads_as_the_clean_one(typed, canonical):
    assert write_order(read_order(typed)) == canonical


@pytest.mark.parametrize("example", [example for example, _ in GRAMMAR.values()])
def test_the_examples_that_refusals_give_are_canonical(example):
    assert write_order(read_order(example)) == example


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("mvoe A c3", "did you mean move?"),
        ("biuld e5", "did you mean build?"),
        ("take agil", "did you mean agile?"),
        ("move A c3 using curios", "did you mean curious?"),
        ("attack A d4 form d3", "did you mean from?"),
        ("reconfigure A fre", "did you mean free?"),
        ("relocate bleu e5 h8", "did you mean blue?"),
        ("hello", 'orders are like "move A c3"'),
        ("to", '"to" is not an order'),
        ("move F c3", '"f" is not a ship\'s letter or square'),
        ("move A c25", '"c25" is not a square'),
        ("choose 7", '"7" is not a number from 1 to 6'),
        ("research twice", '"twice" does not belong in this order'),
        ("attack A d4 using curious", '"curious" is not tactical'),
        ("research and end", '"end" begins another order; put a new line or ";" before it'),
        ("move A c3, move B c4", '"move" begins another order'),
        ("use cerebral", 'Cerebral needs no "use"; write it like "cerebral"'),
        ("use tactical", 'write it like "move A c3 using tactical"'),
        ("use agile", '"agile" is not dangerous, cruel, relentless or scrappy'),
        ("Take care,", '"care" is not a card'),
        ("reorganize", "a ship's letter is missing"),
    ],
)
def test_a_near_miss_is_explained_and_never_guessed_at(typed, cause):
    with pytest.raises(Refusal) as refusal:
        read_order(typed)
    assert cause in refusal.value.cause


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Roll A", "did you mean reconfigure A?"),
        ("Reroll ship b", "did you mean reconfigure B?"),
        ("re-roll C", "did you mean reconfigure C?"),
        ("Research. End.", 'put a new line or ";" between orders'),
        ("Resign", "a resignation is sent on its own"),
        ("move rA e1", 'write your own ship as "A"'),
        ("move \u0410 e1", "Cyrillic letter"),
        ("move A \u04351", "Cyrillic letter"),
        ("\u0435nd", "Cyrillic letter"),
        ("warp A \u0392", "Greek letter"),
    ],
)
def test_a_common_mistake_is_refused_with_its_cure(typed, advice):
    with pytest.raises(Refusal) as refused:
        read_order(typed)
    assert advice in refused.value.cause
