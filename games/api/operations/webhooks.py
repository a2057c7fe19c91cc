from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, ShortListQuery, each, page_of, page_of_list
from games.api.schemas.accounts import RowId
from games.api.schemas.webhooks import (
    CreatedWebhook,
    DeliveryView,
    NewsType,
    QuietsMail,
    WebhookView,
    show_delivery,
    show_webhook,
)
from games.models.webhooks import PushKeys, WebhookFormat
from games.services.notifications import webhooks

Url = Annotated[str, Meta(min_length=1, max_length=webhooks.LONGEST_URL, description="A public http or https address.")]
Types = Annotated[tuple[NewsType, ...], Meta(max_length=20, description="The events to send. Empty stands for all.")]


class NewWebhook(Struct, frozen=True, forbid_unknown_fields=True):
    """Only `url` is needed. A Discord or Slack address gets that `format` by itself.

    For Web Push, `url` is the subscription's `endpoint`, and `keys` are its keys.
    """

    url: Url
    format: WebhookFormat | None = None
    types: Types = ()
    keys: PushKeys | None = None
    quiets_mail: QuietsMail = False


class WebhookChanges(Struct, frozen=True, forbid_unknown_fields=True):
    """What is left out or null stays as it is."""

    url: Url | None = None
    enabled: bool | None = None
    types: Types | None = None
    quiets_mail: QuietsMail | None = None


class Ping(Struct, frozen=True):
    """A test message that is about to be sent."""

    event_id: Annotated[str, Meta(description="Look for it among the deliveries.")]


@operation(
    "POST",
    "me/webhooks",
    scope="notify",
    status=201,
    errors=("invalid_webhook_url", "limit_reached"),
    location="me/webhooks/{id}",
    still_there=lambda call, made: webhooks.visible(call.account, call.token).filter(pk=made["id"]).exists(),
)
def create_webhook(call: Call, body: NewWebhook) -> CreatedWebhook:
    """Have your events posted to an address.

    They are sent one at a time, in order and at least once, signed as Standard Webhooks. Discord, Slack and Web
    Push get a sentence for each event that a person would want to hear of. Subscribe to Web Push with the `push_key`
    of `GET /api/v1`; the manual has the fields of its messages. Revoking the token deletes the webhook.
    """
    webhook = webhooks.create(account=call.account, by=call.token, **asdict(body))
    return CreatedWebhook(**asdict(show_webhook(webhook)), secret=webhook.secret)


@operation("GET", "me/webhooks", scope="notify")
def list_webhooks(call: Call, query: ShortListQuery) -> Page[WebhookView]:
    """List your webhooks.

    With only the `notify` scope, a token sees and changes just those that it made. The channels that you added
    are among them. Oldest first.
    """
    return page_of_list(call, query, [show_webhook(webhook) for webhook in webhooks.visible(call.account, call.token)])


@operation("GET", "me/webhooks/{id}", scope="notify")
def get_webhook(call: Call, id: RowId) -> WebhookView:
    """Get a webhook.

    It shows whether the address is failing, and when it is next tried.
    """
    return show_webhook(webhooks.owned(call.account, call.token, id))


@operation("PATCH", "me/webhooks/{id}", scope="notify", errors=("invalid_webhook_url",))
def change_webhook(call: Call, id: RowId, body: WebhookChanges) -> WebhookView:
    """Change a webhook, or switch it on or off.

    Once it is on again, or has a new address, it is sent everything that it has missed. A new address sets the format.
    """
    webhooks.change(webhooks.owned(call.account, call.token, id), by=call.token, **asdict(body))
    return show_webhook(webhooks.owned(call.account, call.token, id))


@operation("DELETE", "me/webhooks/{id}", scope="notify", status=204)
def delete_webhook(call: Call, id: RowId) -> None:
    """Delete a webhook.

    Its delivery log goes with it.
    """
    webhooks.delete(account=call.account, by=call.token, webhook_id=id)


@operation("POST", "me/webhooks/{id}/pings", scope="notify", status=202)
def ping_webhook(call: Call, id: RowId) -> Ping:
    """Send a webhook a test message.

    It is tried once, at once, even if the webhook is off. If it arrives, events that were waiting for a retry follow.
    """
    return Ping(webhooks.ping(webhooks.owned(call.account, call.token, id)))


@operation("GET", "me/webhooks/{id}/deliveries", scope="notify")
def list_deliveries(call: Call, id: RowId, query: PageQuery) -> Page[DeliveryView]:
    """List a webhook's deliveries.

    Every try of the last 14 days, newest first.
    """
    return page_of(
        call, query, webhooks.owned(call.account, call.token, id).deliveries.all(), "-id", each(show_delivery)
    )
