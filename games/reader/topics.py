"""What a question or a wish is about.

`python -m benchmarks.questions.train` writes the weights, and `benchmarks/questions/topics.md` explains the topics.
"""

from collections.abc import Collection

from games.reader.forms import FOLDER
from games.reader.text_model import Label, TextModel
from games.reader.words import Text

# These are what the model calls words that ask the server nothing.
NO_INQUIRY = frozenset({"orders", "chat", "doubt", "private", "not_needed", "signature", "spam"})
MODEL = TextModel(FOLDER / "topic_weights.tsv", usual=NO_INQUIRY)


def topics_of(text: Text, players: Collection[str] = (), unlikely: Collection[str] = ()) -> list[Label]:
    return MODEL.labels_of(text, players, unlikely)
