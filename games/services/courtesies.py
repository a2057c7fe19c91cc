"""What players grant each other: time, a pause, or an end with no result."""

from datetime import timedelta

from games.models import Account, Seat
from games.news import Notice
from games.problems import Problem
from games.services import allowances, clocks, endings
from games.services.sittings import Sitting, locked
from games.words import duration
from rules.names import Color

LONGEST_GIFT = timedelta(days=30)
PAUSE_BUDGET = timedelta(days=30)


def give_time(*, game_id: str, account: Account, to: Color | None, seconds: int) -> None:
    """With one other person playing, `to` may be left out."""
    with locked(game_id) as sitting:
        giver = sitting.active_seat_of(account)
        seats = [seat for seat in sitting.others(giver) if to in (None, seat.color)]
        if len(seats) != 1:
            raise Problem(
                "invalid_request", "Time is given to one other person who is still playing; give their colour."
            )
        if not 0 < seconds <= LONGEST_GIFT.total_seconds():
            raise Problem("invalid_request", f"A gift is from a second to {duration(LONGEST_GIFT.total_seconds())}.")
        allowances.NOTICES.spend(giver.pk)
        clocks.add_time(sitting.game, seats[0], timedelta(seconds=seconds))
        notice = Notice(game=game_id, what="time_given", player=giver.color, to=seats[0].color, seconds=seconds)
        sitting.tell(notice, sitting.seats, mail_to=seats)


def agree_to_pause(*, game_id: str, account: Account, seconds: int | None) -> None:
    """Propose a pause, or with no length agree to one. It begins when everyone has, for the shortest length asked."""
    with locked(game_id) as sitting:
        game, seat = sitting.game, sitting.active_seat_of(account)
        if game.paused_until:
            raise Problem("already_away", "This game is already paused.")
        asked = [other.wants_pause for other in sitting.others(seat)]
        seconds = seconds or min(filter(None, asked), default=None)
        if seconds is None:
            raise Problem("invalid_request", "Nobody has proposed a pause, so say how long it should be.")
        if seconds > (left := (PAUSE_BUDGET - game.pause_used).total_seconds()):
            raise Problem("no_time_left", f"This game can be paused for {duration(left)} more at most.")
        if seat.wants_pause == seconds and not all(asked):
            return
        seat.wants_pause = seconds
        if all(asked):
            length = min(filter(None, [seconds, *asked]))
            game.paused_until = sitting.now + timedelta(seconds=length)
            game.pause_used += timedelta(seconds=length)
            notice = Notice(game=game_id, what="paused", player=seat.color, seconds=length, until=game.paused_until)
        else:
            notice = Notice(game=game_id, what="pause_proposed", player=seat.color, seconds=seconds)
        _announce(sitting, seat, notice)


def withdraw_from_pause(*, game_id: str, account: Account) -> None:
    with locked(game_id) as sitting:
        game, seat = sitting.game, sitting.active_seat_of(account)
        seat.wants_pause = None
        if clocks.end_pause_if_unwanted(game, sitting.seats, sitting.now):
            notice = Notice(game=game_id, what="resumed", player=seat.color)
            sitting.tell(notice, sitting.seats, mail_to=sitting.others(seat))


def agree_to_abandon(*, game_id: str, account: Account) -> None:
    with locked(game_id) as sitting:
        seat = sitting.active_seat_of(account)
        if all(other.wants_abandon for other in sitting.others(seat)):
            endings.finish(sitting, "abandoned")
        elif not seat.wants_abandon:
            seat.wants_abandon = True
            _announce(sitting, seat, Notice(game=game_id, what="abandon_proposed", player=seat.color))


def withdraw_from_abandoning(*, game_id: str, account: Account) -> None:
    with locked(game_id) as sitting:
        sitting.active_seat_of(account).wants_abandon = False


def _announce(sitting: Sitting, seat: Seat, notice: Notice) -> None:
    allowances.NOTICES.spend(seat.pk)
    sitting.tell(notice, sitting.seats, mail_to=sitting.others(seat))
