"""A game's options: as its maker asks for them, and as the game keeps them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.bots import Level
from rules.names import MOST_PLAYERS, PlayerCount

DAY = 24 * 3600
LONGEST_TITLE = 80
LONGEST_MESSAGE = 300

OnTimeout = Literal["autopilot", "forfeit", "claim"]
Pace = Literal["fast", "normal", "slow"]
Seconds = Annotated[int, Meta(ge=2, le=90 * DAY)]
Who = Annotated[str, Meta(min_length=1, max_length=320, description="A player's name, or an email address.")]
Entropy = Annotated[str, Meta(max_length=200, description="Any text. It is mixed into the dice, and everyone sees it.")]
MapName = Annotated[
    str,
    Meta(
        min_length=1,
        max_length=400,
        description="A published map's id, `random`, or your own rows of tiles such as `7* 8 7/7 8 7*`.",
    ),
]
Quick = Annotated[bool, Meta(description="Keep the fleets as rolled, and assign the homes.")]
Cubes = Annotated[
    Annotated[int, Meta(ge=2, le=9)] | None, Meta(description="A player. By default the map's own number, or 5.")
]
MapSeed = Annotated[
    Annotated[int, Meta(ge=0, lt=2**31)] | None, Meta(description="The same seed gives the same random map.")
]
Agreements = Annotated[bool, Meta(description="Players may pause, abandon, and give each other time.")]


class GameMap(Struct, frozen=True):
    """The game's own copy of its map. `id` is a published map's, `random` or `custom`."""

    id: str
    name: str
    rows: str
    cubes: int

    @property
    def seats(self) -> int:
        return self.rows.count("*")


class Clock(Struct, frozen=True):
    """In seconds."""

    start: int
    increment: int
    cap: int


class GameOptions(Struct, frozen=True):
    """What a game is played on and with. It is stored as JSON, so a new option needs a default, and no migration.

    `NewGame` and the API's `GameView` each have a field of the same name, and fail at once without it.
    """

    map: GameMap
    clock: Clock
    on_timeout: OnTimeout
    public: bool
    rated: bool
    quick: bool
    title: str = ""
    agreements: bool = True


class NewClock(Struct, frozen=True, forbid_unknown_fields=True):
    """Seconds. A bank begins at `start`, and gains `increment`, up to `cap`, whenever play comes to its seat."""

    start: Seconds = 3 * DAY
    increment: Seconds = DAY
    cap: Annotated[Seconds | None, Meta(description="By default 7 days, or `start` if that is more.")] = None


class NewGame(Struct, frozen=True, forbid_unknown_fields=True):
    """Only `map` is needed. You are red; invitations, then bots, take the next seats, and any others stay open."""

    map: MapName
    invite: Annotated[tuple[Who, ...], Meta(max_length=MOST_PLAYERS)] = ()
    bots: Annotated[tuple[Level, ...], Meta(max_length=MOST_PLAYERS - 1)] = ()
    clock: NewClock = NewClock()
    on_timeout: OnTimeout = "autopilot"
    public: Annotated[bool, Meta(description="Anyone may watch it, or take an open seat.")] = False
    rated: bool = False
    quick: Quick = False
    entropy: Entropy = ""
    cubes: Cubes = None
    players: Annotated[PlayerCount | None, Meta(description="For a random map. By default, those named here.")] = None
    map_seed: MapSeed = None
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""
    play: Annotated[bool, Meta(description="False makes a game between others, which you can watch.")] = True
    agreements: Agreements = True
    message: Annotated[
        str, Meta(max_length=LONGEST_MESSAGE, description="Your personal line in the invitations. It can have no link.")
    ] = ""
