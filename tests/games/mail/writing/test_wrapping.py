import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

from games.mail.writing.text import WIDTH, _wrapped


def texts(longest_word):
    return st.lists(st.integers(1, longest_word).map(lambda length: "x" * length), max_size=20).map(" ".join)


@settings(derandomize=True, deadline=None)
@given(texts(WIDTH - 4))
def test_lines_break_where_textwrap_breaks_them(text):
    assert _wrapped(text, "  ", "    ") == textwrap.wrap(text, WIDTH, initial_indent="  ", subsequent_indent="    ")


@settings(derandomize=True, deadline=None)
@given(texts(3 * WIDTH))
def test_a_word_that_is_longer_than_a_line_is_broken_and_loses_nothing(text):
    lines = _wrapped(text, "", "  ")
    assert all(len(line) <= WIDTH for line in lines)
    assert "".join(lines).count("x") == text.count("x")
