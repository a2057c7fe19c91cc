"""What the network is told about each seat: `features`, and plain facts that they leave out."""

from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

from rules import decisions
from rules.bots import hands
from rules.bots.evaluation import picks_worth, rest_of_turn
from rules.bots.features import HORIZON, Features, Standing, features_from
from rules.cards import Card, Command, breakthrough_at
from rules.names import COLORS, Color
from rules.position import Player, Position

Role = Literal["mover", "rival"]

MEASURES = (*Features.__struct_fields__, "pick_in_reach", "picks", "pips", "scrapped", "scrapped_pips")
TURN_MEASURES = (
    "rest_of_turn",
    "builds_now",
    "builds_soon",
    "builds_the_last",
    "kills_now",
    "kills_for_infamy",
    "kills_for_the_last",
    "researches",
    "effort_to_spend_on",
    "scrapped_to_deploy",
    "unmoved",
    "abilities",
    "to_place",
)


class Facts(Struct, gc=False, eq=False):
    """Inputs that seldom change within a search. They compare by identity, which makes them a cheap key."""

    values: dict[str, float]


class Seen(Struct, gc=False):
    """One seat, as if the turn ended now."""

    role: Role
    facts: Facts
    measures: tuple[float, ...]
    features: Features


class TurnLeft(Struct, frozen=True, gc=False):
    """What the player whose turn it is has still to do."""

    facts: Facts
    measures: tuple[float, ...]


def waits_of(position: Position) -> tuple[int | None, ...]:
    """How many turns each seat's is after this one. Until the fleets are kept nobody is first, and all are alike."""
    if type(position.asking) is decisions.FleetDecision:
        return (None,) * len(position.players)
    return _waits(position.turn, len(position.players))


@cache
def _waits(turn: Color, players: int) -> tuple[int, ...]:
    return tuple((seat - COLORS.index(turn)) % players for seat in range(players))


def seen_from(standing: Standing, wait: int | None) -> Seen:
    seen, makeup, cards, market = features_from(standing), standing.outlook.makeup, standing.cards, standing.market
    research = 0 if standing.research >= breakthrough_at(cards) else standing.research
    fewest, dominance = standing.fewest_left, standing.dominance
    facts = _facts(cards, market, standing.cubes_left, fewest, research, dominance, standing.playing, wait)
    holdings, owed = (market, cards, dominance, makeup.size), standing.picks + (not research)
    more = (
        picks_worth(*holdings, 1, HORIZON[fewest]) * (seen.construct + seen.infamy + seen.research_in_reach / 2),
        owed and picks_worth(*holdings, owed, HORIZON[fewest]),
        makeup.pips / 6,
        makeup.scrapped,
        makeup.scrapped_pips / 6,
    )
    return Seen("mover" if wait == 0 else "rival", facts, astuple(seen) + more, seen)


@lru_cache(maxsize=512)
def _facts(
    cards: tuple[Command, ...],
    market: tuple[Card, ...],
    cubes_left: int,
    fewest: int,
    research: int,
    dominance: int,
    playing: int,
    wait: int | None,
) -> Facts:
    horizon = HORIZON[fewest]
    flags = (
        f"cubes left {min(cubes_left, 6)}",
        f"fewest left {min(fewest, 6)}",
        f"behind by {min(cubes_left - fewest, 3)}",
        f"research {research}",
        f"dominance {dominance}",
        f"players {playing}",
        f"waits {wait} of {playing}",
        *(f"market {card}" for card in sorted(set(market[3:]))),
    )
    held = {f"holds {card}": horizon for card in cards}
    return Facts(dict.fromkeys(flags, 1.0) | held | {"hand": horizon * hands.worth(cards), "horizon": horizon})


@cache
def _turn_facts(actions: int, asked: str, setting_up: bool) -> Facts:
    return Facts({f"actions {min(actions, 4)}": 1, f"asked {asked}": 1, "setting up": setting_up})


def turn_left(position: Position, player: Player, seen: Features) -> TurnLeft:
    actions, asking, last = position.actions, position.asking, player.cubes_left == 1
    asked = asking.name if asking and asking.player == player.color else "action"
    builds_now, builds_soon = seen.has_the_sum * (actions >= 2), seen.construct * (actions >= 3)
    kills = seen.kill_this_turn * (actions > 0)
    infamy = 1 if player.dominance == 6 else kills * (player.dominance + ("ravenous" in player.cards) >= 5)
    on_map = abilities = 0
    for ship in player.ships:
        if ship.at:
            on_map += 1
            abilities += ship.number in (3, 4, 6) and ship.id not in position.used_ability
    return TurnLeft(
        _turn_facts(actions, asked, not position.market),
        (
            rest_of_turn(position, player, seen) if actions else 0,
            builds_now,
            builds_soon,
            last * max(builds_now, builds_soon),
            kills,
            infamy,
            last * infamy,
            player.research < breakthrough_at(player.cards) <= player.research + actions,
            min(seen.effort, actions) / 2,
            min(len(player.ships) - on_map, actions),
            min(on_map - len(position.moved), actions) / 2,
            abilities / 2,
            len(asking.ships) if isinstance(asking, decisions.PlaceDecision) and asked == "place" else 0,
        ),
    )
