import secrets
from datetime import datetime, timedelta
from typing import ClassVar, Literal, Self

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from games.models.base import choice_field, struct_field
from games.models.compiled import compiled
from games.sleeping_hours import SleepingHours
from rules.standing import StandingOrders

MailChoice = Literal["every_turn", "digest", "none"]
# `at_first` is on, until the player has finished a few games.
Coaching = Literal["at_first", "on", "off"]

PLAYER_ID = r"p_[0-9a-f]{16}"


def new_player_id() -> str:
    return f"p_{secrets.token_hex(8)}"


class Account(AbstractBaseUser):
    """A player. There are no passwords: signing in takes a mailed code."""

    password = None  # type: ignore[assignment]
    player_id = models.CharField(max_length=18, unique=True, default=new_player_id, editable=False)
    name = models.CharField(max_length=40)
    # The name as it is looked up: without case, styled letters or joiners.
    handle = models.CharField(max_length=200, unique=True)
    is_bot = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True, help_text="Off for a banned or deleted account.")
    time_zone = models.CharField(max_length=64, default="UTC")
    mail: MailChoice = choice_field(MailChoice, max_length=10, default="every_turn")
    mail_reminders = models.BooleanField(default=True)
    mail_invitations = models.BooleanField(default=True)
    passes_chat = models.BooleanField(default=False, help_text="Small talk in replies goes to the table unasked.")
    ends_turns = models.BooleanField(default=True, help_text="A mailed turn with no actions left ends by itself.")
    coaching: Coaching = choice_field(Coaching, max_length=8, default="at_first")
    reminders: tuple[int, ...] = struct_field(tuple[int, ...], default=(12 * 3600,))
    standing_orders: StandingOrders | None = struct_field(StandingOrders, null=True)
    sleeping_hours: SleepingHours | None = struct_field(SleepingHours, null=True)
    # A game's chat channel mentions the player by these ids.
    discord_id = models.CharField(max_length=20, blank=True)
    slack_id = models.CharField(max_length=20, blank=True)
    # The end of the latest vacation, so that a move need not look any up.
    vacation_until = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)

    USERNAME_FIELD = "handle"
    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    def __str__(self) -> str:
        return self.name

    def has_perm(self, *_: object) -> bool:
        return self.is_active and self.is_staff

    has_module_perms = has_perm

    @property
    def coach(self) -> bool:
        return self.coaching != "off"

    @property
    def away_until(self) -> datetime | None:
        """The end of the vacation that is running, if one is."""
        return self.vacation_until if self.vacation_until and self.vacation_until > timezone.now() else None

    @property
    def main_address(self) -> "Address | None":
        """None only for a deleted account."""
        for address in _main_address(self.pk):
            address.account = self
            return address
        return None


class NameClaim(models.Model):
    """Keeps a name and its look-alikes for one account. It holds only digests, since it outlasts a deletion."""

    key = models.CharField(primary_key=True, max_length=64)
    account = models.ForeignKey(Account, models.CASCADE, related_name="name_claims")
    held_until = models.DateTimeField(null=True, help_text="Set once the name is given up.")
    heirs = models.TextField(blank=True, help_text="Digests of a deleted account's addresses.")


class Address(models.Model):
    """An email address that the server knows of. It is verified if it has an account."""

    email = models.CharField(max_length=254, unique=True)
    account = models.ForeignKey(Account, models.SET_NULL, null=True, blank=True, related_name="addresses")
    removed_from = models.ForeignKey(Account, models.SET_NULL, null=True, blank=True, related_name="former_addresses")
    made_by = models.ForeignKey("Token", models.SET_NULL, null=True, editable=False, related_name="addresses_made")
    is_main = models.BooleanField(default=False)
    may_sign_up = models.BooleanField(default=False, help_text="A player or the host has invited it.")
    refuses_invitations = models.BooleanField(default=False, help_text="Only while it has no account.")
    paused_at = models.DateTimeField(null=True, blank=True, help_text="When a hard bounce paused mail to it.")
    failing_since = models.DateTimeField(null=True, help_text="When its latest run of bounces began.")

    # A paused address is tried again after this long, since even a mail server's word may be wrong.
    PAUSE = timedelta(days=1)

    class Meta:
        verbose_name_plural = "addresses"
        constraints = [models.UniqueConstraint(fields=["account"], condition=models.Q(is_main=True), name="one_main")]

    def __str__(self) -> str:
        return self.email

    @property
    def is_worth_a_try(self) -> bool:
        return self.paused_at is None or timezone.now() >= self.paused_at + self.PAUSE

    @property
    def is_welcome(self) -> bool:
        """Whether its reader may sign in, or else sign up."""
        return self.account.is_active if self.account else self.may_sign_up or settings.QUANTUM_SIGNUP == "open"


class Block(models.Model):
    account = models.ForeignKey(Account, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(Account, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "blocked"], name="block_once")]


class Vacation(models.Model):
    account = models.ForeignKey(Account, models.CASCADE, related_name="vacations")
    start = models.DateTimeField()
    end = models.DateTimeField()


@compiled
def _main_address(account_id: int) -> models.QuerySet[Address]:
    return Address.objects.filter(account=account_id, is_main=True)
