"""A game as the network's inputs: each position that it passed through, and each that a gamble could have led to."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.training.games import PlayedGame, replay
from rules import events, orders
from rules.bots.features import standings_of
from rules.bots.inputs import MEASURES, TURN_MEASURES, seen_from, turn_left, waits_of
from rules.bots.outcomes import as_turn_ended, outcomes
from rules.cards import COMMANDS, GAMBITS
from rules.dice_outcomes import faces_after
from rules.engine import Applied
from rules.position import Position

Floats = NDArray[np.float32]
_ASKED = (
    "action",
    "home",
    "place",
    "reroll",
    "choose",
    "advance",
    "infamy",
    "card",
    "discard",
    "relocate",
    "reorganize",
)
NAMES = (
    *MEASURES,
    *(f"cubes left {count}" for count in range(1, 7)),
    *(f"fewest left {count}" for count in range(1, 7)),
    *(f"behind by {count}" for count in range(4)),
    *(f"research {level}" for level in range(6)),
    *(f"dominance {level}" for level in range(1, 7)),
    *(f"players {count}" for count in (2, 3, 4)),
    *(f"waits {wait} of {count}" for count in (2, 3, 4) for wait in (None, *range(count))),
    *(f"market {card}" for card in GAMBITS),
    *(f"holds {card}" for card in COMMANDS),
    "hand",
    "horizon",
    *TURN_MEASURES,
    *(f"actions {count}" for count in range(5)),
    *(f"asked {name}" for name in _ASKED),
    "setting up",
)
COLUMN = {name: column for column, name in enumerate(NAMES)}
_TURN = COLUMN[TURN_MEASURES[0]]


class Samples(NamedTuple):
    inputs: NDArray[np.float16]
    """By position, seat and name. The positions that were played come first, in order."""
    movers: NDArray[np.bool_]
    """By position and seat."""
    ended: NDArray[np.bool_]
    """For each position that was played, whether it is the end of a turn."""
    strayed: NDArray[np.bool_]
    """For each position that was played, whether a stray order followed it."""
    gambles: list[tuple[int, list[tuple[float, int]]]]
    """The position before each, and its outcomes: the share of their chances that is luck, and their row."""
    winner: int


def samples_of(game: PlayedGame) -> Samples | None:
    """None for a game that nobody won. A row below 0 is a win for seat `-1 - row`."""
    steps = list(replay(game))
    last = steps[-1][1].position
    if last.winner is None:
        return None
    played: list[tuple[Position, bool]] = []
    strayed, gambled = [], []
    for number, (position, applied) in enumerate(steps):
        if getattr(position.asking, "combat", None) and position.asking and position.asking.name != "advance":
            continue
        if number in game.strays:
            strayed.append(len(played))
        elif gamble := _gamble(position, [each for _, each in steps[number : number + 8]]):
            gambled.append((len(played), gamble))
        played.append((position, False))
        if position.market and any(isinstance(each, events.TurnBegan) and not each.momentum for each in applied.events):
            played.append((as_turn_ended(position, applied.position.copy()), True))

    rows, gambles = played.copy(), []
    for before, gamble in gambled:
        weighted = []
        for share, position, turn_over in gamble:
            weighted.append((share, -1 - _winning_seat(position) if position.winner else len(rows)))
            rows += [] if position.winner else [(position, turn_over)]
        gambles.append((before, weighted))
    inputs = np.zeros((len(rows), len(last.players), len(NAMES)), np.float16)
    movers = np.array([fill_row(table, *row) for table, row in zip(inputs, rows, strict=True)])
    ended = np.array([turn_over for _, turn_over in played])
    return Samples(inputs, movers, ended, np.isin(np.arange(len(played)), strayed), gambles, _winning_seat(last))


def _gamble(position: Position, following: list[Applied]) -> list[tuple[float, Position, bool]]:
    """Each outcome of the next order, with 1 if it came about, less its odds."""
    order, color = following[0].order, position.turn
    happened = [event for applied in following for event in applied.events]
    if isinstance(order, orders.Attack | orders.Strike):
        ending = next(event for event in happened if isinstance(event, events.CombatEnded))
        if ending.outcome == "dangerous":
            return []
        actual = 0 if ending.outcome == "won" else 1
    elif isinstance(order, orders.Reconfigure | orders.Resourceful) and (faces := faces_after(position, order)):
        actual = faces.index(next(event.number for event in happened if isinstance(event, events.ShipRolled)))
    else:
        return []
    possible = outcomes(position, order, color)
    shares = [((index == actual) - each.odds, each.position, each.turn_over) for index, each in enumerate(possible)]
    return shares if len(shares) > 1 else []


def fill_row(table: NDArray[np.float16], position: Position, turn_over: bool) -> list[bool]:
    seats = list(map(seen_from, standings_of(position), waits_of(position)))
    for row, player, seat in zip(table, position.players, seats, strict=True):
        row[: len(MEASURES)] = seat.measures
        facts = seat.facts.values
        if seat.role == "mover" and not turn_over:
            left = turn_left(position, player, seat.features)
            row[_TURN : _TURN + len(TURN_MEASURES)] = left.measures
            facts = facts | left.facts.values
        for name, value in facts.items():
            row[COLUMN[name]] = value
    return [seat.role == "mover" for seat in seats]


def _winning_seat(position: Position) -> int:
    return [player.color for player in position.players].index(position.winner or "red")
