import secrets
from bisect import bisect_right
from collections.abc import Callable
from datetime import timedelta
from hmac import compare_digest
from typing import Annotated, Literal, Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Prefetch, Q
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Cast
from django.db.models.lookups import Exact
from django.utils import timezone
from django.utils.functional import cached_property
from msgspec import Meta, Struct

from games.models.accounts import Account, MailChoice
from games.models.base import Tracked, choice_field, struct_field
from games.models.compiled import compiled, read_together
from games.models.seats import Departure, FormerPlayer, Seat, seats_of
from games.options import GameOptions
from games.problems import Problem, no_such_game
from rules import RULES_VERSION
from rules.fair_dice import commitment
from rules.names import COLORS, Color
from rules.position import Position
from rules.record import Ending, NewSeed
from rules.table import UndoPoint

# Rises, with a migration, whenever positions or steps are stored in another shape.
FORMAT_VERSION = 2

# Longer than an id, so that neither is taken for the other.
SHARE_CODE_LENGTH = 24

Status = Literal["open", "playing", "finished", "cancelled"]
UNFINISHED: tuple[Status, ...] = ("open", "playing")


def new_code() -> str:
    """Ten characters that are easy to read out."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(10))


def new_share_code() -> str:
    return secrets.token_hex(SHARE_CODE_LENGTH // 2)


def new_seed() -> str:
    return secrets.token_hex(32)


class Resumption(Struct, frozen=True):
    """How a game went on after a restore: with a new seed from so many rolls and draws, and at a far higher version."""

    seed: str
    rolls: int
    draws: int
    version: int
    skipped: int
    """How many versions were passed over."""


class Proposal(Struct, frozen=True):
    """An open proposal, and who made it."""

    what: Literal["pause", "abandon"]
    player: Color
    seconds: Annotated[int | None, Meta(description="The pause that agreeing gives: the shortest asked for.")] = None


def _index_where_set(field: str) -> models.Index:
    """An index of the few rows that have work due."""
    return models.Index(fields=[field], condition=Q(**{f"{field}__isnull": False}), name=f"game_{field}")


def option_text(name: str) -> KeyTextTransform:
    """For a query: one of a game's options, as text."""
    return KeyTextTransform(name, Cast("options", models.JSONField()))


def _option_column(name: str) -> models.GeneratedField:
    """A column that the database derives from a yes-or-no option, for queries to filter on."""
    is_on: Exact[str] = Exact(option_text(name), models.Value("true"))
    return models.GeneratedField(expression=is_on, output_field=models.BooleanField(), db_persist=True)


class GameQuerySet(models.QuerySet["Game"]):
    def with_seats(self) -> Self:
        """Load every game's `seating` in one query."""
        seats = Seat.objects.select_related("account", "invitee", "invited_address", "replaced")
        return self.prefetch_related(Prefetch("seats", seats, to_attr="seating"))

    def unfinished(self) -> Self:
        return self.filter(status__in=UNFINISHED)

    def involving(self, account: Account) -> Self:
        """Games that the account made, or in which it has a seat or an invitation, or had a seat."""
        seats = Seat.objects.filter(Q(account=account) | Q(invitee=account)).order_by().values("game")
        return self.filter(pk__in=seats.union(account.former_games.values("game"), account.games_made.values("pk")))

    def visible_to(self, account: Account) -> Self:
        """The query form of `Game.is_visible_to`. It has no index, so narrow it further."""
        entered = account.entries.watching().values("competition")
        watched = Q(competition__in=entered) | Q(competition__organiser=account)
        return self.filter(Q(public=True) | Q(pk__in=Game.objects.involving(account).values("pk")) | watched)

    def with_open_seat(self) -> Self:
        """The query form of `Game.has_open_seat`."""
        free = Seat.objects.filter(game=OuterRef("pk"), account=None, bot="", invitee=None, invited_address=None)
        return self.filter(Exists(free), status="open")

    def waiting_on(self, account: Account) -> Self:
        """The query form of `Game.waits_on`."""
        return self.filter(waiting_account=account, autopilot=False)

    def recheck_clocks(self) -> None:
        """Have the sweep work out the running clocks' deadlines afresh."""
        self.filter(clock_since__isnull=False).update(due_at=timezone.now())

    def get_visible(self, game_id: str, viewer: Account | None, join_code: str = "") -> "Game":
        """The game with its seats, or `not_found`.

        The join code shows a game only while it is open. Its share code, in place of the id, shows it to anyone.
        """
        is_shared = len(game_id) == SHARE_CODE_LENGTH
        game = self.with_seats().filter(share_code=game_id).first() if is_shared else Game.find(game_id)
        if game and (
            is_shared or game.is_visible_to(viewer) or (game.status == "open" and game.has_join_code(join_code))
        ):
            return game
        raise no_such_game()


