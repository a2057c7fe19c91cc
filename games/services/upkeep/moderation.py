"""What the host may do that no player can."""

from datetime import timedelta

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import replace

from games.models import Account, Mail, MailFault
from games.news import Notice
from games.outgoing import kinds
from games.problems import Problem
from games.services import journal
from games.services.gameplay import lobby, time_banks
from games.services.gameplay.locking import lock_game
from games.services.notifications.outbox import queue_mail
from games.services.upkeep import account_deletion
from games.services.workers import wake
from rules.bots import Level
from rules.names import Color


def extend_clock(*, game_id: str, color: Color, time: timedelta) -> None:
    with lock_game(game_id) as locked:
        locked.game.require_playing()
        seat = locked.game.seat(color)
        if not seat.is_active_person:
            raise Problem("invalid_request", f"The {color} seat has no clock, since no person is playing it.")
        time_banks.add_time(locked.game, seat, time)
        notice = Notice(game=game_id, what="time_extended", player=color, seconds=int(time.total_seconds()))
        locked.record(notice, mail_to=[seat])


def replace_seat(*, game_id: str, color: Color, by: Account | Level) -> None:
    """Hand a seat to another person or a bot, whether or not its player has left. The game is then unrated."""
    with lock_game(game_id) as locked:
        locked.game.require_playing()
        game, seat = locked.game, locked.game.seat(color)
        account = by if isinstance(by, Account) else None
        if account and game.seat_of(account):
            raise Problem("already_seated", f"{account.name} already has a seat in this game.")
        if not account and not locked.game.other_people(seat):
            raise Problem("invalid_request", "With a bot in that seat no person would be left, and the game would end.")
        game.options = replace(game.options, rated=False)
        lobby.hand_over(locked, seat, "replaced", account=account, bot="" if isinstance(by, Account) else by)


def retry_mail(mail: QuerySet[Mail]) -> int:
    """Try unsent mail again now, and give how many. Each is still rechecked when it is sent."""
    unsent = mail.filter(status__in=("pending", "failed"))
    count = unsent.update(status="pending", due_at=timezone.now(), fate="retried_by_host")
    MailFault.objects.update(retry_at=timezone.now())
    wake("send_mail")
    return count


def set_admin(account: Account, *, is_admin: bool) -> None:
    Account.objects.filter(pk=account.pk).update(is_staff=is_admin)
    if not is_admin:
        journal.note("admin_revoked", account)


def ban(account: Account) -> None:
    """Close an account: its tokens, sessions and reply addresses stop working, and it leaves its games."""
    with transaction.atomic():
        if Account.objects.filter(pk=account.pk, is_active=True).update(is_active=False, is_staff=False):
            queue_mail(kinds.Banned(), account=account)
    journal.note("banned", account)
    account.webhooks.update(enabled=False)
    account_deletion.leave_every_game(account)


@transaction.atomic
def lift_bans(accounts: QuerySet[Account]) -> int:
    """Let these players sign in again. What was signed in before the ban stays out, as it may be in other hands."""
    banned = list(accounts.filter(is_active=False, deleted_at=None))
    ids = {str(account.pk) for account in banned}
    for session in Session.objects.all():
        if session.get_decoded().get(SESSION_KEY) in ids:
            session.delete()
    for account in banned:
        account.authorizations.all().delete()
        account.tokens.all().delete()
        Account.objects.filter(pk=account.pk).update(is_active=True)
        queue_mail(kinds.BanLifted(), account=account)
        journal.note("ban_lifted", account)
    return len(banned)
