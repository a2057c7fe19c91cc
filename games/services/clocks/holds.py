"""Holding a clock while its player is owed a mail, since they cannot know that it is their move.

A delay that is the host's is given back in full. One that may be the recipient's is given back up to a limit in each
game, so that nobody can stall by bouncing mail.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Game, Mail, MailFault, Seat
from games.news import Notice
from games.outgoing.kinds import kinds_where
from games.services.accounts import undelivered_mail
from games.services.gameplay import time_banks
from games.services.gameplay.locking import LockedGame, lock_game
from games.services.gameplay.time_banks import NO_TIME
from games.services.notifications import delivery_preferences

LONGEST_HOLD_FOR_RECIPIENT = timedelta(days=7)
USUAL_DELAY = timedelta(minutes=1)
_OWED_KINDS = kinds_where(lambda kind: kind.holds_clock)


def settle(locked: LockedGame, seat: Seat) -> datetime | None:
    """Add to the waiting seat's bank the time that late mail has cost it. If it is still held, gives since when."""
    game, held_since, is_unreachable = locked.game, None, False
    host_is_at_fault = MailFault.objects.filter(name__in=MailFault.OUTGOING).exists()
    for mail in _owed_mail(locked, seat):
        arrived = undelivered_mail.arrival_of(mail)
        if arrived and not _is_late(locked, mail, arrived):
            continue
        start, end = max(mail.ready_at, game.credited_at or mail.ready_at), arrived or locked.now
        lost = time_banks.running_time(start, end, time_banks.stops(game, seat, locked.heartbeat, start, locked.now))
        may_hold = True
        if mail.undeliverable and not host_is_at_fault:
            lost = min(lost, LONGEST_HOLD_FOR_RECIPIENT - seat.time_held)
            seat.time_held += lost
            may_hold = seat.time_held < LONGEST_HOLD_FOR_RECIPIENT
            is_unreachable = is_unreachable or (mail.status != "sent" and mail.kind == "your_turn")
        game.credited_at = max(start, end)
        _credit(locked, lost)
        if may_hold and not arrived:
            held_since = held_since or mail.ready_at
    _mark_unreachable(locked, seat, is_unreachable)
    return held_since


def settle_before_sending(mail: Mail, game: Game | None) -> bool:
    """Bring clocks up to date, so that the mail gives true deadlines. Gives whether any may have changed."""
    if _settle_if_late(mail):
        return True
    if not (game and game.clock_since and game.due_at and game.due_at <= timezone.now()):
        return False
    # Something that moves the deadline, such as new sleeping hours, waits for the sweep. The lock works it out now.
    with lock_game(game.pk) as locked:
        locked.look_again_at = locked.now
    return True


def _settle_if_late(mail: Mail) -> bool:
    if mail.kind not in (*_OWED_KINDS, "digest") or timezone.now() - mail.ready_at <= USUAL_DELAY:
        return False
    listed = Game.objects.waiting_on(mail.account) if mail.kind == "digest" and mail.account else Game.objects.none()
    for game_id in {mail.game_id, *listed.values_list("pk", flat=True)}:
        if game_id:
            with lock_game(game_id) as locked:
                if (seat := locked.game.waiting_seat) and locked.game.clock_since:
                    settle(locked, seat)
                    # The sweep comes back to check that the mail has gone.
                    locked.look_again_at = locked.now + USUAL_DELAY
    return True


def _owed_mail(locked: LockedGame, seat: Seat) -> list[Mail]:
    """This wait's mail that the player wants, oldest first, with a digest in place of what it carries."""
    game, account = locked.game, seat.account
    rows = Mail.objects.filter(game=game, wait_number=game.wait_number, account=account, kind__in=_OWED_KINDS)
    owed: list[Mail] = []
    for mail in rows.select_related("digest"):
        if delivery_preferences.choice_for(mail.content, game, account, None) == "none":
            if game.is_just_restored and mail.kind == "your_turn":
                # With mail off, only the word of a restore tells them that a move is to be made again.
                restores = Mail.objects.filter(account=account, kind="restored").exclude(status="dropped")
                owed += restores.order_by("-pk")[:1]
            continue
        if mail.digest and mail.digest.ready_at > locked.now and game.time_left <= NO_TIME:
            # The deadline has come forward, past the digest. The turn mail goes by itself, and counts as late.
            mail.status, mail.digest, mail.due_at, mail.fate = "pending", None, locked.now, "queued"
            mail.save(update_fields=["status", "digest", "due_at", "fate"])
        mail = mail.digest or mail
        if mail.status != "dropped" and mail.ready_at <= locked.now:
            owed.append(mail)
    return sorted(owed, key=lambda mail: mail.ready_at)


def _is_late(locked: LockedGame, mail: Mail, arrived: datetime) -> bool:
    return arrived - mail.ready_at > min(USUAL_DELAY, timedelta(seconds=locked.game.options.clock.start) / 10)


def _credit(locked: LockedGame, time: timedelta) -> None:
    game = locked.game
    if time > NO_TIME:
        game.time_left += time
        if game.claimable and game.time_left > NO_TIME:
            game.claimable = False
            locked.announce_update()


def _mark_unreachable(locked: LockedGame, seat: Seat, is_unreachable: bool) -> None:
    game = locked.game
    if is_unreachable != game.unreachable:
        game.unreachable = is_unreachable
        locked.announce_update()
    # A mail that is sent again and bounces again is no news.
    if is_unreachable and seat.unreachable_in_wait != game.wait_number:
        seat.unreachable_in_wait = game.wait_number
        left = int((LONGEST_HOLD_FOR_RECIPIENT - seat.time_held).total_seconds())
        notice = Notice(game=game.id, what="unreachable", player=seat.color, seconds=left)
        locked.record(notice, mail_to=game.other_people(seat))
