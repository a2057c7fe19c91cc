"""What has happened since a version of a game: in brief for a turn mail, and in full for `history`."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from games import words
from games.models import Game
from games.services.gameplay import history
from rules.events import Event
from rules.names import Color
from rules.table import Step

MOST_WORDS = 70


class Spell(NamedTuple):
    """Steps that were all played under the same names."""

    steps: list[Step]
    names: words.Names

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]


def spells_of(game: Game, log: history.RecentLog) -> Iterator[Spell]:
    """The steps that stand. A substitute is not credited with earlier moves, nor a player with the autopilot's."""
    names_at, steps = game.names_by_version(), log.steps
    tellers = [
        (names_at(entry.number), entry.player or None if entry.source == "autopilot" else None)
        for entry in log.entries
        for _ in entry.steps
    ]
    for (names, autopilot), places in groupby(words.not_undone(steps), key=tellers.__getitem__):
        stood_in = {autopilot: f"The autopilot for {names[autopilot]}"} if autopilot else {}
        yield Spell([steps[place] for place in places], names | stood_in)


def _recap(spells: list[Spell], reader: Color, name: str, *, terse: bool) -> list[str]:
    """The reader is "you" only where they held the seat in person."""
    return [
        sentence
        for each in spells
        for sentence in words.recap(
            each.events, each.names, reader if each.names[reader] == name else None, terse=terse
        )
    ]


def in_brief(game: Game, reader: Color, after: int) -> tuple[list[str], list[Event]]:
    """The latest few sentences, and the events to mark on the board."""
    log = history.recent_log(game, after)
    spells = list(spells_of(game, log))
    in_full = told = _recap(spells, reader, game.names[reader], terse=False)
    if len(" ".join(told).split()) > MOST_WORDS:
        told = _recap(spells, reader, game.names[reader], terse=True)
    shown, room = list[str](), MOST_WORDS
    for sentence in reversed(told):
        said = sentence.split()
        if len(said) > room:
            shown = shown or [" ".join([*said[:MOST_WORDS], "…"])]
            break
        shown, room = [sentence, *shown], room - len(said)
    if shown != in_full or not log.is_whole:
        shown = [*shown, '(Reply "history" for every move.)']
    marked = [event for spell in spells for event in spell.events]
    return shown, marked or [
        event for step in history.recent_log(game, game.version - 1).steps for event in step.events
    ]
