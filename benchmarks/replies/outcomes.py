"""What became of a reply, beside what its label says."""

from typing import Literal

from benchmarks.replies.cases import Reply, Turn
from benchmarks.replies.labels import label_of, means_the_same
from games.reader import Reading, Scene

Outcome = Literal["played", "first choice", "missed", "played wrongly", "chat left", "chat offered", "chat acted on"]


def scene_of(turn: Turn) -> Scene:
    assert turn.position.waiting
    color = turn.position.waiting.player
    return Scene(turn.position, color, names=turn.names, choices=turn.choices, titles=lambda: turn.titles)


def outcome_of(turn: Turn, reply: Reply, reading: Reading) -> Outcome:
    """Orders that are played only in part count as played wrongly."""
    is_played = reading.is_exact and bool(reading.orders) and not (reading.refusal or reading.cheaper)
    if reply.means is None:
        is_done = reading.is_exact and reading.command is not None and not reading.command.only_shows
        if is_played or is_done:
            return "chat acted on"
        return "chat offered" if reading.orders and not reading.refusal else "chat left"
    is_offered = bool(reading.orders) and not reading.refusal
    is_right = is_offered and means_the_same(turn.position, reading.orders[0], label_of(turn, reply))
    if is_played:
        return "played" if is_right else "played wrongly"
    return "first choice" if is_right else "missed"
