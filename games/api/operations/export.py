from collections import defaultdict
from datetime import datetime
from typing import Annotated

from django.utils import timezone
from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from games.api.framework import rate_limits
from games.api.framework.operation import Call, operation
from games.api.operations.competition_talk import CompetitionMessageView, show_competition_message
from games.api.operations.mail_log import AliasView, ReceivedMail, SentMail, show_received, show_sent
from games.api.operations.pool import PoolEntryView, show_entry
from games.api.schemas.accounts import AddressView, Me, TokenView, show_address, show_me, show_token
from games.api.schemas.competitions import CompetitionSummary, show_summaries
from games.api.schemas.games import GameView, show_game
from games.api.schemas.log import MessageView, SeatSettings, show_message, show_settings
from games.api.schemas.webhooks import DeliveryView, WebhookView, show_delivery, show_webhook
from games.models import Account, Competition, Game
from games.news import News
from games.services.accounts import aliases
from games.services.gameplay import history
from games.services.notifications import mail_log
from rules.record import Record


class ExportedGame(Struct, frozen=True):
    """A game that you play or played in, or are invited to."""

    game: GameView
    settings: Annotated[SeatSettings | None, Meta(description="Null unless you have a seat.")]
    record: Annotated[Record | None, Meta(description="Null unless the game has started.")]
    messages: Annotated[list[MessageView], Meta(description="What you said.")]


class ExportedWebhook(Struct, frozen=True):
    """A webhook with its log."""

    webhook: WebhookView
    deliveries: list[DeliveryView]


class PastVacation(Struct, frozen=True):
    """A time for which your clocks stood still."""

    start: datetime
    end: datetime


class Export(Struct, frozen=True):
    """All that the server keeps about you."""

    exported_at: datetime
    account: Me
    addresses: list[AddressView]
    tokens: list[TokenView]
    webhooks: list[ExportedWebhook]
    blocked: list[str]
    vacations: list[PastVacation]
    games: list[ExportedGame]
    competitions: list[CompetitionSummary]
    competition_messages: Annotated[list[CompetitionMessageView], Meta(description="What you said or announced.")]
    pool: PoolEntryView | None
    events: list[News]
    aliases: list[AliasView]
    refuses_invitations: bool
    mail_sent: list[SentMail]
    mail_received: Annotated[list[ReceivedMail], Meta(description="`sender` is empty unless the address is yours.")]


@operation("GET", "me/export", scope="account", tag="account", download="quantum-export.json")
def export_me(call: Call) -> Export:
    """Export all your data.

    Your account, games, table talk, events and mail log, as one file. It holds no secret of a token or webhook, no
    seed of an unfinished game, and nobody else's address.
    """
    rate_limits.EXPORTS.spend(rate_limits.caller(call))
    return export_of(call.account)


def export_of(account: Account) -> Export:
    games = Game.objects.involving(account).with_seats().order_by("created_at")
    said: dict[str, list[MessageView]] = defaultdict(list)
    for message in account.messages.order_by("pk"):
        said[message.game_id].append(show_message(message))
    addresses = [show_address(address) for address in account.addresses.order_by("pk")]
    own_aliases = [AliasView(alias.pk, alias.email) for alias in aliases.of_account(account)]
    own = {address.email for address in addresses} | {alias.email for alias in own_aliases}
    received = map(show_received, mail_log.received_from(account).order_by("pk"))
    return Export(
        exported_at=timezone.now(),
        account=show_me(account, with_email=True),
        addresses=addresses,
        tokens=[show_token(token) for token in account.tokens.order_by("pk")],
        webhooks=[
            ExportedWebhook(show_webhook(webhook), [show_delivery(each) for each in webhook.deliveries.order_by("pk")])
            for webhook in account.webhooks.order_by("pk")
        ],
        blocked=list(account.blocks.order_by("pk").values_list("blocked__name", flat=True)),
        vacations=[PastVacation(each.start, each.end) for each in account.vacations.order_by("pk")],
        games=[_export_game(game, account, said[game.pk]) for game in games.iterator(100)],
        competitions=show_summaries(list(Competition.objects.involving(account).select_related("organiser")), account),
        competition_messages=[
            show_competition_message(each)
            for each in account.competition_messages.select_related("author").order_by("pk")
        ],
        pool=show_entry(account),
        events=[item.with_cursor() for item in account.feed.order_by("pk").iterator()],
        aliases=own_aliases,
        refuses_invitations=not account.mail_invitations,
        mail_sent=[show_sent(mail) for mail in mail_log.sent_to(account).order_by("pk").iterator()],
        mail_received=[mail if mail.sender in own else replace(mail, sender="") for mail in received],
    )


def _export_game(game: Game, account: Account, said: list[MessageView]) -> ExportedGame:
    shown = show_game(game, account, may_play=True)
    return ExportedGame(
        replace(shown, seats=[replace(seat, invitation=UNSET) for seat in shown.seats]),
        show_settings(seat) if (seat := game.seat_of(account)) else None,
        history.record_of(game) if game.position else None,
        said,
    )
