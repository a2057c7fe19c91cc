"""Train the weights of `games.reader.paraphrases`."""

from collections.abc import Iterator

from benchmarks.replies.cases import FOLDER, Reply, read_set
from benchmarks.text_models import Example, examples_in, train
from games.reader.forms import grammar
from games.reader.paraphrases import MODEL, NOTHING, stretches_of
from games.reader.words import read_words
from rules.cards import EFFECTS

QUESTIONS = FOLDER.parent / "questions/training"
_MAY_GIVE_ORDERS = ("orders", "doubt")
_ONE_QUESTION_IN = 8
# No plain phrase stands for these orders, so the model must leave them to the forms.
_OTHER_ORDERS = {
    "move",
    "attack",
    "strike",
    "construct",
    "reconfigure",
    "deploy",
    "transport",
    "warp",
    "modify",
    "choose",
}


def examples() -> Iterator[Example]:
    for file in sorted((FOLDER / "paraphrases").glob("*.txt")):
        yield from examples_in(file)
    for card, effect in EFFECTS.items():
        yield Example(f"take {card}", effect)
    for form in grammar():
        if form.type == "wish" and form.fields["kinds"][0] in _OTHER_ORDERS:
            yield Example(NOTHING, form.example)
    for file in sorted(QUESTIONS.glob("*.txt")):
        asked = [each.text for each in examples_in(file) if each.label not in _MAY_GIVE_ORDERS]
        yield from (Example(NOTHING, text) for text in asked[::_ONE_QUESTION_IN])
    for _, reply in read_set("tuning"):
        if _has_no_paraphrase(reply):
            text = read_words(reply.text)
            stretches = stretches_of([word.text for word in text.words])
            yield from (Example(NOTHING, text.typed(each.start, each.stop)) for each in stretches)


def _has_no_paraphrase(reply: Reply) -> bool:
    if reply.means is None:
        return reply.style != "musing"
    first_words = {line.split()[0] for line in reply.means.splitlines()}
    is_simple = reply.style not in ("conditional", "contrast")
    return is_simple and first_words <= {"#2", "#3", "home", "infamy", "construct", "choose", "relocate"}


if __name__ == "__main__":
    train(MODEL, list(examples()))
