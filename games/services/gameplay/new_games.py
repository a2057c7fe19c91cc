"""Checking a request for a new game, and settling its options."""

import re
import secrets
from difflib import get_close_matches

from games.options import DAY, Clock, GameMap, GameOptions, NewGame
from games.problems import Problem
from games.services.gameplay import ratings
from games.words import duration
from rules.board import board_of
from rules.maps import MAPS, Map, count_seats
from rules.names import FEWEST_PLAYERS, MOST_PLAYERS
from rules.random_maps import random_map
from rules.refusal import Refusal

# Persian words and some emoji are written with these.
_JOINERS = "\u200c\u200d"
_LINK = re.compile(r"://|\bwww\.|\w\.[a-z]{2,}/|\w\.(?:com|net|org)\b", re.IGNORECASE)


def options_for(wanted: NewGame) -> GameOptions:
    """Settle the map and the clock, or raise a `Problem` if no such game can be made."""
    settled = {"map": _settle_map(wanted), "clock": _settle_clock(wanted), "title": clean_title(wanted.title)}
    shortest = min(wanted.clock.start, wanted.clock.increment)
    if wanted.rated and (wanted.bots or shortest < ratings.SHORTEST_CLOCK.total_seconds()):
        raise Problem("cannot_be_rated")
    return GameOptions(**{name: getattr(wanted, name) for name in GameOptions.__struct_fields__} | settled)


def clean_title(typed: str) -> str:
    """One line, with no character that could hide or turn round the text beside it."""
    shown = (letter for letter in typed if letter.isprintable() or letter.isspace() or letter in _JOINERS)
    return " ".join("".join(shown).split())


def clean_message(typed: str) -> str:
    """An invitation can go to any address, so a link in its personal line would make the server a spammer's relay."""
    message = clean_title(typed)
    if _LINK.search(message):
        raise Problem("invalid_request", "The personal line of an invitation cannot have a link.", field="message")
    return message


def _settle_map(wanted: NewGame) -> GameMap:
    players = wanted.play + len(wanted.invite) + len(wanted.bots)
    try:
        chosen = _choose_map(wanted, players)
        cubes = wanted.cubes or chosen.cubes
        seats = count_seats(chosen.rows, cubes)
    except Refusal as refusal:
        raise Problem("invalid_map", f"This map cannot be played: {refusal}.") from None
    if wanted.players not in (None, seats):
        raise Problem(
            "invalid_request", f"{chosen.name} is for {seats} players, not {wanted.players}.", field="players"
        )
    if players > seats:
        raise Problem(
            "too_many_players", f"{chosen.name} seats {seats}, and {'with you ' * wanted.play}this game has {players}."
        )
    if len(wanted.bots) == seats:
        raise Problem("invalid_request", "A game needs a person in it.")
    return GameMap(chosen.id, chosen.name, chosen.rows, cubes)


def _choose_map(wanted: NewGame, players: int) -> Map:
    name = "-".join(wanted.map.casefold().split())
    if name != "random" and wanted.map_seed is not None:
        raise Problem("invalid_request", "Only a random map takes a seed.", field="map_seed")
    if name in MAPS:
        return MAPS[name]
    if name == "random":
        seed = secrets.randbelow(2**31) if wanted.map_seed is None else wanted.map_seed
        return random_map(wanted.players or min(MOST_PLAYERS, max(FEWEST_PLAYERS, players)), seed)
    if re.match(r"\s*[\d.]|.*[*/]", wanted.map):
        # A start is written 7*, and people also write *7.
        rows = board_of(re.sub(r"(?<![\d*])\*(\d+)", r"\1*", wanted.map)).rows
        return Map("custom", "Custom map", "custom", rows.count("*"), 5, rows)
    hint = "".join(f" Did you mean {near}?" for near in get_close_matches(name, MAPS, n=1))
    raise Problem("unknown_map", f'There is no map called "{wanted.map[:60]}".{hint}')


def _settle_clock(wanted: NewGame) -> Clock:
    start = wanted.clock.start
    cap = wanted.clock.cap or max(7 * DAY, start)
    if cap < start:
        detail = f"A player cannot start with {duration(start)} and save up only {duration(cap)}. Change one of them."
        raise Problem("invalid_clock", detail)
    return Clock(start, wanted.clock.increment, cap)
