from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, each, page_of
from games.api.schemas.accounts import RowId
from games.api.schemas.games import GameId
from games.models import InboundMail, Mail
from games.models.mail import MailStatus
from games.services.accounts import aliases, preferences
from games.services.accounts.preferences import AccountChanges
from games.services.notifications import mail_log, reply_addresses

Fate = Annotated[str, Meta(description="What became of it, in words.")]
GameName = Annotated[str | None, Meta(description="Its game's title, or else its map's name, and its id.")]


class SentMail(Struct, frozen=True):
    """A mail that the server sent you, or meant to."""

    id: int
    kind: Annotated[str, Meta(description="A type of news, or `sign_in`, `answer`, `digest` and the like.")]
    game: str | None
    to: Annotated[str | None, Meta(description="Null, like `subject`, until it has been written.")]
    subject: str | None
    status: Annotated[MailStatus, Meta(description="`dropped` mail was unwanted, or no longer true.")]
    fate: Fate
    created_at: datetime
    sent_at: datetime | None
    game_name: GameName
    at: Annotated[datetime, Meta(description="When it was sent, or else when it is or was due.")]


class ReceivedMail(Struct, frozen=True):
    """A mail that came from you, or to one of your reply addresses."""

    id: int
    game: str | None
    sender: str
    subject: str
    fate: Fate
    received_at: datetime
    game_name: GameName


class AliasView(Struct, frozen=True):
    """An address that you added by mail, and that may reply for you. Answering a mail sent there verifies it."""

    id: int
    email: str


class InvitationChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """Whether invitations go unmailed. It is the opposite of your account's `mail_invitations`."""

    refused: bool


def show_sent(mail: Mail) -> SentMail:
    return SentMail(
        id=mail.pk,
        kind=mail.kind,
        game=mail.game_id,
        to=mail.sent_to or None,
        subject=mail.subject or None,
        status=mail.status,
        fate=mail.fate_in_words,
        created_at=mail.created_at,
        sent_at=mail.sent_at,
        game_name=str(mail.game) if mail.game else None,
        at=mail.logged_at,
    )


def show_received(mail: InboundMail) -> ReceivedMail:
    name = str(mail.game) if mail.game else None
    return ReceivedMail(mail.pk, mail.game_id, mail.sender, mail.subject, mail.fate, mail.received_at, name)


@operation("GET", "me/mail/sent", scope="account")
def list_sent_mail(call: Call, query: PageQuery) -> Page[SentMail]:
    """List the mail sent to you.

    Latest first, for 90 days, each with its fate. This answers "why did I get no mail?".
    """
    return page_of(call, query, mail_log.sent_to(call.account), "-ready_at", each(show_sent))


@operation("GET", "me/mail/received", scope="account")
def list_received_mail(call: Call, query: PageQuery) -> Page[ReceivedMail]:
    """List the mail received from you.

    Latest first, for 90 days, each with its fate.
    """
    return page_of(call, query, mail_log.received_from(call.account), "-id", each(show_received))


@operation("DELETE", "me/reply-addresses", scope="account", status=204)
def revoke_reply_addresses(call: Call) -> None:
    """Revoke all your reply addresses.

    No mail sent so far can be played from. Each game that waits on you mails a new address.
    """
    reply_addresses.revoke(account=call.account)


@operation("DELETE", "games/{id}/reply-addresses", scope="play", status=204)
def revoke_game_reply_addresses(call: Call, id: GameId) -> None:
    """Revoke your reply addresses for one game.

    If the game waits on you, it mails a new address.
    """
    reply_addresses.revoke(account=call.account, game_id=id)


@operation("GET", "me/aliases", scope="account")
def list_aliases(call: Call, query: PageQuery) -> Page[AliasView]:
    """List your aliases.

    When a reply comes from an address that is not yours, you are asked by mail whether to allow it.
    """
    return page_of(call, query, aliases.of_account(call.account), "id", each(lambda a: AliasView(a.pk, a.email)))


@operation("DELETE", "me/aliases/{id}", scope="account", status=204)
def remove_alias(call: Call, id: RowId) -> None:
    """Remove an alias.

    Replies from it no longer play.
    """
    aliases.remove(account=call.account, alias_id=id)


@operation("GET", "me/mail/invitations", scope="account")
def get_invitation_choice(call: Call) -> InvitationChoice:
    """See whether you refuse invitations.

    Unsubscribing from an invitation turns this on.
    """
    return InvitationChoice(not call.account.mail_invitations)


@operation("PUT", "me/mail/invitations", scope="account")
def set_invitation_choice(call: Call, body: InvitationChoice) -> InvitationChoice:
    """Refuse invitations, or take them again.

    While you refuse them, invitations are not mailed. They are still in your games and your feed.
    """
    preferences.change_account(account=call.account, changes=AccountChanges(mail_invitations=not body.refused))
    return body
