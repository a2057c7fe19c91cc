"""The lock that every change to a game takes, and the one commit that follows it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime

import msgspec
from django.db import transaction
from django.utils import timezone

from games.models import Account, Game, Pulse, Seat, Submission, Turn
from games.models.prepared import Lookup, batch, insert, look_up
from games.news import GameUpdated, News, Notice, YourTurn
from games.problems import Problem
from games.services import clocks, feed, uptime
from games.services.outbox import queue_mail
from games.services.wake import wake
from rules.names import COLORS, Color

# The fields that change whenever a clock is read.
_BOOKKEEPING = {"time_left", "clock_since", "due_at", "bot_due_at", "reminded"}

_lock_game = Lookup(lambda game_id: Game.objects.select_for_update(no_key=True).filter(pk=game_id))
_read_seats = Lookup(lambda game_id: Seat.objects.filter(game=game_id), related="account")


class Sitting:
    """A locked game with its seats, and the news that is to go out with the commit."""

    def __init__(self, game: Game, seats: list[Seat]) -> None:
        self.game = game
        self.seats = seats
        self.now = timezone.now()
        self.look_again_at: datetime | None = None
        """Overrides the clock's own idea of when the sweep should come back."""
        self.log: list[Submission | Turn] = []
        """New rows, which are written with the commit."""
        self._news: list[tuple[int, News]] = []
        self._unsettled: clocks.Unsettled | None = None

    @property
    def waiting(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.color == self.game.waiting_color), None)

    def seat(self, color: Color) -> Seat:
        if COLORS.index(color) >= len(self.seats):
            raise Problem("invalid_request", f"This game has no {color} seat.")
        return self.seats[COLORS.index(color)]

    def seat_of(self, account: Account) -> Seat:
        for seat in self.seats:
            if seat.account_id == account.pk:
                return seat
        raise Problem("not_a_player") if may_see(self.game, self.seats, account) else no_such_game()

    def active_seat_of(self, account: Account) -> Seat:
        """The account's seat, which must still be playing."""
        seat = self.seat_of(account)
        self.require_playing()
        if seat.retired:
            raise Problem("seat_retired")
        return seat

    def require_playing(self) -> None:
        if self.game.status != "playing":
            state = "has not started yet" if self.game.status == "open" else "is over"
            raise Problem("game_not_playing", f"This game {state}.", version=self.game.version)

    def others(self, seat: Seat) -> list[Seat]:
        """The other people who are still playing."""
        return [other for other in self.seats if other is not seat and other.is_active_person]

    def tell(self, news: News, seats: Iterable[Seat], *, mail_to: Iterable[Seat] = ()) -> None:
        """Put news in these seats' feeds, and mail it to some."""
        self._news += [(seat.account.pk, news) for seat in seats if seat.account and seat.account.is_active]
        for seat in mail_to:
            if seat.account and seat.account.is_active:
                queue_mail(news.kind, msgspec.to_builtins(news), account=seat.account, game=self.game)

    def tell_invitee(self, news: News, seat: Seat, *, by_mail: bool) -> None:
        if seat.invitee_id:
            self._news.append((seat.invitee_id, news))
        if by_mail:
            data = msgspec.to_builtins(news)
            queue_mail(news.kind, data, account=seat.invitee, address=seat.invited_address, game=self.game)

    def withdraw_invitation(self, seat: Seat) -> None:
        self.tell_invitee(Notice(game=self.game.id, what="withdrawn", player=seat.color), seat, by_mail=False)
        seat.invitee = seat.invited_address = None

    def read_clock(self, pulse: Pulse | None, received_at: datetime | None) -> None:
        game = self.game
        if waiting := self.waiting:
            self._unsettled = clocks.charge(game, waiting, pulse, min(received_at or self.now, self.now), self.now)
        if game.paused_until and game.paused_until <= self.now:
            game.paused_until = None
            for seat in self.seats:
                seat.wants_pause = None

    def commit(self) -> None:
        game, waiting = self.game, self.waiting
        if game.status != "open":
            clocks.schedule(game, waiting, self.now)
            game.due_at = self.look_again_at or game.due_at
        if self._unsettled:
            clocks.defer(game, self._unsettled)
        changed = {*game.changes(), *(field for seat in self.seats for field in seat.changes())}
        if not (waiting and (waiting.bot or game.autopilot)):
            game.bot_due_at = None
        elif changed & {"version", "wait", "autopilot"}:
            game.bot_due_at = self.now
            wake("move_bots")
        if changed - _BOOKKEEPING:
            self.tell(GameUpdated(game=game.id, version=game.version), self.seats)
        if "wait" in changed and waiting and game.position and (decision := game.position.waiting):
            news = YourTurn(
                game=game.id, version=game.version, color=waiting.color, decision=decision.name, deadline=game.deadline
            )
            self.tell(news, [waiting], mail_to=[waiting])
        for entry in self.log:
            insert([entry])
        for row in (game, *self.seats):
            row.save_changes()
        feed.publish(self._news)


@contextmanager
def locked(game_id: str, *, received_at: datetime | None = None) -> Iterator[Sitting]:
    """Lock a game and bring its clock up to date, or up to when a mail was received. Leaving commits."""
    with transaction.atomic():
        games, seats, pulses = look_up((_lock_game, game_id), (_read_seats, game_id), (uptime.pulses, "sweep"))
        if not games:
            raise no_such_game()
        sitting = Sitting(games[0], seats)
        sitting.read_clock(pulses[0] if pulses else None, received_at)
        yield sitting
        with batch():
            sitting.commit()


def may_see(game: Game, seats: Iterable[Seat], account: Account | None) -> bool:
    if game.public or account is None:
        return game.public
    is_at_the_table = any(account.pk in (seat.account_id, seat.invitee_id) for seat in seats)
    return is_at_the_table or game.former_players.filter(account=account).exists()


def no_such_game() -> Problem:
    return Problem("not_found", "There is no such game, or it is private.")
