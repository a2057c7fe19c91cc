"""Searching all that is stored for some words."""

import re
from email import message_from_bytes, policy

import msgspec
from django.apps import apps

from games.models import InboundMail


def _as_text(value):
    if isinstance(value, bytes | memoryview):
        return bytes(value).decode(errors="replace")
    return value if isinstance(value, str) else msgspec.json.encode(value, enc_hook=str).decode()


def _every_text():
    """Packed columns are read through their fields, and raw mail is decoded."""
    for model in apps.get_models(include_auto_created=True):
        for row in model._base_manager.values():
            for column, value in row.items():
                yield f"{model.__name__}.{column}", _as_text(value)
    for raw in InboundMail.objects.values_list("raw", flat=True):
        for part in message_from_bytes(bytes(raw), policy=policy.default).walk():
            if part.get_content_maintype() == "text":
                yield "InboundMail.raw", part.get_content()


def columns_with(*words):
    """Each column in which any of them stands, with one of its values."""
    wanted = re.compile("|".join(map(re.escape, words)), re.IGNORECASE)
    return {column: text for column, text in _every_text() if wanted.search(text)}
