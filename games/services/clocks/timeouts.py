"""What happens as time runs out: reminders, grace, the autopilot and forfeits."""

import logging
from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.utils import timezone

from games.models import Account, Game, Heartbeat, InboundMail, Mail, Seat
from games.news import Reminder, TimedOut
from games.problems import Problem
from games.services.gameplay import lobby, play, time_banks
from games.services.gameplay.locking import LockedGame, lock_game
from games.services.gameplay.time_banks import NO_TIME

logger = logging.getLogger(__name__)

TIMEOUTS_TO_FORFEIT = 3
LONGEST_WAIT_FOR_INBOUND_MAIL = timedelta(hours=6)
LONGEST_GRACE_FOR_UNSENT_MAIL = timedelta(days=1)


def run_clocks() -> None:
    """Look at every game that is due. Any number of workers may do so at once."""
    due = Game.objects.filter(due_at__lte=timezone.now()).order_by("due_at").values_list("id", flat=True)
    while batch := list(due[:200]):
        for game_id in batch:
            try:
                check_clock(game_id)
            except Exception:
                logger.exception("The clock of game %s could not be checked", game_id)
                Game.objects.filter(pk=game_id).update(due_at=timezone.now() + timedelta(seconds=30))


def check_clock(game_id: str) -> None:
    with lock_game(game_id) as locked:
        game, seat = locked.game, locked.game.waiting_seat
        if game.status == "open" and game.due_at and game.due_at <= locked.now:
            lobby.call_off(locked, expired=True)
        elif seat is None or game.clock_since is None:
            return
        elif game.time_left > NO_TIME:
            _remind(locked, seat)
        elif not _put_off_for_late_mail(locked, seat):
            _time_out(locked, seat)


def claim_forfeit(*, game_id: str, account: Account) -> None:
    with lock_game(game_id) as locked:
        claimant, game, seat = locked.game.require_active_seat(account), locked.game, locked.game.waiting_seat
        overdue = game.options.on_timeout == "claim" and game.clock_since and game.time_left <= NO_TIME
        if not overdue or seat is None or seat is claimant:
            raise Problem("nothing_to_claim")
        if game.paused_until:
            raise Problem("nothing_to_claim", "Nothing can be claimed while the game is paused.")
        if _put_off_for_late_mail(locked, seat):
            raise Problem("nothing_to_claim", f"Mail to or from {seat.color} is delayed, so they have a little longer.")
        _forfeit(locked, seat)


def _remind(locked: LockedGame, seat: Seat) -> None:
    game = locked.game
    lead = time_banks.next_reminder(game, seat)
    if lead and game.time_left <= lead:
        game.reminded = game.time_left
        locked.schedule_clock()
        locked.tell(Reminder(game=game.id, deadline=game.deadline or locked.now), [seat], mail_to=[seat])


def _put_off_for_late_mail(locked: LockedGame, seat: Seat) -> bool:
    """Add time for a late turn mail, or wait for a reply that may be unread. Gives whether it did either."""
    game = locked.game
    earned = min(
        _turn_mail_delay(locked, seat), LONGEST_GRACE_FOR_UNSENT_MAIL, timedelta(seconds=game.options.clock.start)
    )
    if earned > game.grace_given and not game.claimable:
        time_banks.add_time(game, seat, earned - game.grace_given)
        game.grace_given = earned
        locked.announce_update()
        return True
    if -game.time_left < LONGEST_WAIT_FOR_INBOUND_MAIL and _reply_may_be_waiting(locked):
        locked.look_again_at = locked.now + timedelta(seconds=2)
        return True
    return False


def _turn_mail_delay(locked: LockedGame, seat: Seat) -> timedelta:
    game = locked.game
    mail = Mail.objects.filter(game=game, wait_number=game.wait_number, kind="your_turn", account=seat.account).first()
    if mail is None or mail.status == "dropped":
        return NO_TIME
    if mail.status == "sent" and mail.sent_at:
        delay = mail.sent_at - mail.created_at
        return delay if mail.failures or delay > timedelta(minutes=10) else NO_TIME
    return LONGEST_GRACE_FOR_UNSENT_MAIL


def _reply_may_be_waiting(locked: LockedGame) -> bool:
    deadline = locked.now + locked.game.time_left
    if settings.IMAP_URL and not ((polled := Heartbeat.last("imap")) and polled > deadline):
        return True
    return InboundMail.objects.filter(due_at__isnull=False, received_at__lte=deadline).exists()


def _time_out(locked: LockedGame, seat: Seat) -> None:
    game = locked.game
    if game.options.on_timeout == "claim" and -game.time_left < time_banks.CLAIM_PERIOD:
        if not game.claimable:
            game.claimable = True
            _announce(locked, seat, "claimable")
    elif game.options.on_timeout == "forfeit" or seat.timeouts + 1 >= TIMEOUTS_TO_FORFEIT:
        _forfeit(locked, seat)
    else:
        seat.timeouts += 1
        game.autopilot, game.claimable, game.time_left, game.clock_since = True, False, NO_TIME, None
        locked.wake_bot()
        _announce(locked, seat, "autopilot")


def _forfeit(locked: LockedGame, seat: Seat) -> None:
    seat.timeouts += 1
    _announce(locked, seat, "forfeit")
    play.retire(locked, seat, "forfeited")


def _announce(locked: LockedGame, seat: Seat, consequence: Literal["autopilot", "forfeit", "claimable"]) -> None:
    locked.announce_update()
    news = TimedOut(game=locked.game.id, player=seat.color, consequence=consequence, in_a_row=seat.timeouts)
    locked.tell(
        news, locked.seats, mail_to=[seat, *(locked.game.other_people(seat) if consequence == "claimable" else ())]
    )
