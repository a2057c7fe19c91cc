"""What happens as time runs out: reminders, grace, the autopilot and forfeits."""

import logging
from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.utils import timezone

from games.models import Account, Game, InboundMail, Mail, Seat
from games.news import Reminder, TimedOut
from games.problems import Problem
from games.services import clocks, lobby, play, uptime
from games.services.clocks import NO_TIME
from games.services.sittings import Sitting, locked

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
    with locked(game_id) as sitting:
        game, seat = sitting.game, sitting.waiting
        if game.status == "open" and game.due_at and game.due_at <= sitting.now:
            lobby.call_off(sitting, expired=True)
        elif seat is None or game.clock_since is None:
            return
        elif game.time_left > NO_TIME:
            _remind(sitting, seat)
        elif not _is_reprieved(sitting, seat):
            _time_out(sitting, seat)


def claim_forfeit(*, game_id: str, account: Account) -> None:
    with locked(game_id) as sitting:
        claimant, game, seat = sitting.active_seat_of(account), sitting.game, sitting.waiting
        overdue = game.on_timeout == "claim" and game.clock_since and game.time_left <= NO_TIME
        if not overdue or seat is None or seat is claimant:
            raise Problem("nothing_to_claim")
        if game.paused_until:
            raise Problem("nothing_to_claim", "Nothing can be claimed while the game is paused.")
        if _is_reprieved(sitting, seat):
            raise Problem("nothing_to_claim", f"Mail to or from {seat.color} is delayed, so they have a little longer.")
        _forfeit(sitting, seat)


def _remind(sitting: Sitting, seat: Seat) -> None:
    game = sitting.game
    lead = clocks.next_reminder(game, seat)
    if lead and game.time_left <= lead:
        game.reminded = game.time_left
        clocks.schedule(game, seat, sitting.now)
        sitting.tell(Reminder(game=game.id, deadline=game.deadline or sitting.now), [seat], mail_to=[seat])


def _is_reprieved(sitting: Sitting, seat: Seat) -> bool:
    """Whether the post, rather than the player, may be to blame."""
    game = sitting.game
    earned = min(_turn_mail_delay(sitting, seat), LONGEST_GRACE_FOR_UNSENT_MAIL, timedelta(seconds=game.clock_start))
    if earned > game.grace_given and not game.claimable:
        clocks.add_time(game, seat, earned - game.grace_given)
        game.grace_given = earned
        return True
    if -game.time_left < LONGEST_WAIT_FOR_INBOUND_MAIL and _reply_may_be_waiting(sitting):
        sitting.look_again_at = sitting.now + timedelta(seconds=2)
        return True
    return False


def _turn_mail_delay(sitting: Sitting, seat: Seat) -> timedelta:
    game = sitting.game
    mail = Mail.objects.filter(game=game, wait=game.wait, kind="your_turn", account=seat.account).first()
    if mail is None or mail.status == "dropped":
        return NO_TIME
    if mail.status == "sent" and mail.sent_at:
        delay = mail.sent_at - mail.created_at
        return delay if mail.failures or delay > timedelta(minutes=10) else NO_TIME
    return LONGEST_GRACE_FOR_UNSENT_MAIL


def _reply_may_be_waiting(sitting: Sitting) -> bool:
    deadline = sitting.now + sitting.game.time_left
    if settings.IMAP_URL and not ((polled := uptime.last_pulse("imap")) and polled > deadline):
        return True
    return InboundMail.objects.filter(due_at__isnull=False, received_at__lte=deadline).exists()


def _time_out(sitting: Sitting, seat: Seat) -> None:
    game = sitting.game
    if game.on_timeout == "claim" and -game.time_left < clocks.CLAIM_PERIOD:
        if not game.claimable:
            game.claimable = True
            _announce(sitting, seat, "claimable")
    elif game.on_timeout == "forfeit" or seat.timeouts + 1 >= TIMEOUTS_TO_FORFEIT:
        _forfeit(sitting, seat)
    else:
        seat.timeouts += 1
        game.autopilot, game.claimable, game.time_left, game.clock_since = True, False, NO_TIME, None
        _announce(sitting, seat, "autopilot")


def _forfeit(sitting: Sitting, seat: Seat) -> None:
    seat.timeouts += 1
    _announce(sitting, seat, "forfeit")
    play.retire(sitting, seat, "forfeited")


def _announce(sitting: Sitting, seat: Seat, consequence: Literal["autopilot", "forfeit", "claimable"]) -> None:
    news = TimedOut(game=sitting.game.id, player=seat.color, consequence=consequence, in_a_row=seat.timeouts)
    sitting.tell(news, sitting.seats, mail_to=[seat, *(sitting.others(seat) if consequence == "claimable" else ())])
