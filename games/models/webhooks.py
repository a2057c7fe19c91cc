from typing import Annotated, Literal, Self

from django.db import models
from django.utils import timezone
from msgspec import Meta, Struct

from games.models.accounts import Account
from games.models.base import choice_field, struct_field

ChatFormat = Literal["discord", "slack"]
WebhookFormat = Literal["standard", ChatFormat, "webpush"]


class PushKeys(Struct, frozen=True, forbid_unknown_fields=True):
    """The `keys` of a Web Push subscription, in base64url."""

    p256dh: Annotated[str, Meta(max_length=100)]
    auth: Annotated[str, Meta(max_length=30)]


class Webhooks(models.QuerySet["Webhook"]):
    def personal(self) -> Self:
        return self.filter(game=None, competition=None)

    def channels(self) -> Self:
        return self.exclude(game=None, competition=None)


class Webhook(models.Model):
    """An address that is sent its owner's feed, in order. With a game or a competition, it is that one's channel."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="webhooks")
    made_by = models.ForeignKey(
        "Token", models.CASCADE, null=True, related_name="webhooks", help_text="The token that chose its address."
    )
    game = models.OneToOneField("games.Game", models.CASCADE, null=True, related_name="channel")
    competition = models.OneToOneField("games.Competition", models.CASCADE, null=True, related_name="channel")
    url = models.CharField(max_length=2000)
    secret = models.CharField(max_length=100)
    format: WebhookFormat = choice_field(WebhookFormat, max_length=8, default="standard")
    keys: PushKeys | None = struct_field(PushKeys, null=True)
    quiets_mail = models.BooleanField(default=False, help_text="A turn that it has told of is not mailed.")
    # The kinds of news that it wants; none stands for all.
    types: tuple[str, ...] = struct_field(tuple[str, ...], default=())
    enabled = models.BooleanField(default=True)
    cursor = models.BigIntegerField(default=0, help_text="The last feed item that was delivered.")
    ping = models.CharField(max_length=40, blank=True, help_text="The id of a test message that is yet to be sent.")
    failures = models.PositiveIntegerField(default=0)
    failing_since = models.DateTimeField(null=True)
    not_before = models.DateTimeField(default=timezone.now, help_text="The next try.")
    leased_until = models.DateTimeField(default=timezone.now, help_text="Until then, one worker has it.")
    created_at = models.DateTimeField(default=timezone.now)

    objects = Webhooks.as_manager()

    @property
    def is_channel(self) -> bool:
        return bool(self.game_id or self.competition_id)


class ChannelPlace(models.Model):
    """How far a channel has been told of one game. The row goes once it has been told the end."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="places", db_index=False)
    game = models.ForeignKey("games.Game", models.CASCADE, related_name="channel_places")
    version = models.PositiveIntegerField()
    wait_number = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["webhook", "game"], name="one_place_a_game")]


class WebhookDelivery(models.Model):
    """One try. It succeeded if there is no error."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    event_id = models.CharField(max_length=40)
    event_type = models.CharField(max_length=20)
    status = models.PositiveSmallIntegerField(null=True)
    error = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
