"""What players grant each other: time, a pause, or an end with no result."""

from datetime import datetime, timedelta
from itertools import takewhile

from games.models import Account, Game, Seat
from games.models.games import Proposal
from games.news import Notice, NoticeKind
from games.problems import Problem
from games.services import quotas
from games.services.gameplay import endings, proposals, time_banks
from games.services.gameplay.locking import LockedGame, lock_game
from games.words import duration
from rules.names import Color

LONGEST_GIFT = timedelta(days=30)
PAUSE_BUDGET = timedelta(days=30)


def give_time(*, game_id: str, account: Account, to: Color | None, seconds: int) -> None:
    """Add to an opponent's bank. With one other person playing, `to` may be left out."""
    with lock_game(game_id) as locked:
        giver = _party(locked, account)
        seats = [seat for seat in locked.game.other_people(giver) if to in (None, seat.color)]
        if len(seats) != 1:
            raise Problem(
                "invalid_request",
                "Time is given to one other person who is still playing; give their colour.",
                field="to",
            )
        if not 0 < seconds <= LONGEST_GIFT.total_seconds():
            raise Problem("invalid_request", f"A gift is from a second to {duration(LONGEST_GIFT.total_seconds())}.")
        quotas.NOTICES.spend(giver.pk)
        time_banks.add_time(locked.game, seats[0], timedelta(seconds=seconds))
        notice = Notice(game=game_id, what="time_given", player=giver.color, to=seats[0].color, seconds=seconds)
        locked.record(notice, mail_to=seats)


def agree_to_pause(*, game_id: str, account: Account, seconds: int | None) -> None:
    """Propose a pause, or with no length agree to one. It begins when everyone has, for the shortest length asked."""
    with lock_game(game_id) as locked:
        game, seat = locked.game, _party(locked, account)
        if game.paused_until:
            raise Problem("already_away", "This game is already paused.")
        asked = [other.wants_pause for other in locked.game.other_people(seat)]
        seconds = seconds or min(filter(None, asked), default=None)
        if seconds is None:
            raise Problem("invalid_request", "Nobody has proposed a pause, so say how long it should be.")
        if seconds > (left := (PAUSE_BUDGET - game.pause_used).total_seconds()):
            raise Problem("no_time_left", f"This game can be paused for {duration(left)} more at most.")
        if seat.wants_pause == seconds and not all(asked):
            return
        if all(seconds < other for other in asked if other):
            game.pause_proposer = seat.color
        seat.wants_pause = seconds
        if all(asked):
            length = min(filter(None, [seconds, *asked]))
            locked.set_pause(locked.now + timedelta(seconds=length))
            game.pause_used += timedelta(seconds=length)
            notice = Notice(game=game_id, what="paused", player=seat.color, seconds=length, until=game.paused_until)
        else:
            notice = _stance("pause_proposed", game, seat, game.pause_proposal)
        _announce(locked, seat, notice)


def was_pause_proposed_after(game: Game, moment: datetime) -> bool:
    """Agreeing with someone else's proposal is not making one."""
    latest_first = (each.news for each in game.incidents.order_by("-pk").iterator())
    later = takewhile(lambda news: news.at > moment, latest_first)
    return any(isinstance(news, Notice) and news.what == "pause_proposed" and not news.to for news in later)


def withdraw_from_pause(*, game_id: str, account: Account) -> None:
    with lock_game(game_id) as locked:
        seat = locked.game.require_active_seat(account)
        had_agreed, seat.wants_pause = seat.wants_pause, None
        if not proposals.end_pause_if_unwanted(locked, seat) and had_agreed:
            locked.record(Notice(game=game_id, what="pause_withdrawn", player=seat.color))


def is_last_to_abandon(game: Game, seat: Seat) -> bool:
    """Whether this seat's agreement would end the game."""
    return all(other.wants_abandon for other in game.other_people(seat))


def agree_to_abandon(*, game_id: str, account: Account) -> None:
    with lock_game(game_id) as locked:
        seat = _party(locked, account)
        if is_last_to_abandon(locked.game, seat):
            endings.finish(locked, "abandoned")
        elif not seat.wants_abandon:
            if not locked.game.abandon_proposal:
                locked.game.abandon_proposer = seat.color
            seat.wants_abandon = True
            _announce(locked, seat, _stance("abandon_proposed", locked.game, seat, locked.game.abandon_proposal))


def withdraw_from_abandoning(*, game_id: str, account: Account) -> None:
    with lock_game(game_id) as locked:
        seat = locked.game.require_active_seat(account)
        if seat.wants_abandon:
            seat.wants_abandon = False
            locked.record(Notice(game=game_id, what="abandon_withdrawn", player=seat.color))


def _party(locked: LockedGame, account: Account) -> Seat:
    """The account's seat, in a game that allows agreements."""
    seat = locked.game.require_active_seat(account)
    if not locked.game.options.agreements:
        instead = "The organiser can give time, and a" if locked.game.competition_id else "A"
        detail = f"This game has no pauses, gifts of time or abandoning. {instead} vacation stops your own clocks."
        raise Problem("no_agreements", detail)
    return seat


def _stance(what: NoticeKind, game: Game, seat: Seat, proposal: Proposal | None) -> Notice:
    """The notice that the seat has made the proposal, or agrees with whoever did."""
    proposer = proposal.player if proposal and proposal.player != seat.color else None
    return Notice(
        game=game.id, what=what, player=seat.color, to=proposer, seconds=proposal.seconds if proposal else None
    )


def _announce(locked: LockedGame, seat: Seat, notice: Notice) -> None:
    quotas.NOTICES.spend(seat.pk)
    locked.record(notice, mail_to=locked.game.other_people(seat))
