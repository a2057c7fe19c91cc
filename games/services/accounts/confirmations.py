"""Mailed commands that wait for their sender's yes."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Address, Confirmation
from games.problems import Problem

LIFETIME = timedelta(days=3)


def ask(*, address: Address, command: str, argument: str, effect: str) -> Confirmation:
    return address.confirmations.create(
        command=command, argument=argument, effect=effect, expires_at=timezone.now() + LIFETIME
    )


def confirm(confirmation: Confirmation, *, received_at: datetime) -> None:
    """Use it up, or raise a `Problem`. Call it in the transaction that carries the command out."""
    latest = Confirmation.objects.select_for_update(no_key=True).get(pk=confirmation.pk)
    if latest.confirmed:
        raise Problem("invalid_request", "You have already confirmed that.")
    if not latest.is_open_at(received_at):
        raise Problem("invalid_request", "It is too late to confirm that. Ask for it again.")
    latest.confirmed = True
    latest.save(update_fields=["confirmed"])
