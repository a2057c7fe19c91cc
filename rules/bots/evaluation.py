"""Each player's chance of winning, judged without looking ahead."""

from functools import lru_cache
from math import exp
from operator import mul
from typing import cast

from msgspec.structs import astuple

from rules.bots import hands
from rules.bots.features import HORIZON, Features, Standing, features_from, standings_of
from rules.bots.weights import MOVER, RIVAL
from rules.cards import GAMBITS, Card, Command, breakthrough_at
from rules.decisions import PlaceDecision
from rules.engine.cubes import CONSTRUCT_COST
from rules.engine.play import has_unspent
from rules.names import LETTERS
from rules.position import Player, Position

_MOVER, _RIVAL = astuple(MOVER), astuple(RIVAL)
# Guesses at what is still to be had in a turn. The search replaces them with what it finds.
ACTION = 0.17
_CUBE = 0.9
_LAST_CUBE = 4
_ANY_PICK = 0.1
# No judgement is as good as a game that is won.
_SUREST = 0.9999
# A retired seat cannot win, but a bot that was sure of winning against such seats would have no reason to play on.
RETIRED = -7


def chances(position: Position, *, only: Player | None = None) -> tuple[list[float], list[float]]:
    """By seat: if the turn ended now, and if the rest of it were put to fair use."""
    players = position.players
    if position.winner:
        settled = [float(player.color == position.winner) for player in players]
        return settled, settled
    ended, continued = [], []
    for player, standing in zip(players, standings_of(position, only=only), strict=True):
        moving = player.color == position.turn
        score, seen = _score(standing, moving)
        strength = exp(RETIRED if player.retired else score)
        ended.append(strength)
        to_come = rest_of_turn(position, player, seen) if moving and position.actions else 0
        if isinstance(position.asking, PlaceDecision) and position.asking.player == player.color:
            to_come += MOVER.destroyers * len(position.asking.ships)
        continued.append(strength * exp(to_come))
    return shares(ended), shares(continued)


@lru_cache(maxsize=128)
def _score(standing: Standing, moving: bool) -> tuple[float, Features]:
    seen, horizon, cards = features_from(standing), HORIZON[standing.fewest_left], standing.cards
    score = sum(map(mul, astuple(seen), _MOVER if moving else _RIVAL)) + horizon * hands.worth(cards)
    if picks := standing.picks + (standing.research >= breakthrough_at(cards)):
        score += picks_worth(standing.market, cards, standing.dominance, standing.outlook.makeup.size, picks, horizon)
    return score, seen


def rest_of_turn(position: Position, player: Player, seen: Features) -> float:
    hope, spare = ACTION * position.actions, position.actions - CONSTRUCT_COST
    if spare >= 0 and seen.construct == 1 and seen.effort <= spare + has_unspent(position, player, "curious"):
        cube = _LAST_CUBE if player.cubes_left == 1 else _CUBE
        # The ship that must still move may have moved already.
        hope += cube if seen.has_the_sum else cube / 2
    return hope


def shares(strengths: list[float]) -> list[float]:
    total = sum(strengths) / _SUREST
    return [strength / total for strength in strengths]


@lru_cache(maxsize=256)
def picks_worth(
    market: tuple[Card, ...], hand: tuple[Command, ...], dominance: int, ships: int, picks: int, horizon: float
) -> float:
    gambits: dict[Card, float] = {
        "aggression": -MOVER.cubes_left - 2 * MOVER.dominance if dominance >= 4 else 2 * MOVER.dominance,
        "expansion": (MOVER.fleet * horizon + MOVER.destroyers) * (ships < len(LETTERS)),
        "momentum": 3 * ACTION,
    }
    offers = [
        gambits.get(card, 0) if card in GAMBITS else horizon * hands.gain(hand, cast(Command, card)) for card in market
    ]
    return sum(sorted(offers + [_ANY_PICK] * picks)[-picks:])
