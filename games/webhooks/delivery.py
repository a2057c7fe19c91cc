"""Sending each webhook its owner's feed. Each has a thread while it has work, so a slow one delays only itself."""

import logging
import random
from datetime import timedelta
from threading import BoundedSemaphore, Thread
from time import monotonic
from urllib.parse import urlsplit

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Webhook
from games.outgoing import kinds
from games.services.notifications import outbox, webhooks
from games.webhooks import http_client, messages

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=60)
LONGEST_WAIT = timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=3)
# Days on which this server was down must not count as days of failure.
FEWEST_TRIES = 20
# Then it queues again, so that a long backlog cannot keep a thread from the others.
_TURN_SECONDS = 20
# Chats and push services say not to call again after these, and Discord shuts out a server that keeps on.
_GONE = (401, 403, 404, 410)
# They will never take this message, as when a channel's filter blocks a word in it.
_REFUSED = (400, 413)

_threads = BoundedSemaphore(200)


def deliver_webhooks() -> list[Thread]:
    """Start on every webhook that is due, without waiting for any."""
    started = []
    for webhook_id in webhooks.due():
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
    message = messages.next_for(webhook)
    return message is not None and _send(webhook, message)


def _send_ping(webhook: Webhook) -> None:
    answer = _post(messages.ping_for(webhook))
    with transaction.atomic():
        if Webhook.objects.filter(pk=webhook.pk).update(ping="", **({} if answer.error else webhooks.fresh_start())):
            webhook.deliveries.create(
                event_id=webhook.ping, event_type="ping", status=answer.status, error=answer.error
            )
            if _is_gone(webhook, answer):
                _give_up(webhook)


def _send(webhook: Webhook, message: messages.Message) -> bool:
    """Whether the next message can follow at once."""
    answer = _post(message.request)
    is_settled = not answer.error or _is_refused(webhook, answer)
    with transaction.atomic():
        latest = Webhook.objects.select_for_update(no_key=True).filter(pk=webhook.pk).first()
        if latest is None:
            return False
        latest.deliveries.create(
            event_id=message.event_id, event_type=message.event_type, status=answer.status, error=answer.error
        )
        if not answer.error:
            message.move_on(True)
            Webhook.objects.filter(pk=webhook.pk).update(**webhooks.fresh_start())
        elif latest.url == webhook.url and latest.enabled:
            if is_settled:
                message.move_on(False)
            _note_failure(latest, answer)
    return is_settled


def _is_gone(webhook: Webhook, answer: http_client.Answer) -> bool:
    return answer.status in ((410,) if webhook.format == "standard" else _GONE)


def _is_refused(webhook: Webhook, answer: http_client.Answer) -> bool:
    """A program is promised every event, so only a message for a person is ever passed over."""
    return webhook.format != "standard" and answer.status in _REFUSED


def _post(request: http_client.Request) -> http_client.Answer:
    # Waiting on a receiver must not use up the pool that mail and the clocks share.
    connection.close()
    return http_client.post(request.url, {"User-Agent": "QuantumByMail"} | request.headers, request.body)


def _note_failure(webhook: Webhook, answer: http_client.Answer) -> None:
    now = timezone.now()
    webhook.failures += 1
    webhook.failing_since = webhook.failing_since or now
    if not _is_refused(webhook, answer):
        seconds = max(2 ** min(webhook.failures, 20) * random.uniform(1, 1.25), answer.retry_after)
        webhook.not_before = now + min(timedelta(seconds=seconds), LONGEST_WAIT)
    webhook.save(update_fields=["failures", "failing_since", "not_before"])
    if _is_gone(webhook, answer) or (now - webhook.failing_since >= GIVE_UP_AFTER and webhook.failures >= FEWEST_TRIES):
        _give_up(webhook)


def _give_up(webhook: Webhook) -> None:
    if webhook.format == "webpush":
        # Subscriptions end all the time, as when a browser's data is cleared, and an ended one never works again.
        webhook.delete()
    elif Webhook.objects.filter(pk=webhook.pk, url=webhook.url, enabled=True).update(enabled=False):
        # Only the host, since the rest of a chat address is its password.
        outbox.queue_mail(kinds.WebhookDisabled(urlsplit(webhook.url).hostname or ""), account=webhook.account)
