"""What was played and said in a game, and a seat's private settings."""

from datetime import datetime
from typing import Annotated, Any

from django.db.models import OuterRef, Subquery
from msgspec import Meta, Struct

from games.models import Account, Game, Incident, Message, Seat, Token
from games.models.accounts import MailChoice
from games.models.log import Source
from games.news import IncidentNews
from games.services.accounts.preferences import Note, TalkRead
from games.services.gameplay import turns
from games.services.gameplay.story import Teller
from games.words import tell
from rules.names import Color
from rules.standing import StandingOrders
from rules.table import Step

_Name = Annotated[str, Meta(max_length=80)]
_PERSONAL_TOKEN = "a personal token"
SubmissionTurn = Annotated[int, Meta(description="The number of the turn that it was made in; 0 is the set-up.")]


class SeatNames(Struct, frozen=True, forbid_unknown_fields=True):
    """What to call each seat. One that is left out goes by its colour."""

    red: _Name | None = None
    blue: _Name | None = None
    green: _Name | None = None
    yellow: _Name | None = None


class SubmissionView(Struct, frozen=True):
    """One change of the position, with the automatic answers that followed it."""

    version: Annotated[int, Meta(description="The version that it made.")]
    player: Color | None
    source: Source
    steps: list[Step]
    story: Annotated[list[str], Meta(description="The steps in English. The wording may change.")]
    created_at: datetime
    names: Annotated[SeatNames, Meta(description="Who played each seat then: a former player, or the autopilot.")]
    turn: SubmissionTurn
    app: Annotated[
        str | None,
        Meta(
            description="What sent it, unless that was the page, a mail or the server: an app's name, or "
            f"`{_PERSONAL_TOKEN}`. A personal token's owner sees its label in place of that."
        ),
    ]


class IncidentView(Struct, frozen=True):
    """Something that happened in a game besides a change of the position."""

    id: int
    version: Annotated[
        int, Meta(description="It came after the submission that made this version, and before the next.")
    ]
    event: Annotated[IncidentNews, Meta(description="As the players' feeds had it, with no cursor.")]
    story: Annotated[list[str], Meta(description="The same in English. The wording may change.")]
    created_at: datetime


class MessageView(Struct, frozen=True):
    """A line of table talk."""

    id: int
    player: Color
    name: str
    text: str
    version: Annotated[int, Meta(description="The game's version when it was said.")]
    created_at: datetime


class SeatSettings(Struct, frozen=True):
    """Your private choices for one game. Null follows your account."""

    color: Color
    standing_orders: StandingOrders | None
    mail: MailChoice | None
    muted: tuple[Color, ...]
    note: Note
    talk_read: TalkRead


def show_submissions(game: Game, versions: list[int], viewer: Account | None) -> list[SubmissionView]:
    """Oldest first."""
    # A label was written for its owner's eyes, so nobody else is shown it.
    own_token = Token.objects.filter(pk=OuterRef("personal_token"), account=viewer)
    log = turns.log_with_turns(game).annotate(own_label=Subquery(own_token.values("label")))
    teller = Teller(game)
    return [_show_submission(entry, teller) for entry in log.filter(number__in=versions).order_by("number")]


def _show_submission(entry: Any, teller: Teller) -> SubmissionView:
    names, app = teller.names_in(entry), entry.app or None
    if entry.personal_token:
        app = entry.own_label or _PERSONAL_TOKEN
    return SubmissionView(
        version=entry.number,
        player=entry.player or None,
        source=entry.source,
        steps=entry.steps,
        story=tell(entry.steps, names),
        created_at=entry.created_at,
        names=SeatNames(**{str(color): name for color, name in names.items()}),
        turn=entry.turn,
        app=app,
    )


def show_incident(incident: Incident, teller: Teller) -> IncidentView:
    return IncidentView(incident.pk, incident.version, incident.news, [teller.sentence(incident)], incident.news.at)


def show_message(message: Message) -> MessageView:
    player = message.player
    return MessageView(message.pk, player, message.author.name, message.text, message.version, message.created_at)


def show_settings(seat: Seat) -> SeatSettings:
    return SeatSettings(seat.color, seat.standing_orders, seat.mail or None, seat.muted, seat.note, seat.talk_read)
