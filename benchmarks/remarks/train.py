"""Train the weights of `games.reader.remark_kinds`."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.text_models import Example, examples_in, train
from games.reader import remark_kinds

_OWN = Path(__file__).with_name("training")
_OF_QUESTIONS = Path(__file__).parents[1] / "questions" / "training"
# The questions' examples do not tell an aside from chat, and have fewer indirect doubts.
_WORTH_OF_OUR_OWN = 2


def examples() -> Iterator[Example]:
    for file in sorted(_OWN.glob("*.txt")):
        yield from examples_in(file, _WORTH_OF_OUR_OWN)
    for file in sorted(_OF_QUESTIONS.glob("*.txt")):
        yield from (each for each in examples_in(file) if each.label in remark_kinds.KINDS)


if __name__ == "__main__":
    train(remark_kinds.MODEL, list(examples()))
