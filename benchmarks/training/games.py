"""Games for the network to learn from. A seed and a network give the same game every time."""

from collections.abc import Iterator
from random import Random
from typing import cast

from msgspec import Struct

from rules.bots import search_share
from rules.bots.candidates import candidates
from rules.bots.collector import without_collector
from rules.bots.network import Network, Weights
from rules.bots.quick_search import QuickSearch
from rules.bots.reflexes import reflex
from rules.bots.search import Node, best_line
from rules.cards import COMMANDS
from rules.chance import RandomChance
from rules.decisions import Decision
from rules.engine import Applied, apply, new_game
from rules.maps import MAPS
from rules.notation.reading import read_order
from rules.notation.writing import write_order
from rules.orders import Order
from rules.position import Position

_MOST_ORDERS_A_SEAT = 250
# Many games of a short search teach more than a few of the marshal's own.
_POSITIONS = 200
_STRAYS = 0.03


class _Pupil(QuickSearch):
    """It has no search for a win, which would take most of its time."""

    def _try_to_win(self, node: Node, plays: int) -> None:
        pass


class PlayedGame(Struct, frozen=True):
    seed: str
    start: Position
    orders: list[str]
    strays: list[int]
    """Which orders were picked at random, so that poor positions are seen too."""


@without_collector()
def self_play(weights: Weights, seed: str) -> PlayedGame:
    """It has stray orders, and cards dealt at the start so that all get played."""
    seats = Random(f"{seed} seats").choices((2, 3, 4), (3, 1, 1))[0]
    network, random = Network(weights), Random(f"{seed} choices")
    chosen = random.choice([each for each in MAPS.values() if each.players == seats])
    position, _ = new_game(chosen.rows, chosen.cubes, RandomChance(random))
    dealt = random.sample(COMMANDS, len(COMMANDS))
    for player in position.players:
        player.cards = tuple(dealt.pop() for _ in range(random.choice((0, 0, 0, 1, 2))))
    game, chance = PlayedGame(seed, position, [], []), RandomChance(Random(seed))
    while (decision := position.waiting) and len(game.orders) < _MOST_ORDERS_A_SEAT * seats:
        if position.asking is None and position.actions and random.random() < _STRAYS:
            game.strays.append(len(game.orders))
            line = [random.choice(candidates(position, position.player(decision.player), keep_cards=False))]
        else:
            line = _plan(network, position, decision)
        for order in line:
            position = apply(position, order, chance).position
            game.orders.append(write_order(order))
    return game


def _plan(network: Network, position: Position, decision: Decision) -> list[Order]:
    if order := reflex(position, decision):
        return [order]
    pupil = _Pupil(decision.player)
    pupil.network = network
    return best_line(pupil.run(position, int(_POSITIONS * search_share(position))))


def replay(game: PlayedGame) -> Iterator[tuple[Position, Applied]]:
    """Each order, with the position before it."""
    position, chance = game.start, RandomChance(Random(game.seed))
    for line in game.orders:
        applied = apply(position, cast(Order, read_order(line)), chance)
        yield position, applied
        position = applied.position
