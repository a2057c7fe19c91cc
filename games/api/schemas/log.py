"""What was played and said in a game, and a seat's private settings."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from games.models import Message, Seat, Submission
from games.models.accounts import MailChoice
from games.models.log import Source
from games.services.accounts.preferences import Note
from games.words import Names, tell
from rules.names import Color
from rules.standing import StandingOrders
from rules.table import Step


class SubmissionView(Struct, frozen=True):
    """One change of the position, with the automatic answers that followed it."""

    version: Annotated[int, Meta(description="The version that it made.")]
    player: Color | None
    source: Source
    steps: list[Step]
    story: Annotated[list[str], Meta(description="The steps in English. The wording may change.")]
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


def show_submission(submission: Submission, names: Names) -> SubmissionView:
    steps, source = submission.steps, submission.source
    return SubmissionView(
        submission.number, submission.player or None, source, steps, tell(steps, names), submission.created_at
    )


def show_message(message: Message) -> MessageView:
    player = message.player
    return MessageView(message.pk, player, message.author.name, message.text, message.version, message.created_at)


def show_settings(seat: Seat) -> SeatSettings:
    return SeatSettings(seat.color, seat.standing_orders, seat.mail or None, seat.muted, seat.note)
