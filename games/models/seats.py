from datetime import timedelta
from typing import Literal

from django.db import models

from games.models.accounts import Account, Address, MailChoice
from games.models.base import Tracked, choice_field, struct_field
from games.models.compiled import compiled
from rules.bots import Level
from rules.early_answers import EarlyAnswers
from rules.names import COLORS, Color
from rules.standing import StandingOrders

Retirement = Literal["resigned", "forfeited"]
Departure = Literal["resigned", "forfeited", "replaced"]


class Seat(Tracked):
    game = models.ForeignKey("games.Game", models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="seats")
    bot: Level | Literal[""] = choice_field(Level, max_length=10, blank=True)
    entropy = models.CharField(max_length=200, blank=True)

    # An open invitation. One made by address hides its invitee, who may not have an account yet.
    invitee = models.ForeignKey(Account, models.PROTECT, null=True, related_name="invitations")
    invited_address = models.ForeignKey(Address, models.PROTECT, null=True, related_name="invitations")
    declined = models.BooleanField(default=False, help_text="The latest invitation to it was.")

    bank = models.DurationField(default=timedelta, help_text="See `Game.time_left` while the seat is waited on.")
    timeouts = models.PositiveSmallIntegerField(default=0, help_text="In a row.")
    time_held = models.DurationField(default=timedelta, help_text="Given back for mail that its address did not take.")
    unreachable_in_wait = models.PositiveIntegerField(null=True, help_text="When the others were last told so.")
    retired: Retirement | Literal[""] = choice_field(Retirement, max_length=9, blank=True)
    # Kept beside `FormerPlayer`, so that showing a game needs no further query.
    replaced = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    wants_pause = models.PositiveIntegerField(null=True, help_text="Seconds.")
    wants_abandon = models.BooleanField(default=False)
    rank = models.PositiveSmallIntegerField(null=True)
    rating_change = models.FloatField(null=True)

    # The player's own choices for this game; null or blank follows the account.
    standing_orders: StandingOrders | None = struct_field(StandingOrders, null=True)
    mail: MailChoice | Literal[""] = choice_field(MailChoice, max_length=10, blank=True)
    muted: tuple[Color, ...] = struct_field(tuple[Color, ...], default=())
    note = models.TextField(blank=True, default="")
    talk_read = models.BigIntegerField(default=0, help_text="The id of the latest message that they have read.")
    early_answers: EarlyAnswers = struct_field(EarlyAnswers, default=EarlyAnswers)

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
    def named_invitee(self) -> Account | None:
        """Whose an invited address is stays hidden."""
        return None if self.invited_address_id or self.is_taken else self.invitee

    @property
    def is_open(self) -> bool:
        return not (self.is_taken or self.is_offered)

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

    def invitation_was_mailed(self) -> bool:
        """Whether the open invitation went out by mail."""
        address = self.invited_address
        if not self.is_offered:
            return False
        reader = models.Q(address=address) if address else models.Q(account=self.invitee_id)
        return self.game.mail_sent.filter(reader, kind="invited", status="sent").exists()

    def clear_preferences(self) -> None:
        self.standing_orders, self.mail, self.muted, self.note = None, "", (), ""
        self.early_answers, self.talk_read = EarlyAnswers(), 0

    def withdraw_proposals(self) -> None:
        self.wants_pause, self.wants_abandon = None, False


@compiled
def seats_of(game_id: str) -> models.QuerySet[Seat]:
    return Seat.objects.select_related("account").filter(game=game_id)


class FormerPlayer(models.Model):
    """A person or bot whose seat went to a substitute. A person can still see the game."""

    game = models.ForeignKey("games.Game", models.CASCADE, related_name="former_players")
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="former_games")
    bot: Level | Literal[""] = choice_field(Level, max_length=10, blank=True)
    seat = models.PositiveSmallIntegerField(help_text="Its number.")
    until_version = models.PositiveIntegerField()
    rating_change = models.FloatField(null=True, help_text="The loss of one who began a rated game.")

    @property
    def name(self) -> str:
        return self.account.name if self.account else _bot_name(self.bot)


def _bot_name(level: str) -> str:
    return f"{level.title()} bot"
