"""The examples of the rules and notation pages are true."""

import json
import re
from pathlib import Path

from rules.cards import COMMANDS, COPIES, GAMBITS
from rules.notation.reading import GRAMMAR, read_order
from rules.notation.writing import write_order
from tests.rules.support import ask, script, written

DOCS = Path(__file__).parents[2] / "docs"
RULES, NOTATION = ((DOCS / name).read_text(encoding="utf-8") for name in ("rules.md", "notation.md"))


def section(page, heading):
    return page.partition(f"# {heading}")[2].partition("\n#")[0]


def blocks(language):
    return [text for kind, text in re.findall(r"```(\w*)\n(.*?)```", NOTATION, re.DOTALL) if kind == language]


def test_the_rules_list_every_card_with_its_copies():
    gambits = re.findall(r"^\| (\w+) \| (\d) \|", section(RULES, "Gambits"), re.MULTILINE)
    commands = re.findall(r"^\| (\w+) \|", section(RULES, "Command cards"), re.MULTILINE)[1:]
    assert gambits == [(card.title(), str(COPIES[card])) for card in GAMBITS]
    assert commands == [card.title() for card in COMMANDS]


def test_the_rules_first_turn_earns_a_card():
    start = written(map="7 8/7 7", red={"ships": "A3@d2 B5@c1"}, blue={"cubes": "e5"})
    orders = [
        code
        for code in re.findall("`([^`\n]+)`", section(RULES, "The game in brief"))
        if code[0:3] in ("mov", "con", "end")
    ]
    answer = ask(position=start, orders=";".join(orders))
    assert (len(answer["played"]), answer["waiting"]["decision"]) == (3, "card")


def test_the_table_of_orders_is_canonical_and_complete():
    cells = re.findall(r"^\| `[^|]+\|(.*)", section(NOTATION.partition("\n")[2], "Orders"), re.MULTILINE)
    examples = re.findall("`([^`]+)`", " ".join(cell.partition("· a `move`")[0] for cell in cells))
    assert [write_order(read_order(example)) for example in examples] == examples
    assert {example.split()[0] for example in examples} == GRAMMAR.keys() - {"undo"}


def test_everything_that_the_page_says_may_be_typed_can_be_read():
    cells = re.findall(r"\| (`[^|]+) \|$", section(NOTATION, "What people may type"), re.MULTILINE)
    examples = re.findall("`([^`]+)`", " ".join(cells)) + blocks("")
    assert len(examples) > 10
    assert [script(example).fault for example in examples] == [None] * len(examples)


def test_the_pages_position_and_analysis_request_work():
    assert ask(position=json.loads(blocks("json")[0]))["error"] is None
    [session] = blocks("console")
    answer = ask(**json.loads(session.split("'")[1]))
    assert [answer["waiting"], answer["legal"]] == [json.loads(line) for line in session.splitlines()[-2:]]
