"""Every command, typed. `grammar/commands.toml` gives their words.

A command that waits for a yes is stored as JSON, so a new field needs a default, and a new name needs a migration.
"""

import re
from typing import ClassVar, Literal

from msgspec import Struct

from games.competition_options import Format
from games.options import OnTimeout, Pace
from games.reader.times import Day, Period
from rules.bots import Level


def _tag(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class BaseCommand(Struct, frozen=True, tag=_tag, tag_field="command", omit_defaults=True):
    only_shows: ClassVar[bool] = False
    """It changes nothing, so it needs neither a reply address nor a mail that was wholly understood."""


class Showing(BaseCommand, frozen=True):
    only_shows: ClassVar[bool] = True


class Ending(BaseCommand, frozen=True):
    """It gives something up or ends it. "Great" and "count me in" may mean the opposite, so it takes a firm yes."""


# Looking things up.


class Help(Showing, frozen=True):
    subject: Literal["", "orders", "commands"] = ""


class Rules(Showing, frozen=True):
    pass


class Board(Showing, frozen=True):
    pass


class Legal(Showing, frozen=True):
    pass


class Cards(Showing, frozen=True):
    name: str = ""


class Maps(Showing, frozen=True):
    pass


class Games(Showing, frozen=True):
    pass


class Review(Showing, frozen=True):
    pass


class MailLog(Showing, frozen=True):
    pass


class History(Showing, frozen=True):
    pass


class Record(Showing, frozen=True):
    pass


class Addresses(Showing, frozen=True):
    pass


class OpenGames(Showing, frozen=True):
    pass


class Table(Showing, frozen=True):
    code: str = ""


class Fixtures(Showing, frozen=True):
    code: str = ""


class Messages(Showing, frozen=True):
    pass


class Competitions(Showing, frozen=True):
    pass


# Learning.


class Learn(Showing, frozen=True):
    kind: Literal["lesson", "puzzle"]
    number: int = 1


class Hint(Showing, frozen=True):
    pass


class LessonStep(Showing, frozen=True):
    step: Literal["hint", "solution", "skip", "restart", "board"]


class Coach(BaseCommand, frozen=True):
    on: bool


# A player's own settings and account.


class Rename(BaseCommand, frozen=True):
    name: str


class TimeZone(BaseCommand, frozen=True):
    zone: str


class Remind(BaseCommand, frozen=True):
    leads: tuple[int, ...] = ()
    """Seconds before a deadline."""


class Vacation(BaseCommand, frozen=True):
    period: Period | None = None
    off: bool = False


class Sleep(BaseCommand, frozen=True):
    start: str = ""
    end: str = ""


class TurnMail(BaseCommand, frozen=True):
    choice: Literal["every_turn", "digest", "none", "on"]
    scope: Literal["", "this game", "all games"] = ""


class OtherMail(BaseCommand, frozen=True):
    kind: Literal["reminders", "invitations"]
    on: bool


class Chat(BaseCommand, frozen=True):
    on: bool
    takes_up_the_offer: bool = False
    """As "always" does, it also passes on the words that the answered mail offered to."""


class AutoEnd(BaseCommand, frozen=True):
    on: bool


class Stop(Ending, frozen=True):
    pass


class Revoke(BaseCommand, frozen=True):
    pass


class Standing(BaseCommand, frozen=True):
    """A setting that is None stays as it is."""

    by_default: bool = False
    rerolls: str | None = None
    dangerous: str | int | None = None
    clever: str | int | None = None
    sabotage: str | tuple[str, ...] | None = None


class Note(BaseCommand, frozen=True):
    text: str = ""


class WithdrawAnswers(BaseCommand, frozen=True):
    pass


class ChangeAddress(BaseCommand, frozen=True):
    address: str
    code: str = ""


class RemoveAddress(Ending, frozen=True):
    address: str


class AllowSender(BaseCommand, frozen=True):
    address: str


class Block(BaseCommand, frozen=True):
    person: str
    on: bool


class DeleteAccount(Ending, frozen=True):
    pass


# A running game.


class Resign(Ending, frozen=True):
    pass


class Pause(BaseCommand, frozen=True):
    period: Period | None = None


class Resume(BaseCommand, frozen=True):
    pass


class Abandon(Ending, frozen=True):
    off: bool = False


class Claim(Ending, frozen=True):
    pass


class Give(BaseCommand, frozen=True):
    seconds: int
    person: str = ""


class Mute(BaseCommand, frozen=True):
    person: str
    on: bool


# Starting, joining and leaving games.


class Terms(BaseCommand, frozen=True, kw_only=True):
    """The options that a game and a competition share."""

    map: str = ""
    people: tuple[str, ...] = ()
    own_name: str = ""
    clock: tuple[int, ...] = ()
    on_timeout: OnTimeout | None = None
    cubes: int | None = None
    players: int | None = None
    quick: bool = False
    public: bool = False
    rated: bool = False


class NewGame(Terms, frozen=True, kw_only=True):
    bots: tuple[Level, ...] = ()
    title: str = ""
    entropy: str = ""
    message: str = ""
    is_between_others: bool = False
    with_anyone: bool = False
    paces: tuple[Pace, ...] = ()


class Accept(BaseCommand, frozen=True):
    own_name: str = ""
    entropy: str = ""


class Join(BaseCommand, frozen=True):
    codes: tuple[str, ...] = ()
    own_name: str = ""


class Leave(Ending, frozen=True):
    pool: bool = False
    reason: str = ""


class Cancel(Ending, frozen=True):
    pass


class Rematch(BaseCommand, frozen=True):
    pass


class Invite(BaseCommand, frozen=True):
    person: str = ""
    bots: tuple[Level, ...] = ()
    seat: str = ""
    """A colour, or the name of whoever has left it."""


# Competitions.


class DropOut(Ending, frozen=True):
    pass


class Challenge(BaseCommand, frozen=True):
    person: str = ""


class Summaries(BaseCommand, frozen=True):
    on: bool


class NewCompetition(Terms, frozen=True, kw_only=True):
    format: Format
    title: str = ""
    plays: bool = False
    last_day: Day | None = None
    meetings: int | None = None
    at_once: int | None = None
    division_size: int | None = None
    promoted: int | None = None
    reach: int | None = None
    challenges: int | None = None
    agreements: bool = False


class AddEntrants(BaseCommand, frozen=True):
    people: tuple[str, ...]


class Announce(BaseCommand, frozen=True):
    text: str


class Start(BaseCommand, frozen=True):
    pass


class NextSeason(BaseCommand, frozen=True):
    pass


class EndDate(BaseCommand, frozen=True):
    last_day: Day | None = None


class Finish(Ending, frozen=True):
    pass


class Remove(Ending, frozen=True):
    person: str
    reason: str = ""


class Substitute(BaseCommand, frozen=True):
    substitute: str
    person: str


class Grant(BaseCommand, frozen=True):
    person: str
    seconds: int
    code: str = ""
    reason: str = ""


class Settle(Ending, frozen=True):
    code: str
    winner: str = ""
    reason: str = ""


class Void(Ending, frozen=True):
    code: str
    replay: bool = False
    reason: str = ""


Command = (
    Help | Rules | Board | Legal | Cards | Maps | Games | Review | MailLog | History | Record | Addresses | OpenGames
    | Table | Competitions | Learn | Hint | LessonStep | Coach | Rename | TimeZone | Remind | Vacation | Sleep
    | TurnMail | OtherMail | Stop | Revoke | Standing | Note | WithdrawAnswers | ChangeAddress | RemoveAddress
    | AllowSender | Block | DeleteAccount | Resign | Pause | Resume | Abandon | Claim | Give | Mute | NewGame | Accept
    | Join | Leave | Cancel | Rematch | Invite | DropOut | Challenge | Summaries | NewCompetition | AddEntrants | Start
    | NextSeason | EndDate | Finish | Remove | Substitute | Grant | Settle | Void
    | Fixtures | Messages | Announce | Chat | AutoEnd
)  # fmt: skip


def name_of(kind: type[BaseCommand]) -> str:
    """What the grammar's files call it."""
    return _tag(kind.__name__)
