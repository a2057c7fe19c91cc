"""Posts as Web Push messages, which only the subscribed device can read."""

from datetime import timedelta

import msgspec
from django.conf import settings
from msgspec import Struct

from games import news
from games.models import Game, Webhook
from games.models.webhooks import PushKeys
from games.services.notifications import web_push
from games.services.notifications.webhooks import Recipient
from games.webhooks.http_client import Request
from games.webhooks.posts import Post, shortened

# A push service need take no more than 4,096 bytes, and JSON may spend six on a character.
_LONGEST_TITLE = 80
_LONGEST_BODY = 300
# How long the service keeps a message for a device that is off.
_KEPT = timedelta(days=7)


class PushMessage(Struct, frozen=True):
    type: str
    title: str
    body: str
    url: str
    game: str
    waiting: int
    recipient: Recipient


def request_for(webhook: Webhook, keys: PushKeys, post: Post, item: news.News | None) -> Request:
    """With no news, a ping."""
    account = webhook.account
    message = PushMessage(
        type=item.kind if item else "ping",
        title=shortened(post.title, _LONGEST_TITLE),
        body=shortened(" ".join(post.lines), _LONGEST_BODY),
        url=post.link or f"{settings.QUANTUM_URL}/",
        game=item.game if item else "",
        waiting=Game.objects.waiting_on(account).count(),
        recipient=Recipient(account.player_id, account.name),
    )
    headers = {
        "Content-Type": "application/octet-stream",
        "Content-Encoding": "aes128gcm",
        "Authorization": web_push.authorization(webhook.url),
        "TTL": str(int(_KEPT.total_seconds())),
        # A phone that saves power puts off all but urgent messages, and with these a clock is running.
        "Urgency": "high" if isinstance(item, news.YourTurn | news.Reminder) else "normal",
    }
    return Request(webhook.url, headers, web_push.encrypted(msgspec.json.encode(message), keys))
