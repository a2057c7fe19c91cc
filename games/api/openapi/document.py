"""The document around the operations."""

from pathlib import Path
from typing import Any

import yaml
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import SafeDumper  # type: ignore[attr-defined]
from yaml.representer import SafeRepresenter

from games.api.framework.errors import ProblemView
from games.api.framework.operation import OPERATIONS
from games.api.openapi.components import Schema, components_of, schema_of
from games.api.openapi.extensible_schemas import opened
from games.api.openapi.failures import shared_failures
from games.api.openapi.operations import SHARED_PARAMETERS, answer_type, content, examples, is_json
from games.models.credentials import SCOPE_WORDS
from games.services.notifications.webhooks import WebhookMessage

# In the order in which a client needs them.
TAGS = {
    "signing in": "Mailed codes, and the tokens that they give. There are no passwords.",
    "games": "Making, finding and joining games.",
    "playing": "Legal orders, previews and submissions.",
    "early answers": "Answering the questions of set-up before they are asked.",
    "events": "One feed of news for all your games, to poll or to stream.",
    "webhooks": "The same feed, posted to an address of yours, to Discord or Slack, or by Web Push.",
    "channels": "A game or a competition, posted to a group's Discord or Slack channel.",
    "history": "What has happened in a game.",
    "boards": "The board, ready drawn.",
    "table talk": "Messages between a game's players.",
    "clocks": "Gifts of time, pauses, vacations, and games that have stalled.",
    "competitions": "Finding, joining and following leagues, knock-outs and ladders.",
    "organising": "Making and running a competition.",
    "account": "Your settings, addresses and blocks; export and deletion.",
    "mail log": "The mail between you and the server, and who may reply for you.",
    "players": "Profiles, results and the leaderboard.",
    "learning": "Hints for a coached seat, and lessons and puzzles, which need no game and no token.",
    "reference": "The server and its limits; the rules, maps, cards and ships.",
    "analysis": "The rules, applied to any position. It needs no game and no token.",
}

_SIGNATURE_HEADERS = {
    "webhook-id": "The same in every try of one message. Drop an id that you have already handled.",
    "webhook-timestamp": "When this try was made, in Unix seconds.",
    "webhook-signature": "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`, under the webhook's secret.",
}


class Generator(SchemaGenerator):
    def get_schema(self, request: Any = None, public: bool = False) -> Schema:
        document: Schema = super().get_schema(request, public)  # type: ignore[no-untyped-call]
        whole = {
            "openapi": document["openapi"],
            "info": document["info"] | {"description": Path(__file__).with_name("introduction.md").read_text("utf-8")},
            "servers": [{"url": "/", "description": "The server that this document came from."}],
            "tags": [{"name": name, "description": description} for name, description in TAGS.items()],
            "paths": dict(sorted(document["paths"].items(), key=_place)),
            "webhooks": {"event": {"post": _webhook()}},
            "components": {
                "securitySchemes": {
                    "token": {"type": "http", "scheme": "bearer", "description": "From `POST /tokens`."},
                    "oauth": _oauth(),
                },
                "parameters": SHARED_PARAMETERS,
                "responses": shared_failures(),
                "schemas": opened(exact_schemas(), [schema_of(kind) for kind in _answer_types()]),
            },
        }
        return {name: _compact(part) for name, part in whole.items()}


def exact_schemas() -> dict[str, Schema]:
    """The components as this version of the server has them, with no room for later additions."""
    return components_of([*_answer_types(), *(each.types["body"] for each in OPERATIONS if "body" in each.types)])


def _answer_types() -> list[Any]:
    return [ProblemView, WebhookMessage, *filter(is_json, map(answer_type, OPERATIONS))]


def _place(path: tuple[str, Schema]) -> int:
    first, *_ = path[1].values()
    return list(TAGS).index(first["tags"][0])


def _oauth() -> Schema:
    tokens = {"tokenUrl": "/oauth/token", "refreshUrl": "/oauth/token", "scopes": SCOPE_WORDS}
    return {
        "type": "oauth2",
        "description": "For apps that others use. `POST /oauth/register` with a `client_name` and `redirect_uris` "
        "gives a `client_id`. There is no client secret, and the code flow needs PKCE with S256. "
        "`/.well-known/oauth-authorization-server` lists the endpoints.",
        "flows": {
            "authorizationCode": {"authorizationUrl": "/oauth/authorize", **tokens},
            # OpenAPI 3.1 has no word for this flow.
            "x-deviceAuthorization": {"deviceAuthorizationUrl": "/oauth/device", **tokens},
        },
    }


def _webhook() -> Schema:
    example = examples().get("receiveEvent", {}).get("request")
    return {
        "operationId": "receiveEvent",
        "summary": "One of your events, or a ping",
        "description": "Signed as Standard Webhooks. Answer within 10 seconds. Redirects are not followed.",
        "tags": ["webhooks"],
        "security": [],
        "parameters": [
            {"name": name, "in": "header", "required": True, "description": description, "schema": {"type": "string"}}
            for name, description in _SIGNATURE_HEADERS.items()
        ],
        "requestBody": {"required": True, "content": content("application/json", schema_of(WebhookMessage), example)},
        "responses": {
            "2XX": {"description": "It is delivered, and the next one follows."},
            "410": {"description": "The webhook is switched off."},
            "default": {"description": "It is tried again, after a wait that doubles from 2 seconds to an hour."},
        },
    }


class _Inline(dict[str, Any]):
    """A mapping that YAML writes between braces."""


class _InlineList(list[Any]):
    pass


def _compact(part: Any, key: str = "") -> Any:
    """Written inline, the small parts and the examples take half the lines."""
    if isinstance(part, dict):
        members = {name: _compact(member, name) for name, member in part.items()}
        return _Inline(members) if key == "example" or _is_small(part) else members
    if isinstance(part, list):
        items = [_compact(item) for item in part]
        return _InlineList(items) if key in ("enum", "required") or _is_small(part) else items
    return part


def _is_small(part: object) -> bool:
    return len(written := repr(part)) <= 72 and "\\n" not in written


def _write_mapping(dumper: SafeRepresenter, mapping: _Inline) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", mapping, flow_style=True)


def _write_list(dumper: SafeRepresenter, items: _InlineList) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)


SafeDumper.add_representer(_Inline, _write_mapping)
SafeDumper.add_representer(_InlineList, _write_list)
