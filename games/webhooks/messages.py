"""The next message for a webhook, in its format."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import NamedTuple

import standardwebhooks
from django.utils import timezone

from games.models import Webhook
from games.news import News, YourTurn
from games.services.notifications import channels, delivery_preferences, feed, webhooks
from games.webhooks import chat, posts, push
from games.webhooks.http_client import Request

_READ_AT_ONCE = 20


class Message(NamedTuple):
    event_id: str
    event_type: str
    request: Request
    move_on: Callable[[bool], None]
    """Notes that it need not be sent again, given whether it arrived."""


def ping_for(webhook: Webhook) -> Request:
    if webhook.format == "standard":
        return _signed(webhook, webhook.ping, None)
    return _in_words(webhook, posts.for_ping(webhook), None)


def next_for(webhook: Webhook) -> Message | None:
    """It passes over news that the webhook does not want."""
    if webhook.game_id:
        return _next_moves(webhook)
    return _next_news(webhook) or _next_moves(webhook)


def _next_news(webhook: Webhook) -> Message | None:
    wanted, cursor = feed.Wanted(webhook.types), webhook.cursor
    while waiting := feed.news_after(webhook.account_id, cursor, _READ_AT_ONCE):
        for item in filter(wanted.admits, waiting):
            if message := _of_news(webhook, item):
                return message
        cursor = int(waiting[-1].id)
        Webhook.objects.filter(pk=webhook.pk).update(cursor=cursor)
    return None


def _of_news(webhook: Webhook, item: News) -> Message | None:
    event_id = _event_id(webhook, item.id, item.at)
    if webhook.format == "standard":
        request = _signed(webhook, event_id, item)
    elif post := posts.for_news(webhook, item):
        request = _in_words(webhook, post, item)
    else:
        return None
    return Message(event_id, item.kind, request, partial(_pass_news, webhook, item))


def _pass_news(webhook: Webhook, item: News, has_arrived: bool) -> None:
    Webhook.objects.filter(pk=webhook.pk).update(cursor=int(item.id))
    if has_arrived and webhook.quiets_mail and isinstance(item, YourTurn):
        delivery_preferences.note_pushed(webhook.account, item)


def _next_moves(webhook: Webhook) -> Message | None:
    if not (webhook.is_channel and (game := channels.next_untold(webhook))):
        return None
    request = chat.request_for(webhook, posts.for_channel(webhook, game))
    event_id = _event_id(webhook, game.pk, game.version)
    return Message(event_id, "game_updated", request, lambda _: channels.note_told(webhook, game))


def _event_id(webhook: Webhook, subject: str, when: object) -> str:
    """Receivers drop ids that they have seen, so these differ between webhooks, and after a restored backup."""
    return f"msg_{sha256(f'{webhook.pk} {subject} {when}'.encode()).hexdigest()[:24]}"


def _in_words(webhook: Webhook, post: posts.Post, item: News | None) -> Request:
    return push.request_for(webhook, webhook.keys, post, item) if webhook.keys else chat.request_for(webhook, post)


def _signed(webhook: Webhook, event_id: str, item: News | None) -> Request:
    request, now = Request.of_json(webhook.url, webhooks.message_for(webhook.account, item)), timezone.now()
    request.headers.update(
        {
            "webhook-id": event_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(event_id, now, request.body.decode()),
        }
    )
    return request
