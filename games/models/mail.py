import secrets
from datetime import datetime
from functools import cached_property
from typing import Any, Literal, Self

from django.db import models
from django.utils import timezone
from msgspec import Struct

from games.models.accounts import Account, Address
from games.models.base import choice_field, packed_field, struct_field
from games.models.games import Game
from games.outgoing.fates import SENTENCES, Fate
from games.outgoing.kinds import KINDS, AnyKind
from games.reader import Gap
from games.reader.commands import Command
from rules.position import Position

# `dropped` mail was no longer true, or unwanted. `failed` mail could not be sent.
MailStatus = Literal["pending", "sent", "dropped", "failed"]


def new_message_key() -> str:
    return secrets.token_hex(16)


class Pending(Struct, frozen=True, omit_defaults=True):
    """What waits for a yes, or for one of several answers."""

    orders: str = ""
    """What a yes plays. It is empty if the orders have several readings, or none."""
    readings: tuple[str, ...] = ()
    missing: str = ""
    """The question for the one thing that they leave unclear."""
    gap: Gap | None = None
    command: Command | None = None
    command_words: str = ""
    talk: str = ""
    is_repeated: bool = False
    """It has had a reply that was neither yes nor no, and was put again."""
    is_an_offer: bool = False
    """Nobody ordered it: it came with the answer to a question. So only a plain yes takes it up."""
    signatures: tuple[str, ...] = ()
    """Digests of the mail's closing lines, which a yes shows to be a signature."""
    margins: tuple[str, ...] = ()
    """Digests of opening or closing lines that count as a banner or a signature only if the answer has them too."""


class Confirmation(models.Model):
    """A mailed command or orders, carried out only once their sender agrees. Several mails may ask about one."""

    address = models.ForeignKey(Address, models.CASCADE, related_name="confirmations")
    pending: Pending = struct_field(Pending, default=Pending)
    effect = models.TextField(help_text="What confirming does, as the player is told.")
    expires_at = models.DateTimeField(db_index=True)
    confirmed = models.BooleanField(default=False)
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    version = models.PositiveIntegerField(null=True, help_text="The one that the orders are for.")
    ask_again_at = models.DateTimeField(null=True, db_index=True)

    @property
    def holds_orders(self) -> bool:
        return self.version is not None

    def is_open_at(self, moment: datetime) -> bool:
        return not self.confirmed and moment <= self.expires_at


class OpenTurn(models.Model):
    """A turn that mailed orders left with no actions, and that is to end by itself."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    version = models.PositiveIntegerField()
    left_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(db_index=True)


class MailQuerySet(models.QuerySet["Mail"]):
    def unsent(self) -> Self:
        return self.filter(due_at__isnull=False)

    def awaiting_bounce(self) -> Self:
        """Mail that has gone, or is going, and is not already known to have failed."""
        return self.filter(models.Q(status="sent") | models.Q(status="pending", fate="being_sent"))

    def make_due(self) -> None:
        self.update(due_at=timezone.now())


class Mail(models.Model):
    """A row of the outbox. It is written with the change that it tells of, and put into words when it is sent."""

    # These two are read through `content`.
    kind = models.CharField(max_length=20)
    data: "models.JSONField[dict[str, Any], dict[str, Any]]" = models.JSONField(default=dict)
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="mail_sent")
    # Null stands for the account's main address at the time of sending, and so does one that it has removed.
    address = models.ForeignKey(Address, models.CASCADE, null=True, related_name="mail_sent")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="mail_sent", db_index=False)
    competition = models.ForeignKey("games.Competition", models.CASCADE, null=True, related_name="+", db_index=False)
    wait_number = models.PositiveIntegerField(null=True, help_text="The game's, when the row was written.")
    confirmation = models.ForeignKey("Confirmation", models.SET_NULL, null=True, related_name="questions")
    payer = models.CharField(max_length=32, blank=True, help_text="Whose share it is sent from.")
    message_key = models.CharField(max_length=32, default=new_message_key, unique=True)

    status: MailStatus = choice_field(MailStatus, max_length=10, default="pending")
    fate: Fate = models.CharField(max_length=24, default="queued")  # type: ignore[assignment]
    cause = models.CharField(max_length=300, blank=True, help_text="Why it last failed.")
    failures = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    undeliverable = models.BooleanField(default=False, help_text="It has failed, perhaps by the recipient's doing.")
    ready_at = models.DateTimeField(default=timezone.now, help_text="When it should have gone.")
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="The next try, or a lease's end.")
    sent_at = models.DateTimeField(null=True, db_index=True)

    # The fields below are filled in when the mail is sent.
    sent_to = models.CharField(max_length=254, blank=True)
    subject = models.CharField(max_length=300, blank=True)
    talk_through = models.BigIntegerField(null=True, help_text="The last table talk that it carried.")
    digest = models.ForeignKey("self", models.SET_NULL, null=True, related_name="held")

    objects = MailQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "mail"
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="mail_due"),
            models.Index(fields=["game", "account"], name="mail_of_a_seat"),
        ]

    def __str__(self) -> str:
        return f"Mail {self.pk}"

    @cached_property
    def content(self) -> AnyKind:
        return KINDS[self.kind].from_data(self.data)

    @property
    def fate_in_words(self) -> str:
        if self.cause and self.fate in ("will_be_retried", "given_up"):
            return f"{SENTENCES[self.fate]} {self.cause}"
        return SENTENCES[self.fate]

    @property
    def logged_at(self) -> datetime:
        """When it went, or else when it is or was to go. A digest's row is made the day before."""
        return self.sent_at or self.ready_at

    @property
    def one_more_failure(self) -> int:
        return min(self.failures + 1, 1000)


