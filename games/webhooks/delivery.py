"""Sending each webhook its owner's feed. Each has a thread while it has work, so a slow one delays only itself."""

import logging
import random
from datetime import timedelta
from hashlib import sha256
from threading import BoundedSemaphore, Thread
from time import monotonic
from urllib.parse import urlsplit

import msgspec
import standardwebhooks
from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Webhook
from games.news import News
from games.outgoing import kinds
from games.services.notifications import feed, outbox, webhooks
from games.webhooks import chat, http_client

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=60)
LONGEST_WAIT = timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=3)
# So that days with this server down do not count as days of failure.
FEWEST_TRIES = 20
# Then it queues again, so that a long backlog cannot keep a thread from the others.
_TURN_SECONDS = 20

_threads = BoundedSemaphore(200)


def deliver_webhooks() -> list[Thread]:
    """Start on every webhook that is due, without waiting for any."""
    started = []
    for webhook_id in list(webhooks.due().order_by("leased_until").values_list("pk", flat=True)):
        if not _threads.acquire(blocking=False):
            break
        # A daemon, so that a slow receiver cannot hold up a shutdown. Its lease runs out, and it is tried again.
        started.append(Thread(target=_serve, args=[webhook_id], name="webhook", daemon=True))
        started[-1].start()
    return started


def _serve(webhook_id: int) -> None:
    try:
        lease, end_of_turn = Lease(webhook_id), monotonic() + _TURN_SECONDS
        while monotonic() < end_of_turn:
            if not ((webhook := lease.renew()) and _send_next(webhook)):
                break
        lease.release()
    except Exception:
        logger.exception("Webhook %s is left until its lease runs out", webhook_id)
    finally:
        connection.close()
        _threads.release()


class Lease:
    """One worker's hold on a webhook, which keeps its messages in order."""

    def __init__(self, webhook_id: int) -> None:
        self._row = Webhook.objects.filter(pk=webhook_id)
        self._held: QuerySet[Webhook] = self._row.filter(leased_until__lte=timezone.now())

    def renew(self) -> Webhook | None:
        """The webhook as it is now, unless it is gone or another worker has it."""
        until = timezone.now() + LEASE
        if not self._held.update(leased_until=until):
            self._held = self._row.none()
            return None
        self._held = self._row.filter(leased_until=until)
        return self._held.filter(account__is_active=True).select_related("account").first()

    def release(self) -> None:
        self._held.update(leased_until=timezone.now())


def _send_next(webhook: Webhook) -> bool:
    """Whether there may be more to send."""
    if webhook.ping:
        _send_ping(webhook)
        return True
    if not webhook.enabled or webhook.not_before > timezone.now():
        return False
    waiting = feed.news_after(webhook.account_id, webhook.cursor, 20)
    for item in waiting:
        if payload := _payload(webhook, item):
            return _send_news(webhook, item, payload)
    return bool(waiting and Webhook.objects.filter(pk=webhook.pk).update(cursor=int(waiting[-1].id)))


def _payload(webhook: Webhook, item: News) -> object:
    if webhook.types and item.kind not in webhook.types:
        return None
    return webhooks.message_for(webhook.account, item) if webhook.format == "standard" else chat.message(webhook, item)


def _send_ping(webhook: Webhook) -> None:
    standard = webhooks.message_for(webhook.account, None)
    answer = _post(
        webhook, webhook.ping, standard if webhook.format == "standard" else chat.as_payload(webhook, chat.PING)
    )
    with transaction.atomic():
        if Webhook.objects.filter(pk=webhook.pk).update(ping="", **({} if answer.error else webhooks.fresh_start())):
            webhook.deliveries.create(
                event_id=webhook.ping, event_type="ping", status=answer.status, error=answer.error
            )
            if _is_gone(webhook, answer):
                _switch_off(webhook)


def _send_news(webhook: Webhook, item: News, payload: object) -> bool:
    # Receivers drop ids that they have seen, so these differ between webhooks, and after a restored backup.
    event_id = f"msg_{sha256(f'{webhook.pk} {item.id} {item.at}'.encode()).hexdigest()[:24]}"
    answer = _post(webhook, event_id, payload)
    with transaction.atomic():
        latest = Webhook.objects.select_for_update(no_key=True).filter(pk=webhook.pk).first()
        if latest is None:
            return False
        latest.deliveries.create(event_id=event_id, event_type=item.kind, status=answer.status, error=answer.error)
        if not answer.error:
            Webhook.objects.filter(pk=webhook.pk).update(cursor=int(item.id), **webhooks.fresh_start())
        elif latest.url == webhook.url and latest.enabled:
            _note_failure(latest, item, answer)
    return not answer.error or _is_refused(webhook, answer)


def _is_gone(webhook: Webhook, answer: http_client.Answer) -> bool:
    return answer.status in ((410,) if webhook.format == "standard" else chat.GONE)


def _is_refused(webhook: Webhook, answer: http_client.Answer) -> bool:
    """A program is promised every event, so only a chat's message is ever passed over."""
    return webhook.format != "standard" and answer.status in chat.REFUSED


def _post(webhook: Webhook, event_id: str, payload: object) -> http_client.Answer:
    body, now = msgspec.json.encode(payload), timezone.now()
    headers = {
        "Content-Type": "application/json",
        # Discord asks for this form.
        "User-Agent": f"DiscordBot ({settings.QUANTUM_URL}, 1)" if chat.is_discord(webhook) else "QuantumByMail",
        "webhook-id": event_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(event_id, now, body.decode()),
    }
    # Waiting on a receiver must not use up the pool that mail and the clocks share.
    connection.close()
    return http_client.post(chat.address_of(webhook), headers, body)


def _note_failure(webhook: Webhook, item: News, answer: http_client.Answer) -> None:
    now = timezone.now()
    webhook.failures += 1
    webhook.failing_since = webhook.failing_since or now
    if _is_refused(webhook, answer):
        webhook.cursor = int(item.id)
    else:
        seconds = max(2 ** min(webhook.failures, 20) * random.uniform(1, 1.25), answer.retry_after)
        webhook.not_before = now + min(timedelta(seconds=seconds), LONGEST_WAIT)
    webhook.save(update_fields=["failures", "failing_since", "not_before", "cursor"])
    if _is_gone(webhook, answer) or (now - webhook.failing_since >= GIVE_UP_AFTER and webhook.failures >= FEWEST_TRIES):
        _switch_off(webhook)


def _switch_off(webhook: Webhook) -> None:
    if Webhook.objects.filter(pk=webhook.pk, url=webhook.url, enabled=True).update(enabled=False):
        # Only the host, since the rest of a chat address is its password.
        outbox.queue_mail(kinds.WebhookDisabled(urlsplit(webhook.url).hostname or ""), account=webhook.account)
