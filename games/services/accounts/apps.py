"""Apps register themselves, and say where a player may be sent back to them."""

import re
from collections.abc import Collection
from datetime import datetime, timedelta
from hashlib import sha256
from urllib.parse import urlsplit

import msgspec
from django.utils import timezone

from games.models import App

LONGEST_NAME = 60
# RFC 7591 makes the name optional.
NO_NAME = "Unnamed app"
MOST_REDIRECT_URIS = 10
LONGEST_REDIRECT_URI = 300
# Of apps that nobody has allowed. Anyone can register one, so they must not pile up.
UNTRIED_KEPT = timedelta(days=7)
MOST_UNTRIED = 10_000

_REST = r"[\w.~:/?@!$&'()*+,;=%-]*"
_WEB = re.compile(rf"https://(?:[a-zA-Z0-9.-]+|\[[0-9a-fA-F:]+\])(?::\d{{1,5}})?(?:[/?]{_REST})?", re.ASCII)
_LOOPBACK = re.compile(rf"(http://(?:127\.0\.0\.1|\[::1\]|localhost))(?::\d{{1,5}})?([/?]{_REST})?", re.ASCII)
# The dot of a reversed domain name rules out every scheme that a browser gives a meaning of its own (RFC 8252, 8.4).
_PRIVATE_SCHEME = re.compile(rf"[a-z][a-z0-9-]*(?:\.[a-z0-9-]+)+:/{_REST}", re.ASCII)


class Refused(Exception):
    """An OAuth error: its code, and a sentence for the app's author."""

    def __init__(self, error: str, description: str) -> None:
        super().__init__(description)
        self.error, self.description = error, description


def register(*, name: str, redirect_uris: Collection[str]) -> App:
    """The same description always gets the same id, so an app need keep nothing, and may register at each sign-in."""
    name, uris = " ".join(name.split()) or NO_NAME, tuple(sorted(set(redirect_uris)))
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise Refused("invalid_client_metadata", f"A client_name has up to {LONGEST_NAME} visible characters.")
    if len(uris) > MOST_REDIRECT_URIS or any(len(uri) > LONGEST_REDIRECT_URI for uri in uris):
        limit = f"An app has up to {MOST_REDIRECT_URIS} redirect_uris, of up to {LONGEST_REDIRECT_URI} characters."
        raise Refused("invalid_redirect_uri", limit)
    if not all(map(_is_well_formed, uris)):
        raise Refused(
            "invalid_redirect_uri",
            "A redirect URI is https, or http on 127.0.0.1, [::1] or localhost, or has a scheme with a dot, as in "
            "org.example.app:/done. It is ASCII, with no fragment and no user name.",
        )
    client_id = sha256(msgspec.json.encode([name, uris])).hexdigest()[:32]
    described = {"name": name, "redirect_uris": uris, "registered_at": timezone.now()}
    app, _ = App.objects.update_or_create(pk=client_id, defaults=described)
    untried = App.objects.filter(was_allowed=False).order_by("-registered_at")
    App.objects.filter(pk__in=list(untried.values_list("pk", flat=True)[MOST_UNTRIED:])).delete()
    return app


def may_redirect(app: App, uri: str) -> bool:
    """Only to what was registered, to the letter. But a native app listens on whichever port is free."""
    return _is_well_formed(uri) and _without_loopback_port(uri) in map(_without_loopback_port, app.redirect_uris)


def destination(uri: str) -> tuple[str, str]:
    """For a person to judge: what kind of place a redirect URI is, and its name."""
    parts = urlsplit(uri)
    if _WEB.fullmatch(uri):
        return "the website", str(parts.hostname)
    if _LOOPBACK.fullmatch(uri):
        return "a program on this device, at", parts.netloc
    return "whichever app on this device opens", f"{parts.scheme}:"


def purge(now: datetime) -> None:
    App.objects.filter(was_allowed=False, registered_at__lt=now - UNTRIED_KEPT).delete()


def _is_well_formed(uri: str) -> bool:
    try:
        urlsplit(uri).port  # noqa: B018
    except ValueError:
        return False
    return any(form.fullmatch(uri) for form in (_WEB, _LOOPBACK, _PRIVATE_SCHEME))


def _without_loopback_port(uri: str) -> str:
    return parts[1] + (parts[2] or "/") if (parts := _LOOPBACK.fullmatch(uri)) else uri
