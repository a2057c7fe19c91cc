"""The ways in which a turn could still win the game, with the best of luck. It counts, and looks at no square."""

from functools import lru_cache
from itertools import product
from math import ceil

from msgspec import Struct

from rules.cards import Command, breakthrough_at
from rules.decisions import ChooseDecision
from rules.engine.cubes import CONSTRUCT_COST
from rules.position import Player, Position

_MOST_CUBES = 3
_MOMENTUM_ACTIONS = 2
_AGGRESSION_DOMINANCE = 2
# Infamy comes at 6, and begins again from 1.
_DOMINANCE_A_CUBE = 5


class _Means(Struct, frozen=True, gc=False):
    cubes_left: int
    dominance: int
    actions: int
    free_fights: int
    enemies: int
    picks: int
    research_short: int
    """The actions that a breakthrough would take."""
    momentums: int
    aggressions: int
    cards: tuple[Command, ...]


class Way(Struct, frozen=True, gc=False):
    """What one way of winning takes."""

    constructs: int
    kills: int
    researches: bool
    momentums: int
    spare: int
    """The actions that it leaves for fighting, and for getting ships into place."""


def ways_to_win(position: Position, *, spent: int = 0) -> list[Way]:
    """For the player whose turn it is, after so many actions that bring no kill, cube or research."""
    player = position.player(position.turn)
    if player.cubes_left > _MOST_CUBES or player.retired:
        return []
    unspent = [card for card in player.cards if card not in position.used_cards]
    research = player.research + 3 * (("cerebral" in unspent) + ("plundering" in unspent))
    means = _Means(
        player.cubes_left,
        player.dominance + ("tyrannical" in unspent),
        position.actions - spent + ("warlike" in unspent) + ("resourceful" in unspent),
        free_fights(position, player),
        (position.occupied() ^ player.squares()).bit_count(),
        player.picks,
        max(0, breakthrough_at(player.cards) - research),
        position.market.count("momentum"),
        position.market.count("aggression"),
        player.cards,
    )
    return _ways_by(means)


def free_fights(position: Position, player: Player) -> int:
    """A ship that is rolled to a 1 has cost an action, so its strike is not counted here."""
    unspent = [card for card in player.cards if card not in position.used_cards]
    fights = ("tactical" in unspent) + ("cunning" in unspent) + ("resourceful" in unspent)
    highest = 1 + ("flexible" in unspent)
    being_chosen = position.asking.ship if isinstance(position.asking, ChooseDecision) else None
    for ship in player.ships:
        if (ship.number <= highest or ship.id == being_chosen) and ship.id not in position.used_ability:
            fights += 1
    return fights


@lru_cache(maxsize=1024)
def _ways_by(means: _Means) -> list[Way]:
    ways = []
    choices = product(range(means.cubes_left + 1), (False, True), range(means.momentums + 1))
    for constructs, researches, momentums in choices:
        if researches and not (momentums or means.aggressions):
            continue
        # The last cube ends the game before its pick.
        earned = means.picks + means.cubes_left - 1
        picks, research_cost = earned + researches - momentums, researches * means.research_short
        spare = means.actions + momentums * _momentum_actions(means.cards) - constructs * CONSTRUCT_COST - research_cost
        if picks < 0 or spare < 0 or (research_cost > means.actions and not earned):
            continue
        kills = _kills_needed(means, means.cubes_left - constructs, picks)
        # A Momentum turn is allowed two free fights, since abilities and cards come back.
        if kills <= min(means.enemies, spare + means.free_fights + 2 * momentums):
            ways.append(Way(constructs, kills, researches, momentums, spare))
    return ways


def _momentum_actions(cards: tuple[Command, ...]) -> int:
    return _MOMENTUM_ACTIONS + sum(card in cards for card in ("arrogant", "conformist", "resourceful", "warlike"))


def _kills_needed(means: _Means, infamies: int, picks: int) -> int:
    short = 1 + infamies * _DOMINANCE_A_CUBE - means.dominance - _AGGRESSION_DOMINANCE * min(picks, means.aggressions)
    return max(0, ceil(short / (1 + ("ravenous" in means.cards))))
