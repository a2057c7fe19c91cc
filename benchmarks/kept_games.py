"""Games that one benchmark has played, kept in a file so that others need not play their own."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, json

from rules.events import TurnBegan
from rules.names import Color
from rules.position import Position
from rules.review.turns import Played, replayed
from rules.table import Step, Table


class KeptGame(Struct, frozen=True):
    start: Position
    steps: list[Step]
    coached: Color | None = None

    @classmethod
    def of(cls, table: Table, coached: Color | None = None) -> "KeptGame":
        first, *rest = table.moments
        return cls(first.position, [moment.step for moment in rest], coached)

    def played(self) -> list[Played]:
        return replayed(self.start, self.steps)

    def turns(self) -> Iterator[list[Played]]:
        """The set-up comes first."""
        turn: list[Played] = []
        for each in self.played():
            turn.append(each)
            if each.after.winner or any(isinstance(event, TurnBegan) for event in each.step.events):
                yield turn
                turn = []


def keep(path: Path, game: KeptGame) -> None:
    with path.open("ab") as file:
        file.write(json.encode(game) + b"\n")


def kept(path: Path) -> list[KeptGame]:
    return json.Decoder(KeptGame).decode_lines(path.read_bytes())
