"""Which operations an answer leads on to."""

from games.api.framework.operation import OPERATIONS, Operation
from games.api.openapi.components import Schema

# For an operation that makes something: the path under which it then lives, and the field that names it.
_MADE = {
    "createGame": ("games/{id}", "id"),
    "createCompetition": ("competitions/{id}", "id"),
    "createWebhook": ("me/webhooks/{id}", "id"),
    "createToken": ("me/tokens/{id}", "id"),
    "addAddress": ("me/addresses/{id}", "id"),
    "blockPlayer": ("me/blocks/{name}", "name"),
}
_SAME_GAME = {"id": "$request.path.id"}
_FIRST_LEGAL_ORDER = {"version": "$response.body#/version", "orders": "$response.body#/orders/0"}
_PLAYING: dict[str, Schema] = {
    "listLegalOrders": {
        name: {"parameters": _SAME_GAME, "requestBody": _FIRST_LEGAL_ORDER}
        for name in ("submitOrders", "previewOrders")
    },
    "submitOrders": {
        "listLegalOrders": {"parameters": _SAME_GAME},
        "getSubmission": {"parameters": _SAME_GAME | {"version": "$response.body#/version"}},
        "getTurn": {"parameters": _SAME_GAME | {"number": "$response.body#/turn"}},
    },
    "resign": {"rematch": {"parameters": _SAME_GAME}},
    "listEvents": {"listEvents": {"parameters": {"after": "$response.body#/cursor"}}},
}


def links_of(operation: Operation) -> Schema:
    links = _PLAYING.get(operation.id, {})
    if operation.id in _MADE:
        home, field = _MADE[operation.id]
        named = {"parameters": {field: f"$response.body#/{field}"}}
        links = {other.id: named for other in OPERATIONS if other.path.startswith(home)}
    return {name: {"operationId": name} | link for name, link in links.items()}
