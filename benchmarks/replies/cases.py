"""The sets of replies, and the turns that they answer. Each set is a folder with one file of each."""

from pathlib import Path

import msgspec
from msgspec import Struct

from rules.names import Color
from rules.position import Position

FOLDER = Path(__file__).parent


class Turn(Struct, frozen=True):
    """What one turn mail stood for."""

    id: str
    position: Position
    names: dict[Color, str]
    choices: list[str]
    """The orders of the coach's numbered choices, if the mail had any."""
    titles: dict[str, str]
    """What each choice was called, in the order in which they were listed."""


class Reply(Struct, frozen=True, forbid_unknown_fields=True):
    turn: str
    style: str
    text: str
    means: str | None
    """The orders in the notation, or null if the reply gives none."""


def read_turns(file: Path) -> dict[str, Turn]:
    return {turn.id: turn for turn in msgspec.json.Decoder(Turn).decode_lines(file.read_bytes())}


def read_replies(file: Path) -> list[Reply]:
    return msgspec.json.Decoder(Reply).decode_lines(file.read_bytes())


def read_set(name: str) -> list[tuple[Turn, Reply]]:
    turns = read_turns(FOLDER / name / "turns.jsonl")
    return [(turns[reply.turn], reply) for reply in read_replies(FOLDER / name / "replies.jsonl")]
