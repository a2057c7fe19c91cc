"""When a digest goes: each morning on which there is news, or a game that waits."""

from datetime import datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Account, Game, Mail
from games.outgoing.game_news import YourTurn
from games.outgoing.policy import MailKind
from games.services import fair_share

DIGEST_AT = time(7)
LEAST_TIME_TO_MOVE = timedelta(hours=5)


def can_carry(content: MailKind, game: Game, account: Account) -> bool:
    """A turn waits for the digest only if that leaves its player time to move."""
    if isinstance(content, YourTurn) and game.deadline:
        return game.deadline >= _next_morning(account) + LEAST_TIME_TO_MOVE
    return content.can_wait_for_digest


def coming(account: Account) -> Mail:
    """The digest of the coming morning, made if need be."""
    if planned := _planned(account).first():
        return planned
    fields = _schedule(account) | {"kind": "digest", "account": account, "fate": "waits_for_morning"}
    fields["payer"] = fair_share.player(account.pk)
    return Mail.objects.get_or_create(message_key=fields.pop("message_key"), defaults=fields)[0]


def plan(account: Account) -> None:
    """See that a digest comes next morning, if a game that is told by digest waits on the player."""
    choices = Q(mail="digest") | Q(mail="", account__mail="digest")
    if account.seats.filter(choices, game__in=Game.objects.waiting_on(account)).exists():
        coming(account)


def drop_unwanted(account: Account) -> None:
    """Take out of the coming digest the games whose mail is now off, and call it off if that leaves nothing."""
    for planned in _planned(account):
        games = Game.objects.filter(pk__in=planned.held.values("game")).with_seats()
        silent = [game.pk for game in games if game.mail_choice_of(account) == "none"]
        planned.held.filter(game__in=silent).update(digest=None, fate="unwanted")
        if not planned.held.exists():
            planned.delete()


def follow_time_zone(account: Account) -> None:
    if planned := _planned(account).first():
        schedule = _schedule(account)
        if not Mail.objects.filter(message_key=schedule["message_key"]).exists():
            _planned(account).filter(pk=planned.pk).update(**schedule)


def _planned(account: Account) -> QuerySet[Mail]:
    return Mail.objects.unsent().filter(account=account, kind="digest", ready_at__gt=timezone.now()).order_by("pk")


def _schedule(account: Account) -> dict[str, Any]:
    due_at = _next_morning(account)
    # The key is unique, so that two workers agree on one row.
    key = salted_hmac("digest", f"{account.pk} {due_at.isoformat()}").hexdigest()[:32]
    return {"message_key": key, "ready_at": due_at, "due_at": due_at}


def _next_morning(account: Account) -> datetime:
    now = timezone.now().astimezone(ZoneInfo(account.time_zone))
    return datetime.combine(now.date() + timedelta(days=now.time() >= DIGEST_AT), DIGEST_AT, now.tzinfo)
