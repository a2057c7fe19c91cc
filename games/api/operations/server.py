from functools import cache
from importlib.metadata import version
from importlib.resources import files
from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import url_of
from games.services.notifications import web_push

_LINKS = {
    "web": "/",
    "docs": "/api/docs",
    "openapi": "/api/v1/openapi.json",
    "oauth": "/.well-known/oauth-authorization-server",
    "rules": "/api/v1/rules.txt",
    "notation": "/api/v1/notation.txt",
    "limits": "/api/v1/limits",
    "me": "/api/v1/me",
    "games": "/api/v1/games",
    "events": "/api/v1/events",
}


class ServerLinks(Struct, frozen=True):
    """Where to go from here."""

    web: str
    docs: str
    openapi: str
    oauth: str
    rules: str
    notation: str
    limits: str
    me: str
    games: str
    events: str


class Server(Struct, frozen=True):
    """What this server is."""

    name: str
    version: Annotated[str, Meta(description="Of the program, not of the API.")]
    links: ServerLinks
    push_key: Annotated[str, Meta(description="Its VAPID key, which a Web Push subscription takes, in base64url.")]


@operation("GET", "", scope=None, tag="reference")
def get_server(call: Call) -> Server:
    """Get the server's name, version and main links.

    An app can call it to check an address that a player has typed.
    """
    links = ServerLinks(**{name: url_of(call, path) for name, path in _LINKS.items()})
    return Server("Quantum by Mail", _version(), links, web_push.public_key())


@operation("GET", "rules.txt", scope=None, media_type="text/plain", tag="reference")
def get_rules(call: Call) -> str:
    """Get the rules of the game as text.

    The manual's chapter, in Markdown, for an assistant or a terminal.
    """
    return _chapter("rules")


@operation("GET", "notation.txt", scope=None, media_type="text/plain", tag="reference")
def get_notation(call: Call) -> str:
    """Get the notation of orders as text.

    The manual's chapter, in Markdown.
    """
    return _chapter("notation")


@cache
def _version() -> str:
    return version("quantum-by-mail")


@cache
def _chapter(name: str) -> str:
    return (files("games") / "web" / "manual" / f"{name}.md").read_text(encoding="utf-8")
