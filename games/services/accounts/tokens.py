"""API tokens. They are random enough that a plain hash keeps them safe."""

import secrets
from collections.abc import Collection
from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Account, Token
from games.models.compiled import compiled
from games.models.credentials import EVERYTHING, SCOPES, Scope
from games.problems import Problem

MOST_TOKENS = 100
PREFIX = "qbm_"
# Writing the time of every use would turn each read into a write.
_LAST_USE_PRECISION = timedelta(minutes=5)


def issue(
    *, account: Account, label: str, scopes: Collection[Scope] = EVERYTHING, made_by: Token | None = None
) -> tuple[Token, str]:
    """The stored token, and its secret, which cannot be had again."""
    secret = new_secret()
    ordered = tuple(scope for scope in SCOPES if scope in scopes)
    return account.tokens.create(digest=digest(secret), label=label, scopes=ordered, made_by=made_by), secret


def require_room(account: Account) -> None:
    """Refuse a token past the limit. Signing in skips this, so that nobody is locked out by their old tokens."""
    if account.tokens.count() >= MOST_TOKENS:
        raise Problem("limit_reached", f"An account has {MOST_TOKENS} tokens at most; revoke one first.")


def authenticate(secret: str) -> Token:
    if not (found := _with_digest(digest(secret))):
        raise Problem("not_authenticated", "This token is unknown or has been revoked.")
    token = found[0]
    if not token.account.is_active:
        raise Problem("banned")
    now = timezone.now()
    if token.expires_at and token.expires_at <= now:
        raise Problem("not_authenticated", "This token has expired. Use the refresh token to get another.")
    if token.last_used_at is None or now - token.last_used_at > _LAST_USE_PRECISION:
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


@compiled
def _with_digest(wanted: str) -> QuerySet[Token]:
    return Token.objects.select_related("account").filter(digest=wanted)


def owned(account: Account, token_id: int) -> Token:
    if token := account.tokens.filter(pk=token_id).first():
        return token
    raise Problem("not_found", "You have no such token.")


def new_secret() -> str:
    return PREFIX + secrets.token_hex(24)


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
