"""The lock that every change to a game takes, and the one commit that follows it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from msgspec import UNSET
from msgspec.structs import replace

from games import words
from games.models import Account, Address, Game, Heartbeat, Incident, Mail, Seat, Submission, Turn
from games.models.batch import Batch
from games.models.compiled import compiled, read_together
from games.models.seats import seats_of
from games.news import GameUpdated, IncidentNews, Invited, News, Notice, Opponent, YourTurn
from games.outgoing.game_news import mail_of
from games.problems import no_such_game
from games.services.gameplay import time_banks
from games.services.notifications import feed
from games.services.notifications.outbox import new_mail
from games.services.workers import wake


class LockedGame:
    """A locked game, and what is to be written and announced when it commits.

    The commit announces only what these methods asked for, and a deadline that has moved.
    """

    def __init__(self, game: Game, heartbeat: Heartbeat | None) -> None:
        self.game, self.heartbeat = game, heartbeat
        self.seats = game.seating
        self.now = timezone.now()
        self.look_again_at: datetime | None = None
        """Overrides the clock's own idea of when the sweep should come back."""
        self.log: list[Submission | Turn | Incident] = []
        """New rows, which are written with the commit."""
        self._news: list[tuple[int, News]] = []
        self._mail: list[Mail] = []
        self._invitations: list[tuple[Seat, str, str]] = []
        self._unsettled: time_banks.Unsettled | None = None
        self._announces_update = self._announces_turn = self._wakes_bot = False

    def announce_update(self) -> None:
        """Send `game_updated` to the table, once, since something that players see has changed."""
        self._announces_update = True

    def announce_invitation(self, seat: Seat, *, by: str, message: str = "") -> None:
        """Send `invited` to the seat's invitee, with the table as it stands at the commit."""
        self._invitations.append((seat, by, message))

    def wake_bot(self) -> None:
        """Have a bot or the autopilot think afresh, if the commit leaves the game waiting on one."""
        self._wakes_bot = True

    def pass_play(self, coming: Seat | None) -> None:
        """End one wait and begin the next. Whoever is waited on at the commit is sent `your_turn`."""
        time_banks.pass_play(self.game, coming, self.now)
        self._unsettled = None
        self._announces_update = self._announces_turn = self._wakes_bot = True

    def set_pause(self, until: datetime | None) -> None:
        # A pause's start and an early end are known only from the reading of the clock that is taken then.
        self.game.paused_until, self._unsettled = until, None
        self.announce_update()

    def tell(self, news: News, seats: Iterable[Seat], *, mail_to: Iterable[Seat] = ()) -> None:
        """Put news in these seats' feeds, and mail it to some."""
        self._news += [(seat.account.pk, news) for seat in seats if seat.account and seat.account.is_active]
        for seat in mail_to:
            if seat.account and seat.account.is_active:
                self._send(news, seat.account)

    def record(self, news: IncidentNews, *, mail_to: Iterable[Seat] = ()) -> None:
        """Add an incident to the game's history, and tell the whole table."""
        self.log.append(Incident(game_id=self.game.pk, version=self.game.version, news=news))
        self.tell(news, self.seats, mail_to=mail_to)
        self.announce_update()

    def tell_invitee(self, news: News, seat: Seat, *, by_mail: bool) -> None:
        if seat.invitee_id:
            self._news.append((seat.invitee_id, news))
        if by_mail:
            self._send(news, seat.invitee, seat.invited_address)

    def tell_watching_maker(self, news: News, *, by_mail: bool) -> None:
        if (maker := self.game.watching_maker) and maker.is_active:
            self._news.append((maker.pk, news))
            if by_mail:
                self._send(news, maker)

    def withdraw_invitation(self, seat: Seat) -> None:
        notice = Notice(game=self.game.id, what="withdrawn", player=seat.color)
        self.tell_invitee(notice, seat, by_mail=seat.invitation_was_mailed())
        seat.invitee = seat.invited_address = None

    def _send(self, news: News, account: Account | None, address: Address | None = None) -> None:
        self._mail.append(new_mail(mail_of(news), account=account, address=address, game=self.game))

    def _read_clock(self, received_at: datetime | None) -> None:
        game = self.game
        if waiting := game.waiting_seat:
            until = min(received_at or self.now, self.now)
            self._unsettled = time_banks.charge(game, waiting, self.heartbeat, until, self.now)
        if game.paused_until and game.paused_until <= self.now:
            self.set_pause(None)
            for seat in self.seats:
                seat.wants_pause = None

    def schedule_clock(self) -> None:
        """Work out the deadline, and announce it if it has moved. The commit does this too."""
        game, deadline = self.game, self.game.deadline
        if game.status != "open":
            time_banks.schedule(game, self.heartbeat, self.now)
            game.due_at = self.look_again_at or game.due_at
        if game.deadline != deadline:
            self.announce_update()

    def _schedule_bot(self) -> None:
        game, waiting = self.game, self.game.waiting_seat
        if not (waiting and (waiting.bot or game.autopilot)):
            game.bot_due_at = None
        elif self._wakes_bot:
            game.bot_due_at = self.now
            wake("move_bots")

    def _announce(self) -> None:
        game, waiting = self.game, self.game.waiting_seat
        for seat, by, message in self._invitations:
            self.tell_invitee(_invitation(game, seat, by, message), seat, by_mail=True)
        if self._announces_update:
            game.updated_at = max(timezone.now(), game.updated_at + timedelta(microseconds=1))
            self.tell(GameUpdated(game=game.id, version=game.version), self.seats)
        if self._announces_turn and waiting and game.position and (decision := game.position.waiting):
            news = YourTurn(
                game=game.id, version=game.version, color=waiting.color, decision=decision.name, deadline=game.deadline
            )
            # A mail is written from the game as it then is, so only the feed keeps the details.
            details = replace(
                news,
                title=game.title,
                turn=game.turn,
                opponents=[seat.name or "" for seat in self.seats if seat is not waiting],
                question=words.wanted(game.position),
            )
            self.tell(details, [waiting])
            self.tell(news, [], mail_to=[waiting])

    def _write(self) -> None:
        if self._unsettled:
            time_banks.defer(self.game, self._unsettled)
        batch = Batch()
        for entry in self.log:
            batch.insert([entry])
        for row in (self.game, *self.seats):
            batch.update(row)
        for mail in self._mail:
            # A seat may change hands before the mail is written.
            mail.data.setdefault("version", self.game.version)
        batch.insert(self._mail)
        feed.publish(self._news, batch)
        batch.run()
        if self._mail:
            wake("send_mail")


