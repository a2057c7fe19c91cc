"""A competition's options: as its organiser asks for them, and as the competition keeps them."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.options import LONGEST_TITLE, Agreements, Cubes, MapName, MapSeed, NewClock, OnTimeout, Quick, Who
from rules.names import PlayerCount

MOST_ENTRANTS = 2000

Format = Literal["league", "knockout", "ladder"]
Happening = Literal[
    "started",
    "joined",
    "declined",
    "left",
    "removed",
    "forfeited",
    "substituted",
    "time_given",
    "settled",
    "voided",
    "replayed",
    "end_date_set",
    "end_date_put_off",
    "channel_added",
    "channel_removed",
    "finished",
    "winner_changed",
    "reopened",
    "cancelled",
]
Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_TITLE)]
EntrantName = Annotated[str, Meta(min_length=1, max_length=200, description="An entrant's name, or their player id.")]
Reason = Annotated[str, Meta(max_length=200, description="It goes in the public log.")]
Invitees = Annotated[tuple[Who, ...], Meta(max_length=200)]
EndDate = Annotated[
    Annotated[datetime, Meta(tz=True)] | None,
    Meta(description="Running games are then ranked as they stand, and no more begin."),
]


class CompetitionRules(Struct, frozen=True, kw_only=True):
    """Each format uses those that name it."""

    meetings: Annotated[int, Meta(ge=1, le=2, description="League: how often everyone meets.")] = 1
    at_once: Annotated[int, Meta(ge=1, le=31, description="League: the most games that one entrant is in.")] = 4
    division_size: Annotated[int, Meta(ge=4, le=32, description="League: a larger field is split.")] = 16
    promoted: Annotated[
        int, Meta(ge=0, le=8, description="League: how many go up from a division, and how many down.")
    ] = 2
    reach: Annotated[int, Meta(ge=1, le=MOST_ENTRANTS, description="Ladder: how many places up one may challenge.")] = 5
    challenges: Annotated[int, Meta(ge=1, le=10, description="Ladder: the most at once, each way.")] = 3
    ends_at: EndDate = None


class NewCompetition(CompetitionRules, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`name` and `format` are needed. The map says how many sit at a table."""

    name: Name
    format: Format
    map: MapName = "alpha-sector"
    invite: Invitees = ()
    play: Annotated[bool, Meta(description="Enter it yourself.")] = False
    public: Annotated[bool, Meta(description="Anyone may watch it and its games, or enter it.")] = False
    agreements: Agreements = False
    clock: NewClock = NewClock()
    on_timeout: OnTimeout = "autopilot"
    rated: bool = False
    quick: Quick = False
    cubes: Cubes = None
    players: Annotated[PlayerCount | None, Meta(description="At a table, for a random map. By default 2.")] = None
    map_seed: MapSeed = None
