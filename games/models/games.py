import secrets
from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.accounts import Account, Address
from games.models.base import Tracked, struct_field
from rules import RULES_VERSION
from rules.names import COLORS, Color
from rules.position import Position
from rules.standing import StandingOrders
from rules.table import Anchor

# Rises, with a migration, whenever the JSON of positions or steps changes shape.
FORMAT_VERSION = 1

Status = Literal["open", "playing", "finished", "cancelled"]
OnTimeout = Literal["autopilot", "forfeit", "claim"]


def new_code() -> str:
    """Ten characters that are easy to read out."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(10))


def new_seed() -> str:
    return secrets.token_hex(32)


def when_set(field: str) -> models.Index:
    """An index of the few rows that have work due."""
    return models.Index(fields=[field], condition=models.Q(**{f"{field}__isnull": False}), name=f"game_{field}")


class Game(Tracked):
    """Change a stored game only through `games.services.sittings.locked`."""

    id = models.CharField(primary_key=True, max_length=10, default=new_code)
    status = models.CharField(max_length=9, default="open")
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    # What its maker chose. The game keeps its own copy of the map.
    map_id = models.CharField(max_length=40)
    map_name = models.CharField(max_length=40)
    rows = models.CharField(max_length=400)
    cubes = models.PositiveSmallIntegerField()
    public = models.BooleanField(default=False)
    rated = models.BooleanField(default=False)
    quick = models.BooleanField(default=False)
    join_code = models.CharField(max_length=10, default=new_code)
    on_timeout = models.CharField(max_length=9)
    clock_start = models.PositiveIntegerField()
    clock_increment = models.PositiveIntegerField()
    clock_cap = models.PositiveIntegerField()

    # The snapshot.
    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    version = models.PositiveIntegerField(default=0, help_text="Also the number of the latest submission.")
    position: Position | None = struct_field(Position, null=True)
    anchor: Anchor | None = struct_field(Anchor, null=True)
    turn = models.PositiveIntegerField(default=0)
    seed = models.CharField(max_length=64, default=new_seed, editable=False)
    rolls = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)

    # The wait: from when play comes to a seat until it passes on.
    wait = models.PositiveIntegerField(default=0, help_text="Counts the waits.")
    waiting_color = models.CharField(max_length=6, blank=True)
    waiting_account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    autopilot = models.BooleanField(default=False)
    time_left = models.DurationField(default=timedelta, help_text="The waiting seat's bank, as of `clock_since`.")
    clock_since = models.DateTimeField(null=True, help_text="Null while no clock runs.")
    deadline = models.DateTimeField(null=True)
    reminded = models.DurationField(default=timedelta, help_text="Only reminders with less lead are still to send.")
    grace_given = models.DurationField(default=timedelta)
    claimable = models.BooleanField(default=False)
    paused_until = models.DateTimeField(null=True)
    pause_used = models.DurationField(default=timedelta)

    # When the sweep should next look at the clock, and when a bot should next think.
    due_at = models.DateTimeField(null=True)
    bot_due_at = models.DateTimeField(null=True)

    winner = models.CharField(max_length=6, blank=True)
    ending = models.CharField(max_length=20, blank=True)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [
            when_set("due_at"),
            when_set("bot_due_at"),
            models.Index(fields=["status", "-created_at"], condition=models.Q(public=True), name="game_public"),
        ]

    def __str__(self) -> str:
        return f"{self.map_name} ({self.id})"

    @property
    def url(self) -> str:
        return f"{settings.QUANTUM_URL}/games/{self.id}"


class Seat(Tracked):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="seats")
    bot = models.CharField(max_length=10, blank=True)
    entropy = models.CharField(max_length=200, blank=True)

    # An open invitation. One made by address hides its invitee, who may not have an account yet.
    invitee = models.ForeignKey(Account, models.PROTECT, null=True, related_name="invitations")
    invited_address = models.ForeignKey(Address, models.PROTECT, null=True, related_name="invitations")

    bank = models.DurationField(default=timedelta, help_text="See `Game.time_left` while the seat is waited on.")
    timeouts = models.PositiveSmallIntegerField(default=0, help_text="In a row.")
    retired = models.CharField(max_length=9, blank=True)
    replaced = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    wants_pause = models.PositiveIntegerField(null=True, help_text="Seconds.")
    wants_abandon = models.BooleanField(default=False)
    rank = models.PositiveSmallIntegerField(null=True)
    rating_change = models.FloatField(null=True)

    # The player's own choices for this game; null or blank follows the account.
    standing_orders: StandingOrders | None = struct_field(StandingOrders, null=True)
    mail = models.CharField(max_length=10, blank=True)
    muted: tuple[Color, ...] = struct_field(tuple[Color, ...], default=())

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_color"),
            models.UniqueConstraint(fields=["game", "account"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"{self.name or 'open'} ({self.color})"

    @property
    def color(self) -> Color:
        return COLORS[self.number]

    @property
    def is_taken(self) -> bool:
        return bool(self.account_id or self.bot)

    @property
    def is_offered(self) -> bool:
        return bool(self.invitee_id or self.invited_address_id)

    @property
    def is_active_person(self) -> bool:
        return bool(self.account_id and not self.retired)

    @property
    def name(self) -> str | None:
        """What everyone who can see the game calls this seat."""
        if self.account:
            return self.account.name
        if self.bot:
            return _bot_name(self.bot)
        if self.invited_address_id:
            return "invited"
        return self.invitee.name if self.invitee else None

    @property
    def standing(self) -> StandingOrders:
        return self.standing_orders or (self.account and self.account.standing_orders) or StandingOrders()


class FormerPlayer(models.Model):
    """A person or bot whose seat went to a substitute. A person can still see the game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="former_players")
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="former_games")
    bot = models.CharField(max_length=10, blank=True)
    seat = models.PositiveSmallIntegerField(help_text="Its number.")
    until_version = models.PositiveIntegerField()

    @property
    def name(self) -> str:
        return self.account.name if self.account else _bot_name(self.bot)


def _bot_name(level: str) -> str:
    return f"{level.title()} bot"
