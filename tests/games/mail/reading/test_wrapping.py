import random
import textwrap

import pytest

from rules.notation.scripts import read_script

PLAIN = [
    "advance",
    "research",
    "end turn",
    "move A to c3 using tactical",
    "attack B d4 from d3",
    "reconfigure A free",
    "take agile drop cruel",
    "reorganize A B C",
    "transport A B to c3 drop c4",
    "construct on e5",
]
OPENINGS = ["", "if won: ", "research; if A is 3 or 5: ", "if lost: "]
LONG = "if won: advance; construct e5; move B c3 using tactical; reconfigure A;"
CHAT = "I have a feeling that this game of ours is about to come to a very sudden"


def meaning(text):
    script = read_script(text, 200)
    return script.fault or [(line.condition, [each.order for each in line.orders]) for line in script.lines]


def wrap(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


@pytest.mark.parametrize("width", [60, 65, 70, 72, 76, 78])
def test_wrapping_never_changes_what_orders_mean(read, width):
    chance = random.Random(width)
    for _ in range(60):
        lines = [chance.choice(OPENINGS) + "; ".join(chance.choices(PLAIN, k=chance.randint(1, 9))) for _ in range(3)]
        text = "\n".join(lines)
        assert meaning(read(f"Hi,\n{wrap(text, width)}\nThanks\nAda").orders) == meaning(text)


@pytest.mark.parametrize(
    "text", [f"research;\n{LONG}\nend", f"{LONG}\n\nend", f"{CHAT}\nend.", f"say {CHAT}\nresearch"]
)
def test_a_break_that_could_be_either_is_refused_with_the_reason(read, text):
    reply = read(text)
    assert read_script(reply.orders, 200).fault
    assert "broken a long line" in reply.notes[0]


def test_the_html_part_shows_where_lines_really_end(read):
    assert read(f"{CHAT}\nend.", f"<p>{CHAT} end.</p>").orders == ""
    assert read(f"{CHAT}\nend.", f"<p>{CHAT}<br>end.</p>").orders == "end."


def test_an_order_may_follow_a_finished_sentence(read):
    assert read(f"{CHAT}.\nresearch").orders == "research"


def test_the_last_word_of_a_sentence_is_not_a_command(read):
    assert read(f"{CHAT}\nstop.").command is None


def test_wrapped_table_talk_is_whole(read):
    talk = f"{CHAT} halt; {CHAT}!"
    reply = read(wrap(f"research\nsay {talk}\nend", 72))
    assert (reply.orders, reply.said) == ("research\nend", [talk])


def test_a_wrapped_invitation_keeps_every_address(read):
    argument = "gamma-sector with someone.long@example.org, another.one@example.org and third@example.org"
    assert read(wrap(f"new {argument}\nThanks", 72)).command.argument == argument


def test_the_html_part_mends_a_conditional_line_and_leaves_short_lines_alone(read):
    assert read(f"research;\n{LONG}\nend", f"research;<br>{LONG} end").orders == f"research;\n{LONG} end"
    assert read("research\nend", "<p>research\nend</p>").orders == "research\nend"
