"""An operation is a plain typed function. Its signature gives both the parsing and the OpenAPI description."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar, get_args, get_type_hints

from msgspec import Meta, Struct
from rest_framework.request import Request

from games.models import Account, Token
from games.models.credentials import Scope
from games.problems import Problem

Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
NDJSON = "application/x-ndjson"
# Client generators know neither that nor any image type, so those answers are also offered under this one.
BYTES = "application/octet-stream"
_OF_A_GAME = "games/{id}"
StillThere = Callable[["Call", dict[str, Any]], bool]
Function = TypeVar("Function", bound=Callable[..., Any])


class Pending(Struct, frozen=True):
    """The answer is being made in the background. Ask again after `Retry-After` seconds."""

    progress: Annotated[float, Meta(description="How much of it is made, from 0 to 1.")]


@dataclass(frozen=True)
class Call:
    """Who is calling."""

    request: Request

    @property
    def viewer(self) -> Account | None:
        return self.request.user if isinstance(self.request.user, Account) else None

    @property
    def account(self) -> Account:
        if self.viewer is None:
            raise Problem("not_authenticated", "Sign in, and send the header `Authorization: Bearer TOKEN`.")
        return self.viewer

    @property
    def token(self) -> Token | None:
        return self.request.auth if isinstance(self.request.auth, Token) else None

    @property
    def only_game(self) -> str | None:
        """The id of the game that the token is limited to."""
        return self.token.game_id if self.token else None

    def may(self, scope: Scope) -> bool:
        """The web page's session may do anything."""
        return self.token is None or self.token.allows(scope)

    def require(self, scope: Scope) -> None:
        if not self.may(scope):
            raise Problem("missing_scope", f"This needs a token with the {scope} scope.")

    def require_game(self, game_id: str | None) -> None:
        """None stands for what is about more than one game."""
        if self.only_game not in (None, game_id):
            raise Problem("missing_scope", f"This token is limited to the game {self.only_game}.")


@dataclass(frozen=True)
class Operation:
    function: Callable[..., Any]
    method: Method
    path: str
    scope: Scope | None
    anonymous: bool
    ignores_credentials: bool
    status: int
    errors: tuple[str, ...]
    media_type: str
    idempotency_key: bool
    tag: str
    download: str
    still_there: StillThere | None
    prepare: Callable[..., Any] | None
    location: str
    for_one_game: bool

    @property
    def is_of_a_game(self) -> bool:
        return self.path.startswith(_OF_A_GAME)

    @property
    def id(self) -> str:
        first, *rest = self.function.__name__.split("_")
        return first + "".join(map(str.title, rest))

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def is_picture(self) -> bool:
        return self.media_type.startswith("image/")

    @property
    def is_also_bytes(self) -> bool:
        return self.is_picture or self.media_type == NDJSON

    @property
    def is_stream(self) -> bool:
        return self.media_type in ("text/event-stream", NDJSON)

    @property
    def may_be_pending(self) -> bool:
        return Pending in get_args(self.types["return"])

    @property
    def has_etag(self) -> bool:
        return self.method == "GET" and not self.download and not self.is_stream

    @cached_property
    def types(self) -> dict[str, Any]:
        """By name: `body`, `query`, `headers`, each part of the path, and `return`."""
        hints = get_type_hints(self.function, include_extras=True)
        return {name: hint for name, hint in hints.items() if name not in ("call", "prepared")}


OPERATIONS: list[Operation] = []


def operation(
    method: Method,
    path: str,
    *,
    scope: Scope | Literal["any"] | None,
    anonymous: bool = False,
    ignores_credentials: bool = False,
    status: int = 200,
    errors: tuple[str, ...] = (),
    media_type: str = "application/json",
    idempotency_key: bool = True,
    tag: str = "",
    download: str = "",
    still_there: StillThere | None = None,
    prepare: Callable[..., Any] | None = None,
    location: str = "",
    for_one_game: bool | None = None,
) -> Callable[[Function], Function]:
    """Serve the function at `/api/v1/{path}`.

    A token needs `scope`; with `anonymous`, or no scope, the caller may also be nobody. `errors` are the problem
    codes particular to this operation. A POST or DELETE honours `Idempotency-Key` unless told otherwise. The `tag`
    is by default the module's name, and `download` is a file name for browsers to save the answer under. Where what
    a POST makes can be deleted, `still_there` says from its stored answer whether that may be given again.
    A key puts the function in a write transaction, so slow work that only reads goes in `prepare`. That is called
    first with the same arguments, for a repeat too, and its result is passed on as `prepared`.
    `location` is the path of what a POST makes, with the answer's fields in braces.
    A token for one game may call what is under that game's path, and what needs no scope. `for_one_game` closes one
    of those to it, or opens another operation, which must then keep to `call.only_game`.
    With the scope "any", every token will do.
    Signing in `ignores_credentials`, since a client may still be sending a token that was revoked.
    """

    def register(function: Function) -> Function:
        keyed = idempotency_key and method in ("POST", "DELETE")
        open_to_all = anonymous or scope is None
        group = tag or function.__module__.rpartition(".")[2].replace("_", " ")
        keeps_to_one_game = scope is None or path.startswith(_OF_A_GAME)
        OPERATIONS.append(
            Operation(
                function,
                method,
                path,
                None if scope == "any" else scope,
                open_to_all,
                ignores_credentials,
                status,
                errors,
                media_type,
                keyed,
                group,
                download,
                still_there,
                prepare,
                location,
                keeps_to_one_game if for_one_game is None else for_one_game,
            )
        )
        return function

    return register
