"""What players are told: the items of each player's feed. Streams, webhooks and mail all carry these."""

from datetime import datetime
from typing import Annotated, Literal

from django.utils import timezone
from msgspec import UNSET, Meta, Struct, UnsetType, field

from games.competition_options import Happening
from games.options import GameOptions, Pace
from rules.names import Color
from rules.record import Ending

NoticeKind = Literal[
    "declined",
    "withdrawn",
    "left",
    "resigned",
    "substituted",
    "replaced",
    "vacation_began",
    "vacation_ended",
    "pause_proposed",
    "paused",
    "resumed",
    "abandon_proposed",
    "time_given",
    "unreachable",
    "rerolled",
    "time_extended",
    "time_granted",
    "handed_over",
    "pause_withdrawn",
    "pause_lapsed",
    "abandon_withdrawn",
    "abandon_lapsed",
    "channel_added",
    "channel_removed",
    "invited_twice",
]


class BaseNews(Struct, frozen=True, kw_only=True, tag_field="type"):
    id: Annotated[str, Meta(description="The cursor to resume after.")] = ""
    at: datetime = field(default_factory=timezone.now)
    game: Annotated[str, Meta(description="The game's id.")]

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Opponent(Struct, frozen=True):
    """Someone who has a seat, or is invited by name."""

    color: Color
    name: str
    is_bot: bool
    rating: Annotated[float | None, Meta(description="Null until a rated game of theirs has ended.")]


class Invited(BaseNews, frozen=True, kw_only=True, tag="invited"):
    """You are offered a seat, in a new game or as a substitute. Events from version 0.1 lack the optional fields."""

    by: Annotated[str, Meta(description="Who invites you.")]
    color: Color
    options: GameOptions | UnsetType = UNSET
    opponents: list[Opponent] | UnsetType = UNSET
    substitute: Annotated[bool, Meta(description="The game is already being played.")] | UnsetType = UNSET
    message: Annotated[str, Meta(description="Their personal line.")] | UnsetType = UNSET


class GameStarted(BaseNews, frozen=True, kw_only=True, tag="game_started"):
    """Every seat is taken."""


class GameUpdated(BaseNews, frozen=True, kw_only=True, tag="game_updated"):
    """The game's position, seats or clocks changed."""

    version: int


class GameRestored(BaseNews, frozen=True, kw_only=True, tag="game_restored"):
    """The server went back to a backup. Forget what you know of the game, and read it and its log again."""

    version: int
    as_of: Annotated[datetime, Meta(description="When the backup was made. What happened after that is lost.")]


class YourTurn(BaseNews, frozen=True, kw_only=True, tag="your_turn"):
    """The game has started waiting on you. It is not repeated for each of your orders.

    Events from version 0.1 lack the optional fields.
    """

    version: int
    color: Color
    decision: str
    deadline: datetime | None
    title: Annotated[str, Meta(description="The game's title, or else its map's name.")] | UnsetType = UNSET
    turn: int | UnsetType = UNSET
    opponents: Annotated[list[str], Meta(description="Their names.")] | UnsetType = UNSET
    question: Annotated[str, Meta(description="What you are asked, in brief, in English.")] | UnsetType = UNSET


class Reminder(BaseNews, frozen=True, kw_only=True, tag="reminder"):
    """Your time is running out."""

    deadline: datetime


class TimedOut(BaseNews, frozen=True, kw_only=True, tag="timed_out"):
    """A seat ran out of time: the autopilot plays for it, it forfeits, or its forfeit can be claimed."""

    player: Color
    consequence: Literal["autopilot", "forfeit", "claimable"]
    in_a_row: int
    excused: Annotated[bool, Meta(description="The player had written in time, so it does not count against them.")] = (
        False
    )


class Notice(BaseNews, frozen=True, kw_only=True, tag="notice"):
    """News of a player besides their moves.

    `seconds` is the length of a pause, gift, vacation or hold, and `until` its end. `to` is who was given time, or
    whose proposal the player agrees with.
    """

    what: NoticeKind
    player: Color
    to: Color | None = None
    seconds: int | None = None
    until: datetime | None = None
    reason: Annotated[str, Meta(description="Why an invitation of yours was declined.")] | UnsetType = UNSET


class Said(BaseNews, frozen=True, kw_only=True, tag="said"):
    """Table talk from a player whom you have not muted. Older events lack the optional fields."""

    player: Color
    text: str
    message: Annotated[int, Meta(description="The message's `id`, as `talk_read` takes it.")] | UnsetType = UNSET
    name: Annotated[str, Meta(description="Who said it.")] | UnsetType = UNSET


class GameFinished(BaseNews, frozen=True, kw_only=True, tag="game_finished"):
    """The game is over."""

    winner: Color | None
    ending: Ending


class GameCancelled(BaseNews, frozen=True, kw_only=True, tag="game_cancelled"):
    """The game will not start: its maker cancelled it, or its seats were not filled in time."""

    expired: bool


class PoolExpired(BaseNews, frozen=True, kw_only=True, tag="pool_expired"):
    """Your wait for a game with anyone has ended with none."""

    game: Annotated[str, Meta(description="Empty.")] = ""
    players: int
    pace: Pace


class CompetitionNews(BaseNews, frozen=True, kw_only=True):
    game: Annotated[str, Meta(description="The game's id, or empty if it is not about one.")] = ""
    competition: Annotated[str, Meta(description="The competition's id.")]
    name: Annotated[str, Meta(description="The competition's title.")]


class CompetitionInvited(CompetitionNews, frozen=True, kw_only=True, tag="competition_invited"):
    """You are invited to enter a competition, or to take over a place in it."""

    by: str


class CompetitionNotice(CompetitionNews, frozen=True, kw_only=True, tag="competition_notice"):
    """A line of a competition's public log: its start or end, who came or went, or a ruling."""

    what: Happening
    text: str


class Placing(Struct, frozen=True):
    """`rank` is null for someone who had withdrawn, and for everyone in a void game."""

    name: str
    rank: int | None


class CompetitionResult(CompetitionNews, frozen=True, kw_only=True, tag="competition_result"):
    """A result in your division. Where that has over 64 entrants, only its players and the organiser are told."""

    players: list[Placing]
    text: str


class CompetitionSaid(CompetitionNews, frozen=True, kw_only=True, tag="competition_said"):
    """An announcement, or an entrant's talk. With over 64 entrants, talk is only listed, and is in no feed."""

    by: str
    text: str
    is_announcement: bool


class CompetitionDeclined(CompetitionNews, frozen=True, kw_only=True, tag="competition_declined"):
    """Someone has turned down your invitation. Only the organiser is told."""

    text: str


# What a game's history keeps.
IncidentNews = TimedOut | Notice | GameRestored | GameFinished

News = (
    Invited
    | GameStarted
    | GameUpdated
    | GameRestored
    | YourTurn
    | Reminder
    | TimedOut
    | Notice
    | Said
    | GameFinished
    | GameCancelled
    | PoolExpired
    | CompetitionInvited
    | CompetitionNotice
    | CompetitionResult
    | CompetitionSaid
    | CompetitionDeclined
)
