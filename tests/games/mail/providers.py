"""Replies as providers post them."""

import base64
import hmac
from hashlib import sha256

from django.test import Client

SECRET = "provider:0123456789abcdef"


def posted(provider, message, secret=SECRET, key="signing key", whole=True):
    """A request in the shape that the provider documents."""
    raw, sender, recipient = message.as_string(), str(message["From"]), str(message["To"])
    signed_in = {"headers": {"Authorization": f"Basic {base64.b64encode(secret.encode()).decode()}"}}
    path, browser = f"/mail/inbound/{provider}", Client(enforce_csrf_checks=True)
    if provider == "postmark":
        parts = {"FromFull": {"Email": sender}, "ToFull": [{"Email": recipient}], "TextBody": message.get_content()}
        fields = {"OriginalRecipient": recipient} | ({"RawEmail": raw} if whole else parts)
        return browser.post(path, fields, content_type="application/json", **signed_in)
    if provider == "sendgrid":
        return browser.post(
            path, {"email": raw, "envelope": f'{{"from": "{sender}", "to": ["{recipient}"]}}'}, **signed_in
        )
    signature = {
        "timestamp": "1800000000",
        "token": "t",
        "signature": hmac.new(key.encode(), b"1800000000t", sha256).hexdigest(),
    }
    return browser.post(
        f"{path}/mime", {"body-mime": raw, "sender": sender, "recipient": recipient} | signature, **signed_in
    )
