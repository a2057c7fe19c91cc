"""What the host may do that no player can."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Account, Mail
from games.news import Notice
from games.problems import Problem
from games.services import clocks, deletion, lobby
from games.services.sittings import locked
from games.services.wake import wake
from rules.bots import Level
from rules.names import Color


def extend_clock(*, game_id: str, color: Color, time: timedelta) -> None:
    with locked(game_id) as sitting:
        sitting.require_playing()
        seat = sitting.seat(color)
        if not seat.is_active_person:
            raise Problem("invalid_request", f"The {color} seat has no clock, since no person is playing it.")
        clocks.add_time(sitting.game, seat, time)


def replace_seat(*, game_id: str, color: Color, by: Account | Level) -> None:
    """Hand a seat to another person or a bot, whether or not its player has left. The game is then unrated."""
    with locked(game_id) as sitting:
        sitting.require_playing()
        game, seat = sitting.game, sitting.seat(color)
        account, bot = (by, "") if isinstance(by, Account) else (None, by)
        if account and any(other.account == account for other in sitting.seats):
            raise Problem("already_seated", f"{account.name} already has a seat in this game.")
        if bot and not sitting.others(seat):
            raise Problem("invalid_request", "With a bot in that seat no person would be left, and the game would end.")
        if seat is sitting.waiting:
            # The newcomer gets a wait of their own, with a fresh clock and a turn mail.
            clocks.pass_play(game, seat, None, sitting.now)
        for other in sitting.seats:
            if other is seat or (account and other.invitee_id == account.pk):
                sitting.withdraw_invitation(other)
        game.rated, seat.wants_pause, seat.wants_abandon = False, None, False
        notice = Notice(game=game_id, what="replaced", player=color)
        sitting.tell(notice, [seat], mail_to=[seat])
        lobby.fill_seat(sitting, seat, account=account, bot=bot)
        sitting.tell(notice, sitting.seats, mail_to=[seat, *sitting.others(seat)])


def retry_mail(mail: QuerySet[Mail]) -> int:
    """Try unsent mail again now, and give how many. Each is still rechecked when it is sent."""
    unsent = mail.filter(status__in=("pending", "failed"))
    count = unsent.update(status="pending", due_at=timezone.now(), fate="The host asked for another try.")
    wake("send_mail")
    return count


def ban(account: Account) -> None:
    """Its tokens, sessions and reply addresses stop working, and it leaves its games so that they can go on."""
    Account.objects.filter(pk=account.pk).update(is_active=False, is_staff=False)
    account.webhooks.update(enabled=False)
    deletion.leave_every_game(account)


def lift_bans(accounts: QuerySet[Account]) -> int:
    return accounts.filter(is_active=False, deleted_at=None).update(is_active=True)
