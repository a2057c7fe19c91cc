from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, each, page_of
from games.api.operations.table_talk import NewMessage
from games.api.schemas.competitions import CompetitionId
from games.models import Competition, CompetitionMessage
from games.services.competitions import messages


class CompetitionMessageView(Struct, frozen=True):
    """An announcement, or someone's talk."""

    id: int
    competition: str
    name: Annotated[str, Meta(description="Its author's.")]
    text: str
    is_announcement: bool
    created_at: datetime


@operation("GET", "competitions/{id}/messages", scope="read", tag="competitions", errors=("not_an_entrant",))
def list_competition_messages(call: Call, id: CompetitionId, query: PageQuery) -> Page[CompetitionMessageView]:
    """List a competition's announcements and talk.

    Newest first, without the talk of those whom you have blocked. Only the organiser and those who are in it can read
    them, in a public competition too.
    """
    found = messages.messages_for(Competition.objects.get_visible(id, call.account), call.account)
    return page_of(call, query, found, "-id", each(show_competition_message))


@operation(
    "POST", "competitions/{id}/messages", scope="play", status=201, tag="competitions", errors=("not_an_entrant",)
)
def say_in_competition(call: Call, id: CompetitionId, body: NewMessage) -> CompetitionMessageView:
    """Say something to everyone in a competition.

    The others are mailed what was said once a day at most.
    """
    return show_competition_message(messages.say(competition_id=id, account=call.account, text=body.text))


@operation(
    "POST",
    "competitions/{id}/announcements",
    scope="organise",
    status=201,
    tag="organising",
    errors=("not_the_organiser",),
)
def announce(call: Call, id: CompetitionId, body: NewMessage) -> CompetitionMessageView:
    """Announce something to everyone in a competition.

    Each entrant is mailed it at once.
    """
    return show_competition_message(messages.announce(competition_id=id, account=call.account, text=body.text))


def show_competition_message(message: CompetitionMessage) -> CompetitionMessageView:
    return CompetitionMessageView(
        id=message.pk,
        competition=message.competition_id,
        name=message.author.name,
        text=message.text,
        is_announcement=message.is_announcement,
        created_at=message.created_at,
    )
