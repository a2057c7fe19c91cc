"""What happens as time runs out: reminders, the autopilot and forfeits."""

import logging
from datetime import UTC, datetime, timedelta
from typing import Literal

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Account, Game, Heartbeat, InboundMail, Seat
from games.news import Reminder, TimedOut
from games.problems import Problem
from games.services import fair_share
from games.services.clocks import holds, outages, reply_readers
from games.services.gameplay import lobby, play, time_banks
from games.services.gameplay.locking import LockedGame, lock_game
from games.services.gameplay.time_banks import NO_TIME

logger = logging.getLogger(__name__)

TIMEOUTS_TO_FORFEIT = 3
MOST_EXCUSED_IN_A_ROW = 2
# A held clock is looked at less often, the longer it has been held.
SOONEST_LOOK, LATEST_LOOK = timedelta(seconds=2), timedelta(hours=1)
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def run_clocks() -> None:
    """Look at every game that is due. Any number of workers may do so at once.

    Most games that fell due in an outage only get their time back, so they are taken a few at a time, and hold up no
    true timeout. Nor do the other running games, whose deadlines must be shown afresh.
    """
    has_more = True
    while has_more:
        for game_id in fair_share.in_turn("clocks", _true_timeouts):
            _try_to_check(game_id)
        from_an_outage = list(_due().filter(due_at__lte=_steady_since())[: outages.CLOCKS_AT_ONCE])
        for _, game_id in from_an_outage:
            _try_to_check(game_id)
        has_more = outages.read_some_clocks(_try_to_check) or bool(from_an_outage)


def _due() -> QuerySet[Game, tuple[int | None, str]]:
    return Game.objects.filter(due_at__lte=timezone.now()).order_by("due_at").values_list("waiting_account", "id")


def _true_timeouts() -> list[tuple[str, str]]:
    due = _due().filter(due_at__gt=_steady_since())
    return [(fair_share.known_by(account_id, None), game_id) for account_id, game_id in due]


def _steady_since() -> datetime:
    return Heartbeat.objects.filter(name="sweep").values_list("steady_since", flat=True).first() or _LONG_AGO


def _try_to_check(game_id: str) -> None:
    try:
        check_clock(game_id)
    except Exception:
        logger.exception("The clock of game %s could not be checked", game_id)
        Game.objects.filter(pk=game_id).update(due_at=timezone.now() + timedelta(seconds=30))


def check_clock(game_id: str) -> None:
    with lock_game(game_id) as locked:
        game, seat = locked.game, locked.game.waiting_seat
        if game.status == "open":
            _expire_if_unfilled(locked)
        elif seat is None or game.clock_since is None or _is_put_off(locked, seat):
            return
        elif game.time_left > NO_TIME:
            _remind(locked, seat)
        else:
            _time_out(locked, seat)


def claim_forfeit(*, game_id: str, account: Account) -> None:
    with lock_game(game_id) as locked:
        claimant, game, seat = locked.game.require_active_seat(account), locked.game, locked.game.waiting_seat
        overdue = game.options.on_timeout == "claim" and game.clock_since and game.time_left <= NO_TIME
        if not overdue or seat is None or seat is claimant:
            raise Problem("nothing_to_claim")
        if game.paused_until:
            raise Problem("nothing_to_claim", "Nothing can be claimed while the game is paused.")
        if _is_put_off(locked, seat) or game.time_left > NO_TIME or _is_excused(game, seat):
            raise Problem("nothing_to_claim", f"{seat.color.title()} has a little longer, for late mail or for sleep.")
        _forfeit(locked, seat)


def _remind(locked: LockedGame, seat: Seat) -> None:
    game = locked.game
    lead = time_banks.next_reminder(game, seat)
    if lead and game.time_left <= lead:
        game.reminded = game.time_left
        locked.schedule_clock()
        locked.tell(Reminder(game=game.id, deadline=game.deadline or locked.now), [seat], mail_to=[seat])


def _expire_if_unfilled(locked: LockedGame) -> None:
    game = locked.game
    stopped = locked.heartbeat.outages(game.created_at, locked.now) if locked.heartbeat else []
    left = lobby.UNFILLED_GAMES_EXPIRE - time_banks.running_time(game.created_at, locked.now, stopped)
    if left > NO_TIME:
        game.due_at = locked.now + max(left, timedelta(minutes=1))
    else:
        lobby.call_off(locked, expired=True)


def _is_put_off(locked: LockedGame, seat: Seat) -> bool:
    """Give the time that late mail and sleeping hours earn. Gives whether the clock must be left alone for now."""
    game = locked.game
    if held_since := holds.settle(locked, seat) or (locked.heartbeat and locked.heartbeat.deaf_since):
        locked.look_again_at = locked.now + min(max(SOONEST_LOOK, locked.now - held_since), LATEST_LOOK)
        return True
    if game.time_left <= NO_TIME:
        asleep = time_banks.until_awake(game, seat, locked.now + game.time_left)
        game.time_left += asleep
        game.time_slept += asleep
    if game.time_left <= NO_TIME and reply_readers.may_hold_a_reply(game, locked.now + game.time_left):
        locked.look_again_at = locked.now + SOONEST_LOOK
        return True
    return False


def _time_out(locked: LockedGame, seat: Seat) -> None:
    game = locked.game
    if _is_excused(game, seat):
        _hand_to_autopilot(locked, seat, is_excused=True)
    elif game.options.on_timeout == "claim" and -game.time_left < time_banks.CLAIM_PERIOD:
        if not game.claimable:
            game.claimable = True
            _announce(locked, seat, "claimable")
    elif game.options.on_timeout == "forfeit" or seat.timeouts + 1 >= TIMEOUTS_TO_FORFEIT:
        _forfeit(locked, seat)
    else:
        seat.timeouts += 1
        _hand_to_autopilot(locked, seat, is_excused=False)


def _is_excused(game: Game, seat: Seat) -> bool:
    """A player who wrote in time was there, though nothing that they wrote finished the turn."""
    written = InboundMail.objects.filter(game=game, account=seat.account_id, wait_number=game.wait_number)
    return not game.claimable and written.exists() and _excused_in_a_row(game, seat) < MOST_EXCUSED_IN_A_ROW


def _excused_in_a_row(game: Game, seat: Seat) -> int:
    """How many timeouts were excused since the player last played an order themselves."""
    own = game.submissions.filter(player=seat.color, source__in=("api", "mail"))
    last_played = own.order_by("-number").values_list("number", flat=True).first() or 0
    since = game.incidents.filter(version__gte=last_played).values_list("news", flat=True)
    return sum(isinstance(news, TimedOut) and news.player == seat.color and news.excused for news in since)


def _hand_to_autopilot(locked: LockedGame, seat: Seat, *, is_excused: bool) -> None:
    game = locked.game
    game.autopilot, game.claimable, game.time_left, game.clock_since = True, False, NO_TIME, None
    locked.wake_bot()
    _announce(locked, seat, "autopilot", is_excused=is_excused)


def _forfeit(locked: LockedGame, seat: Seat) -> None:
    seat.timeouts += 1
    _announce(locked, seat, "forfeit")
    play.retire(locked, seat, "forfeited")


def _announce(
    locked: LockedGame,
    seat: Seat,
    consequence: Literal["autopilot", "forfeit", "claimable"],
    *,
    is_excused: bool = False,
) -> None:
    news = TimedOut(
        game=locked.game.id, player=seat.color, consequence=consequence, in_a_row=seat.timeouts, excused=is_excused
    )
    locked.record(news, mail_to=[seat, *(locked.game.other_people(seat) if consequence == "claimable" else ())])
