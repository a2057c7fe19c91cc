"""Train the weights of `games.reader.topics`."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.replies.cases import read_set
from benchmarks.text_models import Example, examples_in, train
from games.answers import manual
from games.reader import topics

# The collected replies that give no order. Their questions have no topic, and are left out.
_TOPIC_OF_STYLE = {"chat": "chat", "musing": "doubt"}
# The files of replies were written to real turn mails, and the others to the list of topics.
_WORTH_OF_A_REPLY = 3


def examples() -> Iterator[Example]:
    for file in sorted(Path(__file__).with_name("training").glob("*.txt")):
        yield from examples_in(file, _WORTH_OF_A_REPLY if file.name.startswith("replies_") else 1)
    headings = {told.heading: topic for topic, told in reversed(manual.entries().items())}
    yield from (Example(topic, heading) for heading, topic in headings.items())
    for _, reply in read_set("tuning"):
        if topic := "orders" if reply.means else _TOPIC_OF_STYLE.get(reply.style, ""):
            yield Example(topic, reply.text)


if __name__ == "__main__":
    train(topics.MODEL, list(examples()))
