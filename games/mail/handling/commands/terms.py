"""The terms of a new game or competition, as the services take them."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from games.competition_options import NewCompetition
from games.mail.handling.commands.periods import last_moment_of
from games.options import LONGEST_MESSAGE, NewGame
from games.problems import Problem
from games.reader import commands
from rules.maps import BASIC_MAPS
from rules.names import FEWEST_PLAYERS, MOST_PLAYERS

Wanted = TypeVar("Wanted")

PLAYERS_LIMIT = f"A game has {FEWEST_PLAYERS} to {MOST_PLAYERS} players."
_SHARED_LIMITS = {"clock": "Each part of a clock is from 2 seconds to 90 days.", "cubes": "A player has 2 to 9 cubes."}
_GAME_LIMITS = {
    **_SHARED_LIMITS,
    **dict.fromkeys(("players", "invite", "bots"), PLAYERS_LIMIT),
    "entropy": "Entropy is 200 characters at most.",
    "title": "A title is 80 characters at most.",
    "message": f"The personal line of an invitation is {LONGEST_MESSAGE} characters at most.",
    "map": "That is too long to be a map.",
}
_COMPETITION_LIMITS = {
    **_SHARED_LIMITS,
    "name": "A name is 1 to 80 characters.",
    "invite": "One mail can invite 200 people.",
    "players": "A table seats 2 to 4.",
    "meetings": "Everyone meets once or twice.",
    "at_once": "A player can have 1 to 31 games at once.",
    "division_size": "A division has 4 to 32 players.",
    "promoted": "Up to 8 can be promoted.",
    "reach": "A challenge reaches 1 to 2000 places.",
    "challenges": "A player can have 1 to 10 challenges at once.",
}
_SAME_IN_A_COMPETITION = ("meetings", "at_once", "division_size", "promoted", "reach", "challenges", "agreements")


def game_wanted(command: commands.NewGame) -> NewGame:
    if not (command.map or command.people or command.bots):
        example = '"new game with friend@example.org", or "new game with bot" to play the computer'
        raise Problem("invalid_request", f'Say whom you want to play: write {example}. Send "help" for more.')
    if command.paces:
        raise Problem("invalid_request", 'A pace is for a game with anyone. Give a clock, as in "clock 3 days 1 day".')
    plays = not command.is_between_others
    fields = _shared(command, seats=len(command.people) + len(command.bots) + plays)
    fields |= {"play": plays, "bots": command.bots, "title": command.title, "entropy": command.entropy}
    fields["message"] = command.message
    return _within_limits(fields, NewGame, _GAME_LIMITS)


def competition_wanted(command: commands.NewCompetition, zone: str) -> NewCompetition:
    if not command.title:
        example = f'"new {command.format} Spring {command.format.title()} with ann@example.org, Bob"'
        raise Problem("invalid_request", f"Give it a name: write {example}.")
    fields = _shared(command, seats=command.players or FEWEST_PLAYERS)
    fields |= {name: getattr(command, name) for name in _SAME_IN_A_COMPETITION}
    fields |= {"name": command.title, "format": command.format, "play": command.plays}
    if command.last_day:
        fields["ends_at"] = last_moment_of(command.last_day, zone)
    return _within_limits(fields, NewCompetition, _COMPETITION_LIMITS)


def _shared(terms: commands.Terms, *, seats: int) -> dict[str, Any]:
    return {
        "map": terms.map or BASIC_MAPS.get(seats, BASIC_MAPS[FEWEST_PLAYERS]),
        "invite": terms.people,
        "clock": dict(zip(("start", "increment", "cap"), terms.clock, strict=False)),
        **{name: getattr(terms, name) for name in ("on_timeout", "cubes", "players", "quick", "public", "rated")},
    }


def _within_limits(fields: Mapping[str, Any], kind: type[Wanted], limits: Mapping[str, str]) -> Wanted:
    """Check the fields as the API would. `limits` has a sentence for each that can be refused."""
    try:
        return msgspec.convert({name: value for name, value in fields.items() if value is not None}, kind)
    except msgspec.ValidationError as error:
        limit = next((sentence for field, sentence in limits.items() if f"$.{field}" in str(error)), str(error))
        raise Problem("invalid_request", limit) from None
