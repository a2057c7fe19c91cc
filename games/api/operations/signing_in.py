from typing import Annotated, Any, cast

from django.contrib.auth import login, logout
from django.http import HttpResponse
from msgspec import Meta, Struct

from games.api.framework import idempotency, rate_limits
from games.api.framework.arguments import Time
from games.api.framework.authentication import CookieAuthentication
from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, each, page_of
from games.api.schemas.accounts import IssuedToken, Me, RowId, TokenView, show_issued, show_me, show_token
from games.models import Account, MailedCode, Token
from games.models.credentials import EVERYTHING, SCOPES, Scope
from games.problems import Problem
from games.services.accounts import revocation, sign_in_codes, tokens
from games.services.accounts.display_names import Name
from games.services.competitions import join_links

Email = Annotated[str, Meta(min_length=3, max_length=320)]
Code = Annotated[str, Meta(min_length=1, max_length=40, description="The digits from the mail.")]
Label = Annotated[str, Meta(max_length=80, description="What the token is for, to know it by later.")]
Scopes = Annotated[
    tuple[Scope, ...],
    Meta(
        min_length=1,
        max_length=len(SCOPES),
        description="`read` sees your games and feed, `play` acts in games, `notify` keeps the token's own webhooks, "
        "and `organise` runs competitions. `account` manages the account, and includes `notify` and `organise`.",
    ),
]

_SIGN_IN_ERRORS = ("invalid_address", "wrong_code", "name_required", "invalid_name", "name_taken")


class SignInRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """Where to mail a code."""

    email: Email
    next: Annotated[
        str,
        Meta(
            max_length=MailedCode.LONGEST_DESTINATION,
            description="The path of the page that the mailed link leads on to. That of a game with an open seat, "
            "with its `join_code`, counts as an invitation to sign up.",
        ),
    ] = ""


class SignInStarted(Struct, frozen=True):
    """The same for every address, so that it shows nobody who has an account."""

    expires_in: Annotated[int, Meta(description="How many seconds the code lasts.")]


class TokenRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A mailed code. `name` is needed only for a new account."""

    email: Email
    code: Code
    name: Name | None = None
    label: Label = ""
    scopes: Scopes = EVERYTHING


class NewToken(Struct, frozen=True, forbid_unknown_fields=True):
    """A token for a client, with no more scopes than it needs."""

    label: Label
    scopes: Scopes
    expires_at: Annotated[Time, Meta(description="When it stops working. By default, never.")] | None = None
    game: Annotated[str, Meta(max_length=40, description="The id of the only game that it may see or play.")] | None = (
        None
    )


class SessionRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """Either `email` and `code`, or `link`. `name` is needed only for a new account."""

    email: Email | None = None
    code: Code | None = None
    link: Annotated[str, Meta(max_length=400, description="What follows the `#` in the mailed link.")] | None = None
    name: Name | None = None


def _is_live(call: Call, issued: dict[str, Any]) -> bool:
    return Token.objects.filter(pk=issued["id"], account__is_active=True).exists()


@operation("POST", "sign-ins", scope=None, ignores_credentials=True, status=202, errors=("invalid_address",))
def request_sign_in(call: Call, body: SignInRequest) -> SignInStarted:
    """Mail a sign-in code.

    Exchange the code at `POST /tokens`. Where sign-up is by invitation, an address that has not been invited gets
    the same answer and no mail.
    """
    rate_limits.SIGN_INS.spend(rate_limits.client_address(call))
    join_links.welcome_holder(link=body.next, email=body.email)
    sign_in_codes.request_sign_in(body.email, body.next)
    return SignInStarted(int(sign_in_codes.LIFETIME.total_seconds()))


@operation(
    "POST", "tokens", scope=None, ignores_credentials=True, status=201, errors=_SIGN_IN_ERRORS, still_there=_is_live
)
def exchange_code(call: Call, body: TokenRequest) -> IssuedToken:
    """Exchange a mailed code for a token.

    This signs up an address that has no account yet. A code works once, and allows five tries.
    """
    account = sign_in_codes.sign_in_with_code(email=body.email, digits=body.code, name=body.name)
    return show_issued(*tokens.issue(account=account, label=body.label, scopes=body.scopes))


@operation("GET", "me/tokens", scope="account")
def list_tokens(call: Call, query: PageQuery) -> Page[TokenView]:
    """List your tokens.

    Newest first, each with its last use and the token that made it. Each sign-in to an app is one token.
    """
    return page_of(call, query, call.account.tokens.select_related("made_by", "connection"), "-id", each(show_token))


@operation("POST", "me/tokens", scope="account", status=201, errors=("limit_reached",), still_there=_is_live)
def create_token(call: Call, body: NewToken) -> IssuedToken:
    """Make another token.

    Give a third-party client `read` and `play`. A token cannot make one with a scope that it lacks itself,
    and a personal token's expiry is the latest for those that it makes.
    """
    if lacking := [scope for scope in body.scopes if not call.may(scope)]:
        raise Problem("missing_scope", f"This token lacks the {lacking[0]} scope, so it cannot grant it.")
    tokens.require_room(call.account)
    token, secret = tokens.issue(
        account=call.account,
        label=body.label,
        scopes=body.scopes,
        made_by=call.token,
        expires_at=body.expires_at,
        game_id=body.game,
    )
    return show_issued(token, secret)


@operation("DELETE", "me/tokens/{id}", scope="any", for_one_game=True, status=204, errors=("missing_scope",))
def revoke_token(call: Call, id: RowId) -> None:
    """Revoke a token.

    Any token can revoke itself, and one with the `account` scope can revoke another. The tokens, webhooks and replay
    links that it made end with it, except the token that asks. So do the addresses that it added, other than the main
    one, unless it or a token that it made is asking.
    """
    if call.token and call.token.pk != id:
        call.require("account")
    revocation.revoke(account=call.account, token_id=id, by=call.token)


@operation(
    "POST", "session", scope=None, ignores_credentials=True, status=201, errors=_SIGN_IN_ERRORS, idempotency_key=False
)
def open_session(call: Call, body: SessionRequest) -> Me:
    """Sign the server's own web page in.

    It sets a session cookie, and needs the `X-CSRFToken` that the page was given. Other clients use tokens.
    """
    CookieAuthentication().enforce_csrf(call.request)
    # A code works once, and a stored answer has no cookie. So what is kept for a repeat is whose code it was.
    proved = idempotency.answer_once(call, lambda: HttpResponse(str(_prove(body).pk)))
    account = Account.objects.get(pk=int(cast(HttpResponse, proved).content))
    if not account.is_active:
        raise Problem("banned")
    login(call.request._request, account)
    return show_me(account, with_email=True)


def _prove(body: SessionRequest) -> Account:
    if body.link:
        return sign_in_codes.sign_in_with_link(link=body.link, name=body.name)
    if body.email and body.code:
        return sign_in_codes.sign_in_with_code(email=body.email, digits=body.code, name=body.name)
    raise Problem("invalid_request", "Give either `email` and `code`, or `link`.")


@operation("DELETE", "session", scope=None, status=204)
def close_session(call: Call) -> None:
    """Sign the web page out.

    Tokens are not affected.
    """
    if call.viewer and not call.token:
        logout(call.request._request)
