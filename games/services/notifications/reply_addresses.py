"""The secret token in each mail's reply address, which binds a reply to a player, a game and a version."""

import secrets
from base64 import b32encode
from collections.abc import Sequence
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet

from games.models import Account, Address, Game, Mail, ReplyAddress
from games.models.batch import Batch
from games.models.compiled import compiled
from games.outgoing import kinds
from games.services.notifications import mail_log
from games.services.notifications.outbox import queue_mail
from rules.position import Position


class Issuer:
    """Makes the reply addresses of one mail. They work once they are stored."""

    def __init__(self, mail: Mail, address: Address) -> None:
        self._mail, self._address = mail, address
        self._rows: list[ReplyAddress] = []

    def issue(
        self,
        game_id: str | None,
        version: int | None,
        choices: Sequence[str] = (),
        position: Position | None = None,
        *,
        is_reply_to: bool = False,
    ) -> str:
        """Gives the token: 120 random bits in one letter case. Only its hash is kept."""
        token = b32encode(secrets.token_bytes(15)).decode().lower()
        row = ReplyAddress(
            token_digest=_digest(token),
            mail_id=self._mail.pk,
            address_id=self._address.pk,
            game_id=game_id,
            version=version,
            choices=tuple(choices),
            position=position,
            is_reply_to=is_reply_to,
        )
        self._rows.append(row)
        return token

    def note_wording(self, wording: bytes) -> None:
        """The mail can be put into words only once it has all of its addresses."""
        for row in self._rows:
            # A reply from a planning link quotes nothing.
            if row.position is None:
                row.wording = wording

    @transaction.atomic(savepoint=False)
    def store(self) -> None:
        batch = Batch()
        batch.insert(self._rows)
        batch.run()


def id_of(token: str) -> int | None:
    return next(iter(_ids(_digest(token))), None)


def find(token: str) -> ReplyAddress | None:
    return next(iter(_where(token_digest=_digest(token))), None)


def find_by_mail(message_keys: Sequence[str]) -> ReplyAddress | None:
    """The reply address of the first of these that is a mail of ours.

    A mail that was sent twice has two. The older counts, since it is stale or revoked whenever the newer is.
    """
    found = _with_owners().filter(mail__message_key__in=message_keys, is_reply_to=True)
    return min(found, key=lambda each: (message_keys.index(each.mail.message_key), each.pk), default=None)


def get(pk: int) -> ReplyAddress | None:
    return next(iter(_where(pk=pk)), None)


@compiled
def _where(**key: str | int) -> QuerySet[ReplyAddress]:
    return _with_owners().filter(**key)


@compiled
def _ids(digest: str) -> QuerySet[ReplyAddress, int]:
    return ReplyAddress.objects.filter(token_digest=digest).values_list("pk", flat=True)


def _with_owners() -> QuerySet[ReplyAddress]:
    return ReplyAddress.objects.select_related("mail__account", "mail__confirmation", "address__account")


@transaction.atomic
def revoke(*, account: Account, game_id: str | None = None) -> None:
    """Each game that waits on the player sends a new one, so that nobody is left unable to move."""
    live = ReplyAddress.objects.filter(mail__in=mail_log.sent_to(account), revoked=False)
    if game_id:
        Game.objects.get_visible(game_id, account)
        live = live.filter(game_id=game_id)
    for game in Game.objects.waiting_on(account).filter(pk__in=live.values("game")):
        queue_mail(kinds.NewReplyAddress(), account=account, game=game)
    live.update(revoked=True)


def revoke_for_invitee(address: Address) -> None:
    """For an address that has no account yet."""
    ReplyAddress.objects.filter(address=address, mail__account=None).update(revoked=True)


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
