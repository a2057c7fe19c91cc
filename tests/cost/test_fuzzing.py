from random import Random

import pytest

from tests.cost.fuzzing import PARSERS


@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_reads_or_refuses_anything(name):
    parser, random, crashes = PARSERS[name], Random(name), {}
    pumped = [head + middle * 50 + tail for head, middle, tail in parser.pumps(random, 200)]
    for text in [*(parser.mutant(random) for _ in range(800)), *pumped]:
        try:
            parser(text)
        except Exception as error:
            crashes.setdefault(repr(error)[:80], text)
    assert crashes == {}
