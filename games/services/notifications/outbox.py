"""Asking for a mail. The row commits with the change that it tells of, and a worker sends it."""

from datetime import datetime

from games.models import Account, Address, Confirmation, Game, Mail
from games.models.batch import insert
from games.outgoing.kinds import AnyKind
from games.outgoing.policy import Priority
from games.services import fair_share
from games.services.workers import wake


def new_mail(
    content: AnyKind, *, account: Account | None, address: Address | None = None, game: Game | None = None
) -> Mail:
    """An unsaved row."""
    return Mail(
        kind=content.kind,
        data=content.as_data(),
        account=account,
        address=address,
        game=game,
        wait_number=game.wait_number if game else None,
        payer=_payer_for(content, account, address),
    )


def _payer_for(content: AnyKind, account: Account | None, address: Address | None) -> str:
    """The player who caused the mail. If none did, or it warns of what they did, it is its reader."""
    if (cause := fair_share.player_at_work()) and content.priority != Priority.WARNING:
        return cause
    if account:
        return fair_share.player(account.pk)
    return fair_share.reader_of(address) if address else fair_share.STRANGERS


def queue_mail(
    content: AnyKind,
    *,
    account: Account | None = None,
    address: Address | None = None,
    game: Game | None = None,
    competition_id: str | None = None,
    confirmation: Confirmation | None = None,
) -> None:
    mail = new_mail(content, account=account, address=address, game=game)
    mail.competition_id, mail.confirmation = competition_id, confirmation
    insert(mail)
    wake("send_mail")


def queue_for_later(content: AnyKind, *, account: Account, game: Game, due_at: datetime) -> None:
    """Ask for a mail that is meant to wait. The sweep wakes a worker when it falls due."""
    mail = new_mail(content, account=account, game=game)
    mail.due_at, mail.ready_at, mail.fate = due_at, due_at, "not_due"
    insert(mail)
