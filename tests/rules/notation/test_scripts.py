from random import Random

import msgspec
import pytest

from rules import orders
from rules.instructions import Conditional, Instruction, Lost, Otherwise, ShipIs, Won
from rules.notation.reading import GRAMMAR
from rules.notation.scripts import read_script, script_of
from tests.rules.support import script


def test_orders_are_split_by_new_lines_and_semicolons_and_kept_as_typed():
    read = script("1. Research;; research ；Done.\r\n\r\n-\u2028end")
    assert read.fault is None
    assert [line.text for line in read.lines] == ["1. Research", "research", "Done.", "end"]


def test_a_condition_governs_the_rest_of_its_line():
    read = script("attack A d4; If won: advance; construct e5\nend")
    assert [(line.condition, len(line.orders)) for line in read.lines] == [(None, 1), (Won(), 2), (None, 1)]


@pytest.mark.parametrize(
    ("heading", "condition"),
    [
        ("if won:", Won()),
        ("- If I win :", Won()),
        ("IF LOST：", Lost()),
        ("if A is 3 or 5:", ShipIs("A", (3, 5))),
        ("if ship a is a 3, 5 or 3:", ShipIs("A", (3, 5))),
        ("if B = 1/2:", ShipIs("B", (1, 2))),
        ("if A is 3-5:", ShipIs("A", (3, 4, 5))),
        ("if A is 3 – 5:", ShipIs("A", (3, 4, 5))),
        ("if A is 1 to 3 or 6:", ShipIs("A", (1, 2, 3, 6))),
        ("if won: end\nElse:", Otherwise()),
    ],
)
def test_a_condition_reads_as_people_type_it_and_survives_printing(heading, condition):
    lines = script(f"{heading} end").lines
    assert lines[-1].condition == condition
    assert script("\n".join(line.text for line in lines)).lines == lines


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("if won, advance", "a condition ends with a colon"),
        ("if won:\nadvance", "put the orders on the same line"),
        ("if wno: advance", "did you mean won?"),
        ("if A is not 3: end", "that is not a condition"),
        ("if A >= 3: end", "that is not a condition"),
        ("if A is 7: end", "that is not a condition"),
        ("if won: advance; if lost: end", "put each on a line of its own"),
        ("otherwise: end", 'must come straight after a line that begins with "if"'),
        ("if won: end\notherwise: end\notherwise: end", "must come straight after"),
        ("if lost: undo", "undo cannot depend on a condition"),
    ],
)
def test_a_bad_condition_is_explained(text, cause):
    fault = script(text).fault
    assert fault.code == "malformed_condition"
    assert cause in fault.message


def test_reading_stops_at_the_first_unreadable_order_and_keeps_the_rest():
    read = script("research\nif lost: mvoe A c3\nend")
    assert (len(read.lines), read.fault.order, read.unread) == (1, "mvoe A c3", ("if lost: mvoe A c3", "end"))


@pytest.mark.parametrize("separator", [";", "；", "\n", "\r", "\u2028", "\x0b", "\x85"])
def test_the_limit_counts_orders_however_they_are_split(separator):
    assert read_script(f"end{separator}" * 3, 3).fault is None
    assert read_script(f"end{separator}" * 4, 3).fault.code == "too_many_orders"


def test_a_huge_order_gets_a_short_refusal():
    assert len(script("x" * 100_000).fault.message) < 400


def test_the_typed_form_reads_as_the_text_does():
    typed = [
        {"type": "reconfigure", "ship": "A"},
        {"type": "if", "condition": {"type": "ship_is", "ship": "A", "numbers": [3, 5]}, "then": [{"type": "end"}]},
        {"type": "if", "condition": {"type": "otherwise"}, "then": [{"type": "research"}, {"type": "end"}]},
        {"type": "undo"},
    ]
    text = "reconfigure A\nif A is 3 or 5: end\notherwise: research; end\nundo"
    assert script_of(msgspec.convert(typed, list[Instruction]), 5) == script(text)
    assert script_of(msgspec.convert(typed, list[Instruction]), 4).fault.code == "too_many_orders"


def test_a_typed_fault_keeps_the_rest_too():
    read = script_of([orders.Research(), Conditional(Otherwise(), (orders.End(),)), orders.End()], 9)
    assert (read.fault.code, read.unread) == ("malformed_condition", ("otherwise: end", "end"))


def test_any_jumble_of_words_is_read_or_refused():
    random = Random(1)
    odd = ["A", "b", "c3", "3", "from", "using", "drop", "none", "if", "is", "won", "else", ":", ";", "\n", "-", "\0"]
    reads = [
        script(" ".join([random.choice(list(GRAMMAR)), *random.choices(odd, k=random.randint(0, 5))]))
        for _ in range(2000)
    ]
    assert all(read.lines or read.fault.message for read in reads)
    assert {read.fault is None for read in reads} == {True, False}
