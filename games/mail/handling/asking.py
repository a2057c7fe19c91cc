"""Holding something until its sender says yes."""

from datetime import timedelta

from django.utils import timezone
from msgspec.structs import replace

from games.mail.handling.commands.periods import with_its_date
from games.mail.handling.exchange import Exchange
from games.models import Confirmation
from games.models.mail import Pending
from games.reader import commands
from games.services.accounts import confirmations

ASK_AGAIN_AFTER = timedelta(hours=1)
PLAYS_THEM = "Play these orders."


def ask(exchange: Exchange, pending: Pending, headline: str, effect: str) -> Confirmation:
    holds_orders = bool(pending.readings or pending.missing)
    # Anyone can provoke a question by forging a mail, so such a question is not sent a second time.
    is_provoked = exchange.answered is None or isinstance(pending.command, commands.AllowSender)
    exchange.tell(headline=headline)
    exchange.asks = confirmations.ask(
        address=exchange.address,
        pending=replace(pending, command=with_its_date(pending.command, exchange.zone)),
        effect=effect,
        game_id=exchange.game_id,
        version=exchange.version if holds_orders else None,
        ask_again_at=None if is_provoked or pending.is_an_offer else timezone.now() + ASK_AGAIN_AFTER,
    )
    return exchange.asks


def offer_orders(exchange: Exchange, offers: tuple[str, ...]) -> None:
    """Orders that nobody gave. A plain yes plays the first, and any other reply forgets them."""
    ask(exchange, Pending(orders=offers[0], readings=offers, is_an_offer=True), "", PLAYS_THEM)
