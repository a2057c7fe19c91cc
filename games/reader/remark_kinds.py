"""What kind of remark a sentence is, when it stands beside orders or a yes.

`python -m benchmarks.remarks.train` writes the weights.
"""

from typing import NamedTuple

from games.reader.context import Scene
from games.reader.forms import FOLDER
from games.reader.slots import players_in
from games.reader.text_model import TextModel
from games.reader.words import read_words


class Chances(NamedTuple):
    """They add up to one."""

    chat: float
    """It is for the other players."""
    aside: float
    """It is said to the server or to oneself, and leaves the orders as they are."""
    doubt: float
    """It takes the orders back, delays them, changes them or hangs them on something."""
    private: float
    """It is a plan or a confidence, which the others must not read."""
    signature: float

    @property
    def harmless(self) -> float:
        return self.chat + self.aside


KINDS = Chances._fields
MODEL = TextModel(FOLDER / "remark_weights.tsv", usual=KINDS)


def chances_of(sentence: str, scene: Scene) -> Chances:
    return Chances(**dict(MODEL.labels_of(read_words(sentence), players_in(scene.names).values)))