def _invitation(game: Game, seat: Seat, by: str, message: str) -> Invited:
    opponents = [_opponent(each) for each in game.seating if each is not seat and (each.is_taken or each.named_invitee)]
    return Invited(
        game=game.id,
        by=by,
        color=seat.color,
        options=game.options,
        opponents=opponents,
        substitute=bool(game.position),
        message=message or UNSET,
    )


def _opponent(seat: Seat) -> Opponent:
    person = seat.account or seat.named_invitee
    rating = getattr(person, "rating", None)
    return Opponent(seat.color, seat.name or "", person.is_bot if person else True, rating and rating.ordinal)


@compiled
def _game_for_update(game_id: str) -> QuerySet[Game]:
    return Game.objects.select_for_update(no_key=True).filter(pk=game_id)


@compiled
def _last_sweep() -> QuerySet[Heartbeat]:
    return Heartbeat.objects.filter(name="sweep")


@contextmanager
def lock_game(game_id: str, *, received_at: datetime | None = None) -> Iterator[LockedGame]:
    """Lock a game and bring its clock up to date, or up to when a mail was received. Leaving commits."""
    with transaction.atomic():
        games, seats, heartbeats = read_together(_game_for_update.of(game_id), seats_of.of(game_id), _last_sweep.of())
        if not games:
            raise no_such_game()
        games[0].seating = seats
        locked = LockedGame(games[0], heartbeats[0] if heartbeats else None)
        locked._read_clock(received_at)
        yield locked
        locked.schedule_clock()
        locked._schedule_bot()
        locked._announce()
        locked._write()
