"""Asking for a mail. The row commits with the change that it tells of, and a worker sends it."""

from typing import Any

from games.models import Account, Address, Game, Mail
from games.models.prepared import insert
from games.services.wake import wake


def queue_mail(
    kind: str,
    data: dict[str, Any],
    *,
    account: Account | None = None,
    address: Address | None = None,
    game: Game | None = None,
) -> None:
    insert([Mail(kind=kind, data=data, account=account, address=address, game=game, wait=game.wait if game else None)])
    wake("send_mail")
