"""Mailed commands and orders that wait for their sender's yes."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import replace

from games.models import Account, Address, Confirmation
from games.models.compiled import compiled_update
from games.models.mail import Pending
from games.problems import Problem

LIFETIME = timedelta(days=3)
# Orders are bound to their version, and must outlast the longest clock.
_LIFETIME_OF_ORDERS = timedelta(days=365)


def ask(
    *,
    address: Address,
    pending: Pending,
    effect: str,
    game_id: str | None,
    version: int | None,
    ask_again_at: datetime | None,
) -> Confirmation:
    return address.confirmations.create(
        pending=pending,
        effect=effect,
        game_id=game_id,
        version=version,
        ask_again_at=ask_again_at,
        expires_at=timezone.now() + (LIFETIME if version is None else _LIFETIME_OF_ORDERS),
    )


def set_aside_orders(*, game_id: str, account: Account | None) -> None:
    """Newer orders have come, so the earlier ones are not asked about again."""
    _set_aside(game_id, account.pk if account else 0)


@compiled_update
def _set_aside(game_id: str, account_id: int) -> tuple[QuerySet[Confirmation], dict[str, Any]]:
    held = Confirmation.objects.filter(game_id=game_id, version__isnull=False, game__waiting_account=account_id)
    return held, {"ask_again_at": None}


def note_reply(confirmation: Confirmation, *, margins: tuple[str, ...], talk: str) -> None:
    """A reply came that was neither yes nor no. `talk` is all that now waits to be passed on."""
    confirmation.ask_again_at = None
    confirmation.pending = replace(
        confirmation.pending, margins=margins or confirmation.pending.margins, talk=talk, is_repeated=True
    )
    confirmation.save(update_fields=["ask_again_at", "pending"])


def withdraw(confirmation: Confirmation, *, received_at: datetime) -> None:
    if confirmation.confirmed:
        raise Problem("invalid_request", "You have already confirmed that.")
    close(confirmation, received_at=received_at)


def close(confirmation: Confirmation, *, received_at: datetime) -> None:
    """A no counts for every copy of a question about a command, since its mail may have been sent twice."""
    copies = [confirmation.pk]
    if (command := confirmation.pending.command) and not confirmation.holds_orders:
        others = Confirmation.objects.filter(
            address=confirmation.address_id, game=confirmation.game_id, version=None, expires_at__gte=received_at
        )
        copies += [each.pk for each in others if each.pending.command == command]
    closed = received_at - timedelta(microseconds=1)
    Confirmation.objects.filter(pk__in=copies).update(expires_at=closed, ask_again_at=None)


def confirm(confirmation: Confirmation, *, received_at: datetime) -> None:
    """Use it up, or raise a `Problem`. Call it in the transaction that carries the command out."""
    latest = Confirmation.objects.select_for_update(no_key=True).get(pk=confirmation.pk)
    if latest.confirmed:
        raise Problem("invalid_request", "You have already confirmed that.")
    if not latest.is_open_at(received_at):
        raise Problem("invalid_request", "It is too late to confirm that, or you said no. Ask for it again.")
    latest.confirmed, latest.ask_again_at = True, None
    latest.save(update_fields=["confirmed", "ask_again_at"])
