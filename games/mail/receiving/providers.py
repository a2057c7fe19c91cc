"""Providers' webhooks, for replies and for bounces. django-anymail checks each request, and reads its format.

Whatever may work later is answered with 503, the one status on which all three try again: SendGrid drops a mail on any
4xx, Postmark on a 403, and Mailgun on a 406.
"""

from io import BytesIO
from typing import Any, NamedTuple

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParser
from django.utils.module_loading import import_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.mail import addressing, reading
from games.mail.reading.bounces import says_address_is_gone
from games.mail.receiving.store import is_deliverable, store_within_limits
from games.models import Mail
from games.problems import Problem
from games.services.accounts import undelivered_mail
from games.services.notifications import mail_faults, reply_addresses


class Provider(NamedTuple):
    name: str
    """As anymail's views spell it."""
    raw_field: str
    """Where it can be set to send a message untouched."""
    retries_deferred_mail: bool


PROVIDERS = {
    "mailgun": Provider("Mailgun", "body-mime", retries_deferred_mail=True),
    "postmark": Provider("Postmark", "RawEmail", retries_deferred_mail=False),
    "sendgrid": Provider("SendGrid", "email", retries_deferred_mail=True),
}


def _secrets(provider: str) -> dict[str, Any] | None:
    """None unless the host has set what this provider's requests are checked against."""
    password = settings.QUANTUM_MAIL_WEBHOOK_SECRET
    if provider == "mailgun":
        key = settings.QUANTUM_MAILGUN_SIGNING_KEY
        return {"webhook_signing_key": key, "webhook_secret": password or []} if key else None
    return {"webhook_secret": password} if password else None


def switched_on() -> list[str]:
    return [provider for provider in PROVIDERS if _secrets(provider)]


@csrf_exempt
@require_POST
def webhook(request: HttpRequest, provider: str, *, tracking: bool = False) -> HttpResponse:
    if provider not in PROVIDERS:
        return _answer(404, "There is no such provider.")
    try:
        # Before the form is parsed, after which the SendGrid view could no longer read it.
        body = request.body
        if (view := _checked_view(request, provider, tracking)) is None:
            if not tracking:
                _note_turned_away(provider, body)
            return _answer(503, "This provider is not set up, or its secret or signature is wrong.")
        take = _take_events if tracking else _take_reply
        return take(request, view, PROVIDERS[provider])
    except RequestDataTooBig:
        return _answer(413, "The mail is too large.")
    except Problem as problem:
        return _answer(503, problem.detail)
    except DatabaseError:
        return _answer(503, "It cannot be stored now.")


def _junk() -> tuple[type[Exception], ...]:
    """What anymail raises on a malformed request. It is imported late, since it brings 5 MB that few servers need."""
    from anymail.exceptions import AnymailError

    return AnymailError, LookupError, ValueError, TypeError, AttributeError, RecursionError


def _checked_view(request: HttpRequest, provider: str, tracking: bool) -> Any:
    """None unless the request is the provider's."""
    if (secrets := _secrets(provider)) is None:
        return None
    # Imported only when it is used, since SendGrid's brings 10 MB of cryptography.
    name = f"{PROVIDERS[provider].name}{'Tracking' if tracking else 'Inbound'}WebhookView"
    view = import_string(f"anymail.webhooks.{provider}.{name}")(**secrets)
    try:
        view.run_validators(request)
    except SuspiciousOperation:
        return None
    except _junk():
        return None
    return view


def _note_turned_away(provider: str, body: bytes) -> None:
    """Warn the host if it held a real reply address. A player could fake this, so it earns only a bounce's hold."""
    for token in addressing.tokens_in(body):
        if (used := reply_addresses.find(token)) and not used.revoked:
            mail_faults.report("webhook", f"A reply from {provider} was turned away. Check the webhook's secret.")
            for mail in Mail.objects.awaiting_bounce().filter(pk=used.mail_id):
                undelivered_mail.note_failure(mail, "Your reply to it could not be taken in.")
            return


def _take_reply(request: HttpRequest, view: Any, provider: Provider) -> HttpResponse:
    try:
        (event,) = view.parse_events(request)
        raw = _untouched(request, event.esp_event, provider.raw_field) or event.message.as_bytes()
        headers = reading.parse_headers(raw)
        named = [event.message.envelope_recipient or "", *reading.recipients(headers)]
        recipients = [each for each in named if is_deliverable(each, reading.sender(headers) or "")]
    except _junk():
        return _answer(400, "This is not an inbound mail of that provider.")
    # A provider passes no refusal on to the sender, so an oversized mail is cut, and answered.
    store_within_limits(raw, sender=event.message.envelope_sender, recipients=recipients, cut=True)
    mail_faults.clear("webhook")
    return _answer(200, "Stored." if recipients else "There is no such address here.")


def _take_events(request: HttpRequest, view: Any, provider: Provider) -> HttpResponse:
    try:
        events = [
            (str(each.event_type), str(each.recipient), str(each.message_id), f"{each.mta_response} {each.description}")
            for each in view.parse_events(request)
        ]
    except _junk():
        return _answer(400, "These are not delivery events of that provider.")
    for what, recipient, message_id, words in events:
        sent = Mail.objects.filter(sent_to=reading.storable(recipient.lower()))
        named = sent.filter(message_key=reading.storable(addressing.message_key_in(message_id)))
        if what == "delivered":
            undelivered_mail.note_delivery(named)
        elif what == "deferred" and provider.retries_deferred_mail:
            undelivered_mail.note_deferral(named)
        elif what in ("bounced", "rejected", "failed", "deferred"):
            # Postmark names a mail by an id of its own, so there it is taken to be the latest.
            candidates = named if named.exists() else sent.filter(status="sent")
            if mail := candidates.awaiting_bounce().order_by("-sent_at").first():
                undelivered_mail.note_bounce(mail, address_is_gone=says_address_is_gone(words[:2000]))
    return _answer(200, "Noted.")


def _untouched(request: HttpRequest, given: Any, field: str) -> bytes:
    """Empty if the provider sent only the message's parts."""
    if request.content_type == "multipart/form-data":
        # The message names its own charsets, and Latin-1 carries any bytes through the form's parser.
        form, _ = MultiPartParser(request.META, BytesIO(request.body), [], "latin-1").parse()
        return str(form.get(field, "")).encode("latin-1")
    return str((request.POST if given is request else given).get(field, "")).encode(errors="replace")


def _answer(status: int, text: str) -> HttpResponse:
    return HttpResponse(text, status=status, content_type="text/plain")