class Game(Tracked):
    """Change a stored game only through `games.services.gameplay.locking.lock_game`."""

    id = models.CharField(primary_key=True, max_length=10, default=new_code)
    status: Status = choice_field(Status, max_length=9, default="open")
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now, help_text="Rises with each `game_updated`.")
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    maker = models.ForeignKey(Account, models.PROTECT, null=True, related_name="games_made")
    competition = models.ForeignKey(
        "games.Competition", models.PROTECT, null=True, related_name="games", db_index=False
    )
    options: GameOptions = struct_field(GameOptions)
    public = _option_column("public")
    rated = _option_column("rated")
    join_code = models.CharField(max_length=10, default=new_code)
    share_code = models.CharField(max_length=SHARE_CODE_LENGTH, null=True, blank=True, unique=True)

    # The snapshot.
    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    version = models.PositiveIntegerField(default=0, help_text="Also the number of the latest submission.")
    position: Position | None = struct_field(Position, null=True)
    undo_point: UndoPoint | None = struct_field(UndoPoint, null=True)
    turn = models.PositiveIntegerField(default=0)
    seed = models.CharField(max_length=64, default=new_seed, editable=False)
    rolls = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    resumptions: tuple[Resumption, ...] = struct_field(tuple[Resumption, ...], default=())

    # The wait: from when play comes to a seat until it passes on.
    wait_number = models.PositiveIntegerField(default=0)
    waiting_color: Color | Literal[""] = choice_field(Color, max_length=6, blank=True)
    waiting_account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    autopilot = models.BooleanField(default=False)
    time_left = models.DurationField(default=timedelta, help_text="The waiting seat's bank, as of `clock_since`.")
    clock_since = models.DateTimeField(null=True, help_text="Null while no clock runs.")
    deadline = models.DateTimeField(null=True)
    reminded = models.DurationField(default=timedelta, help_text="Only reminders with less lead are still to send.")
    credited_at = models.DateTimeField(null=True, help_text="Time lost to late mail has been given back up to then.")
    unreachable = models.BooleanField(default=False, help_text="The turn mail is not getting through.")
    time_slept = models.DurationField(default=timedelta, help_text="Added to `time_left` for sleeping hours.")
    claimable = models.BooleanField(default=False)
    paused_until = models.DateTimeField(null=True)
    pause_used = models.DurationField(default=timedelta)
    # Who made the latest proposals. The seats say whether they are open.
    pause_proposer: Color | Literal[""] = choice_field(Color, max_length=6, blank=True)
    abandon_proposer: Color | Literal[""] = choice_field(Color, max_length=6, blank=True)

    # When the sweep should next look at the clock, and when a bot should next think.
    due_at = models.DateTimeField(null=True)
    bot_due_at = models.DateTimeField(null=True)

    ending: Ending | Literal[""] = choice_field(Ending, max_length=20, blank=True)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [
            _index_where_set("due_at"),
            _index_where_set("bot_due_at"),
            models.Index(fields=["status", "-created_at"], condition=Q(public=True), name="game_public"),
            models.Index(fields=["status", "finished_at", "id"], condition=Q(public=True), name="game_archive"),
            models.Index(
                fields=["competition", "-created_at"], condition=Q(competition__isnull=False), name="game_competition"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.title} ({self.id})"

    @property
    def url(self) -> str:
        return f"{settings.QUANTUM_URL}/games/{self.id}"

    @property
    def shared_replay_url(self) -> str | None:
        return f"{settings.QUANTUM_URL}/games/{self.share_code}/replay" if self.share_code else None

    @property
    def has_open_seat(self) -> bool:
        return self.status == "open" and any(seat.is_open for seat in self.seating)

    @property
    def title(self) -> str:
        return self.options.title or self.map_name

    @property
    def map_name(self) -> str:
        return self.options.map.name

    @property
    def watching_maker(self) -> Account | None:
        """Its maker, if they made it for others."""
        if self.maker_id is None or any(seat.account_id == self.maker_id for seat in self.seating):
            return None
        return None if self.former_players.filter(account=self.maker_id).exists() else self.maker

    @property
    def is_unfinished(self) -> bool:
        return self.status in UNFINISHED

    @property
    def revealed_seed(self) -> str | None:
        return self.seed if self.status == "finished" else None

    @property
    def current_seed(self) -> str:
        """The seed of the next roll."""
        return self.resumptions[-1].seed if self.resumptions else self.seed

    @property
    def new_seeds(self) -> tuple[NewSeed, ...]:
        """The seeds that restores brought, as players may see them."""
        is_over = self.status == "finished"
        return tuple(
            NewSeed(each.rolls, each.draws, commitment(each.seed), each.seed if is_over else None)
            for each in self.resumptions
        )

    @property
    def submission_count(self) -> int:
        return self.version - sum(each.skipped for each in self.resumptions)

    @property
    def is_just_restored(self) -> bool:
        """Whether nothing has been played since a restore."""
        return self.is_unfinished and bool(self.resumptions) and self.resumptions[-1].version == self.version

    @cached_property
    def seating(self) -> list[Seat]:
        """The seats in order, read once."""
        return list(self.seats.select_related("account"))

    @property
    def waiting_seat(self) -> Seat | None:
        return next((seat for seat in self.seating if seat.color == self.waiting_color), None)

    @property
    def pause_proposal(self) -> Proposal | None:
        asking = [seat for seat in self.seating if seat.wants_pause and not self.paused_until]
        first = min(asking, key=lambda seat: (seat.wants_pause, seat.color != self.pause_proposer), default=None)
        return Proposal("pause", first.color, first.wants_pause) if first else None

    @property
    def abandon_proposal(self) -> Proposal | None:
        asking = [seat for seat in self.seating if seat.wants_abandon]
        first = min(asking, key=lambda seat: seat.color != self.abandon_proposer, default=None)
        return Proposal("abandon", first.color) if first else None

    @property
    def winner(self) -> Color | None:
        """The one seat that ranks first. A tie has no winner."""
        first = [seat.color for seat in self.seating if seat.rank == 1]
        return first[0] if len(first) == 1 else None

    @property
    def names(self) -> dict[Color, str]:
        return {seat.color: seat.name or "open seat" for seat in self.seating}

    @classmethod
    def find(cls, game_id: str | None) -> "Game | None":
        """The game with its seats, whoever asks."""
        if not game_id:
            return None
        games, seats = read_together(_game.of(game_id), seats_of.of(game_id))
        if not games:
            return None
        game: Game = games[0]
        game.seating = seats
        for seat in seats:
            seat.game = game
        return game

    @classmethod
    def find_wait(cls, game_id: str | None) -> "Game | None":
        """The game with only its `wait_number` read, which is all that a new mail needs of it."""
        return next(iter(_wait(game_id)), None) if game_id else None

    def earlier_players(self) -> list[FormerPlayer]:
        """Those whose seats went to a substitute, the latest first."""
        return _former_players(self.pk)

    def names_by_version(self) -> Callable[[int], dict[Color, str]]:
        """Looks up who held each seat at a version, so that a substitute is not credited with earlier moves."""
        names, ends = [self.names], []
        for former in self.earlier_players():
            names.append(names[-1] | {COLORS[former.seat]: former.name})
            ends.append(-former.until_version)
        return lambda version: names[bisect_right(ends, -version)]

    def seat(self, color: Color) -> Seat:
        if COLORS.index(color) >= len(self.seating):
            raise Problem("invalid_request", f"This game has no {color} seat.")
        return self.seating[COLORS.index(color)]

    def seat_of(self, account: Account | None) -> Seat | None:
        return next((seat for seat in self.seating if account and seat.account_id == account.pk), None)

    def seat_offered_to(self, account: Account | None) -> Seat | None:
        return next((seat for seat in self.seating if account and seat.invitee_id == account.pk), None)

    def departure_of(self, account: Account | None) -> Departure | None:
        """How the account stopped playing, if it did. A seat that has gone to a substitute counts as `replaced`."""
        if seat := self.seat_of(account):
            return seat.retired or None
        if account and self.started_at and any(each.account_id == account.pk for each in self.former_players.all()):
            return "replaced"
        return None

    def require_seat(self, account: Account) -> Seat:
        if seat := self.seat_of(account):
            return seat
        raise Problem("not_a_player") if self.is_visible_to(account) else no_such_game()

    def require_active_seat(self, account: Account) -> Seat:
        """The account's seat, which must still be playing."""
        seat = self.require_seat(account)
        self.require_playing()
        if seat.retired:
            raise Problem("seat_retired")
        return seat

    def require_playing(self) -> None:
        if self.status != "playing":
            state = "has not started yet" if self.status == "open" else "is over"
            raise Problem("game_not_playing", f"This game {state}.", version=self.version)

    def require_position(self) -> Position:
        if self.position is None:
            raise Problem("game_not_started")
        return self.position

    def other_people(self, seat: Seat) -> list[Seat]:
        """The other people who are still playing."""
        return [other for other in self.seating if other is not seat and other.is_active_person]

    def waits_on(self, account: Account | None) -> bool:
        """Whether it is this person's move. It is not while the autopilot plays for them."""
        return account is not None and self.waiting_account_id == account.pk and not self.autopilot

    def lacks_only_end(self, account: Account | None) -> bool:
        position = self.position
        return bool(self.waits_on(account) and position and position.asking is None and position.actions == 0)

    def mail_choice_of(self, account: Account) -> MailChoice:
        """How the player is told of this game's turns and news."""
        seat = self.seat_of(account)
        return (seat.mail if seat else "") or account.mail

    def is_coached(self, seat: Seat) -> bool:
        """Whether the seat's turn mails offer whole turns."""
        person = seat.account
        return bool(person and person.coach and not (person.is_bot or self.options.rated or seat.retired))

    def is_visible_to(self, viewer: Account | None) -> bool:
        """A private game is seen by its maker, its invitees, its players past and present, and its competition."""
        if self.options.public or viewer is None:
            return self.options.public
        if self.seat_of(viewer) or self.seat_offered_to(viewer) or viewer.pk == self.maker_id:
            return True
        if self.competition and self.competition.shows_games_to(viewer):
            return True
        return self.former_players.filter(account=viewer).exists()

    def has_join_code(self, typed: str) -> bool:
        return compare_digest(typed.strip().casefold().encode(), self.join_code.encode())


@compiled
def _game(game_id: str) -> models.QuerySet[Game]:
    return Game.objects.filter(pk=game_id)


@compiled
def _wait(game_id: str) -> models.QuerySet[Game]:
    return Game.objects.filter(pk=game_id).only("wait_number")


@compiled
def _former_players(game_id: str) -> models.QuerySet[FormerPlayer]:
    return FormerPlayer.objects.filter(game=game_id).select_related("account").order_by("-until_version")
