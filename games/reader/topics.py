"""What a question or a wish is about.

`python -m benchmarks.questions.train` writes the weights, and `benchmarks/questions/topics.md` explains the topics.
"""

from collections.abc import Collection
from typing import NamedTuple

from games.reader.forms import FOLDER
from games.reader.text_model import Label, TextModel
from games.reader.words import Text

# These are what the model calls words that ask the server nothing.
NO_INQUIRY = frozenset({"orders", "chat", "doubt", "private", "not_needed", "signature", "spam"})
MODEL = TextModel(FOLDER / "topic_weights.tsv", usual=NO_INQUIRY)
# The model has neither. They stand first among an inquiry's topics when the likeliest one lacks proof.
A_GUESS = "guess"
NOT_UNDERSTOOD = "not_understood"
# A wrong answer on one of these would alarm, or lead to harm.
DRASTIC = frozenset({"resign", "abandon", "claim", "delete_account", "not_me", "stop_mail", "no_invitations", "block"})
# Few ask about these in the middle of a game.
_FAR_FROM_PLAY = frozenset({
    "alliances", "auto_reply", "change_address", "competitions", "edition", "game_mail", "host", "less_mail",
    "mail_time", "missing_mail", "more_mail", "mute", "notices", "own_data", "own_map", "plan_link", "privacy",
    "ratings", "record", "revoke", "shared_address", "stop_link", "substitute", "threads", "two_addresses", "watching",
})  # fmt: skip


class Bar(NamedTuple):
    """The chances that a topic needs."""

    to_be_guessed: float
    to_be_told: float
    to_be_guessed_alone: float
    """When the question is the whole mail, a wrong guess crowds out nothing, and no guess is no answer at all."""


# On held-out examples, a chance below 0.3 is right one time in four, up to 0.5 one in two, and up to 0.8 two in three.
_USUAL = Bar(0.3, 0.5, 0.2)
_HIGH = Bar(0.7, 0.8, 0.3)
_HIGHEST = Bar(0.8, 0.8, 0.5)


def bar_for(topic: str, *, is_in_a_game: bool) -> Bar:
    if not is_in_a_game:
        return _USUAL
    if topic in DRASTIC:
        return _HIGHEST
    return _HIGH if topic in _FAR_FROM_PLAY else _USUAL


def topics_of(text: Text, players: Collection[str] = (), unlikely: Collection[str] = ()) -> list[Label]:
    return MODEL.labels_of(text, players, unlikely)
