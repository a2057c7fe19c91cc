"""The terms of a new game: its map, its clock and its options."""

import re
import secrets
from datetime import timedelta
from difflib import get_close_matches
from typing import Annotated

from msgspec import Meta, Struct

from games.models import Game
from games.models.games import OnTimeout
from games.problems import Problem
from games.services import ratings
from rules.board import board_of
from rules.bots import Level
from rules.maps import MAPS, Map, count_seats
from rules.random_maps import random_map
from rules.refusal import Refusal

DAY = 24 * 3600
UNFILLED_GAMES_EXPIRE = timedelta(days=14)

Seconds = Annotated[int, Meta(ge=2, le=90 * DAY)]
Who = Annotated[str, Meta(min_length=1, max_length=320, description="A player's name, or an email address.")]
Entropy = Annotated[str, Meta(max_length=200, description="Any text. It is mixed into the dice, and everyone sees it.")]


class NewClock(Struct, frozen=True, forbid_unknown_fields=True):
    """Seconds. A bank begins at `start`, and gains `increment`, up to `cap`, whenever play comes to its seat."""

    start: Seconds = 3 * DAY
    increment: Seconds = DAY
    cap: Annotated[Seconds | None, Meta(description="By default 7 days, or `start` if that is more.")] = None


class NewGame(Struct, frozen=True, forbid_unknown_fields=True):
    """Only `map` is needed. You are red; invitations, then bots, take the next seats, and any others stay open."""

    map: Annotated[
        str,
        Meta(
            min_length=1,
            max_length=400,
            description="A published map's id, `random`, or your own rows of tiles such as `7* 8 7/7 8 7*`.",
        ),
    ]
    invite: Annotated[tuple[Who, ...], Meta(max_length=3)] = ()
    bots: Annotated[tuple[Level, ...], Meta(max_length=3)] = ()
    clock: NewClock = NewClock()
    on_timeout: OnTimeout = "autopilot"
    public: Annotated[bool, Meta(description="Anyone may watch it, or take an open seat.")] = False
    rated: bool = False
    quick: Annotated[bool, Meta(description="Keep the fleets as rolled, and assign the homes.")] = False
    entropy: Entropy = ""
    cubes: Annotated[
        Annotated[int, Meta(ge=2, le=9)] | None, Meta(description="A player. By default the map's own number, or 5.")
    ] = None
    players: Annotated[
        Annotated[int, Meta(ge=2, le=4)] | None, Meta(description="For a random map. By default, those named here.")
    ] = None
    map_seed: Annotated[
        Annotated[int, Meta(ge=0, lt=2**31)] | None, Meta(description="The same seed gives the same random map.")
    ] = None


def draft_game(terms: NewGame) -> tuple[Game, int]:
    """An unsaved game on these terms, and its number of seats."""
    clock, others = terms.clock, len(terms.invite) + len(terms.bots)
    try:
        chosen = _choose_map(terms, others)
        cubes = terms.cubes or chosen.cubes
        seats = count_seats(chosen.rows, cubes)
    except Refusal as refusal:
        raise Problem("invalid_map", f"This map cannot be played: {refusal}.") from None
    if terms.players not in (None, seats):
        raise Problem("invalid_request", f"{chosen.name} is for {seats} players, not {terms.players}.")
    if 1 + others > seats:
        raise Problem("too_many_players", f"{chosen.name} seats {seats}, and with you this game has {1 + others}.")
    cap = clock.cap or max(7 * DAY, clock.start)
    if cap < clock.start:
        raise Problem("invalid_clock", f"The cap, {cap} seconds, is below the start, {clock.start} seconds.")
    if terms.rated and (terms.bots or min(clock.start, clock.increment) < ratings.SHORTEST_CLOCK.total_seconds()):
        raise Problem("cannot_be_rated")
    game = Game(
        map_id=chosen.id,
        map_name=chosen.name,
        rows=chosen.rows,
        cubes=cubes,
        public=terms.public,
        rated=terms.rated,
        quick=terms.quick,
        on_timeout=terms.on_timeout,
        clock_start=clock.start,
        clock_increment=clock.increment,
        clock_cap=cap,
    )
    game.due_at = game.created_at + UNFILLED_GAMES_EXPIRE
    return game, seats


def _choose_map(terms: NewGame, others: int) -> Map:
    name = "-".join(terms.map.casefold().split())
    if name in MAPS:
        return MAPS[name]
    if name == "random":
        seed = secrets.randbelow(2**31) if terms.map_seed is None else terms.map_seed
        return random_map(terms.players or min(4, max(2, 1 + others)), seed)
    if re.match(r"\s*[\d.]", terms.map):
        rows = board_of(terms.map).rows
        return Map("custom", "Custom map", "custom", rows.count("*"), 5, rows)
    hint = "".join(f" Did you mean {near}?" for near in get_close_matches(name, MAPS, n=1))
    raise Problem("unknown_map", f'There is no map called "{terms.map[:60]}".{hint}')
