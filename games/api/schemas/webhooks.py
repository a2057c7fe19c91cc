from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal, get_args

from msgspec import Meta, Struct

from games.api.schemas.accounts import MadeBy, show_maker
from games.models import Webhook, WebhookDelivery
from games.models.webhooks import WebhookFormat
from games.news import News

if TYPE_CHECKING:
    NewsType = str
else:
    NewsType = Literal[tuple(news.__struct_config__.tag for news in get_args(News))]

QuietsMail = Annotated[bool, Meta(description="A turn that it has been told of is not mailed. Any other still is.")]


class WebhookView(Struct, frozen=True):
    """An address that is sent your events."""

    id: int
    url: str
    format: WebhookFormat
    types: Annotated[tuple[NewsType, ...], Meta(description="The events that it wants. Empty stands for all.")]
    enabled: Annotated[
        bool, Meta(description="The server switches it off after three days of failure, or when it is gone.")
    ]
    failures: Annotated[int, Meta(description="In a row.")]
    failing_since: datetime | None
    next_try_at: Annotated[datetime | None, Meta(description="Null unless it is waiting after a failure.")]
    created_at: datetime
    made_by: MadeBy
    quiets_mail: QuietsMail
    game: Annotated[str | None, Meta(description="The id of the game whose channel it is.")]
    competition: Annotated[str | None, Meta(description="The id of the competition whose channel it is.")]


class CreatedWebhook(WebhookView, frozen=True):
    """A new webhook. `secret` is shown only this once."""

    secret: Annotated[str, Meta(description="Verifies its messages, with any Standard Webhooks library.")]


class DeliveryView(Struct, frozen=True):
    """One try at sending one message."""

    id: int
    event_id: Annotated[str, Meta(description="Its `webhook-id` header, the same in every try.")]
    event_type: str
    delivered: bool
    status: Annotated[int | None, Meta(description="The receiver's HTTP status, if it answered.")]
    error: str | None
    created_at: datetime


def show_webhook(webhook: Webhook) -> WebhookView:
    return WebhookView(
        id=webhook.pk,
        url=webhook.url,
        format=webhook.format,
        types=webhook.types,
        enabled=webhook.enabled,
        failures=webhook.failures,
        failing_since=webhook.failing_since,
        next_try_at=webhook.not_before if webhook.enabled and webhook.failures else None,
        created_at=webhook.created_at,
        made_by=show_maker(webhook.made_by),
        quiets_mail=webhook.quiets_mail,
        game=webhook.game_id,
        competition=webhook.competition_id,
    )


def show_delivery(tried: WebhookDelivery) -> DeliveryView:
    return DeliveryView(
        tried.pk, tried.event_id, tried.event_type, not tried.error, tried.status, tried.error or None, tried.created_at
    )