class ReplyAddress(models.Model):
    """What a reply to one mail may act on: the mail's player and game, at the version that the mail showed."""

    token_digest = models.CharField(max_length=64, unique=True)
    mail = models.ForeignKey(Mail, models.CASCADE, related_name="reply_addresses")
    address = models.ForeignKey(Address, models.CASCADE, related_name="+")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    version = models.PositiveIntegerField(null=True, help_text="Null if the mail showed no position to play from.")
    # The orders that a reply of 1, 2 and so on stands for.
    choices: tuple[str, ...] = struct_field(tuple[str, ...], default=())
    # Only for a planning link, which goes on showing it after the game has moved on.
    position: Position | None = packed_field(Position, null=True)
    is_reply_to = models.BooleanField(default=False, help_text="The mail's own, for which its Message-ID stands too.")
    revoked = models.BooleanField(default=False)
    # Digests of the mail's words, by which a quote of it is known: see `mail/reading/unmarked_quotes.py`.
    wording = models.BinaryField(default=b"")

    @property
    def owner(self) -> Account | None:
        """An invitee may have signed up since the mail was sent."""
        return self.mail.account or self.address.account


class Alias(models.Model):
    """An address that the reader of `owner` says is theirs too. It may reply for them, but cannot sign in."""

    owner = models.ForeignKey(Address, models.CASCADE, related_name="aliases")
    email = models.CharField(max_length=254)

    class Meta:
        verbose_name_plural = "aliases"
        constraints = [models.UniqueConstraint(fields=["email", "owner"], name="alias_once")]


class Signature(models.Model):
    """A digest of lines with which an address closes its mail."""

    address = models.ForeignKey(Address, models.CASCADE, related_name="signatures")
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["address", "digest"], name="signature_once")]


class MailboxCursor(models.Model):
    """How far an IMAP folder has been read. Flags would not do: its owner reads it too."""

    folder = models.CharField(primary_key=True, max_length=64)
    uid_validity = models.BigIntegerField()
    last_uid = models.BigIntegerField()
    # The UIDs of messages that could not be fetched.
    skipped: tuple[int, ...] = struct_field(tuple[int, ...], default=())


class InboundMail(models.Model):
    """A message as it arrived, stored before it is acknowledged."""

    raw = models.BinaryField()
    # The envelope, where the way in shows it. An empty sender is a bounce's.
    envelope_sender = models.CharField(max_length=320, null=True)  # noqa: DJ001
    envelope_recipient = models.CharField(max_length=320, blank=True)
    # It is needed only until the message is played, so it has no index and may outlive its row.
    reply_address = models.ForeignKey(
        ReplyAddress, models.DO_NOTHING, null=True, db_constraint=False, db_index=False, related_name="+"
    )
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="mail_received")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    wait_number = models.PositiveIntegerField(null=True, help_text="The game's, if it waited on the proven sender.")
    sender = models.CharField(max_length=320, blank=True)
    subject = models.CharField(max_length=300, blank=True)
    fingerprint = models.CharField(max_length=64, null=True, unique=True, help_text="The same for a second delivery.")  # noqa: DJ001
    fate = models.CharField(max_length=300, blank=True)
    failures = models.PositiveSmallIntegerField(default=0)
    received_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="Null once it has been dealt with.")

    class Meta:
        verbose_name_plural = "inbound mail"
        indexes = [models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="inbound_due")]

    def __str__(self) -> str:
        return f"Inbound mail {self.pk}"
