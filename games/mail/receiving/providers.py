"""Providers' inbound webhooks. django-anymail checks each request's secret or signature, and reads its format."""

from collections.abc import Callable
from io import BytesIO
from typing import Any

from anymail.exceptions import AnymailError
from anymail.webhooks.mailgun import MailgunInboundWebhookView
from anymail.webhooks.postmark import PostmarkInboundWebhookView
from anymail.webhooks.sendgrid import SendGridInboundWebhookView
from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParser
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.mail import reading
from games.mail.receiving.store import is_deliverable, store_within_limits
from games.problems import Problem

# Each one's view, and the field in which it can be set to send the message untouched.
PROVIDERS: dict[str, tuple[Callable[..., Any], str]] = {
    "mailgun": (MailgunInboundWebhookView, "body-mime"),
    "postmark": (PostmarkInboundWebhookView, "RawEmail"),
    "sendgrid": (SendGridInboundWebhookView, "email"),
}


def _secrets(provider: str) -> dict[str, Any] | None:
    """None unless the host has set what this provider's requests are checked against."""
    password = settings.QUANTUM_MAIL_WEBHOOK_SECRET
    if provider == "mailgun":
        key = settings.QUANTUM_MAILGUN_SIGNING_KEY
        return {"webhook_signing_key": key, "webhook_secret": password or []} if key else None
    return {"webhook_secret": password} if password and provider in PROVIDERS else None


def switched_on() -> list[str]:
    return [provider for provider in PROVIDERS if _secrets(provider)]


@csrf_exempt
@require_POST
def inbound(request: HttpRequest, provider: str) -> HttpResponse:
    if (secrets := _secrets(provider)) is None:
        return _answer(404, "This provider is not set up.")
    view_class, raw_field = PROVIDERS[provider]
    view = view_class(**secrets)
    try:
        # Before the form is parsed, after which the SendGrid view could no longer read it.
        _ = request.body
        view.run_validators(request)
    except RequestDataTooBig:
        return _answer(413, "The mail is too large.")
    except (SuspiciousOperation, ValueError, TypeError):
        return _answer(403, "The secret or signature is wrong.")
    try:
        (event,) = view.parse_events(request)
        raw = _untouched(request, event.esp_event, raw_field) or event.message.as_bytes()
        named = [event.message.envelope_recipient or "", *reading.recipients(reading.parse_headers(raw))]
        recipients = list(filter(is_deliverable, named))
    except (AnymailError, LookupError, ValueError, TypeError, AttributeError, RecursionError):
        return _answer(400, "This is not an inbound mail of that provider.")
    try:
        store_within_limits(raw, sender=event.message.envelope_sender, recipients=recipients)
    except Problem as problem:
        return _answer(problem.status, problem.detail)
    return _answer(200, "Stored." if recipients else "There is no such address here.")


def _untouched(request: HttpRequest, given: Any, field: str) -> bytes:
    """Empty if the provider sent only the message's parts."""
    if request.content_type == "multipart/form-data":
        # The message names its own charsets, and Latin-1 carries any bytes through the form's parser.
        form, _ = MultiPartParser(request.META, BytesIO(request.body), [], "latin-1").parse()
        return str(form.get(field, "")).encode("latin-1")
    return str((request.POST if given is request else given).get(field, "")).encode(errors="replace")


def _answer(status: int, text: str) -> HttpResponse:
    return HttpResponse(text, status=status, content_type="text/plain")
