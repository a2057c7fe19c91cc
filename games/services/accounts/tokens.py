"""API tokens. They are random enough that a plain hash keeps them safe."""

import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Account, Game, Token
from games.models.compiled import compiled
from games.models.credentials import EVERYTHING, SCOPES, Scope
from games.problems import Problem

MOST_TOKENS = 100
PREFIX = "qbm_"
# Writing the time of every use would turn each read into a write.
_LAST_USE_PRECISION = timedelta(minutes=5)


def issue(
    *,
    account: Account,
    label: str,
    scopes: Collection[Scope] = EVERYTHING,
    made_by: Token | None = None,
    expires_at: datetime | None = None,
    game_id: str | None = None,
) -> tuple[Token, str]:
    """The stored token, and its secret, which cannot be had again."""
    if expires_at and expires_at <= timezone.now():
        raise Problem("invalid_request", "That time has passed.", field="expires_at")
    if made_by and made_by.expires_at and not made_by.is_of_an_app:
        # Without this, a token could outlast its expiry by making another.
        expires_at = min(expires_at or made_by.expires_at, made_by.expires_at)
    if game_id is not None:
        game_id = _game_to_limit_to(account, game_id, scopes)
    secret = new_secret()
    token = account.tokens.create(
        digest=digest(secret),
        label=label,
        scopes=tuple(scope for scope in SCOPES if scope in scopes),
        made_by=made_by,
        expires_at=expires_at,
        game_id=game_id,
    )
    return token, secret


def _game_to_limit_to(account: Account, game_id: str, scopes: Collection[Scope]) -> str:
    if not set(scopes) <= {"read", "play"}:
        raise Problem("invalid_request", "A token for one game has only the scopes read and play.", field="scopes")
    if not Game.objects.involving(account).filter(pk=game_id).exists():
        raise Problem("invalid_request", "You have no game with that id.", field="game")
    return game_id


def require_room(account: Account) -> None:
    """Refuse a token past the limit. Signing in skips this, so that nobody is locked out by their old tokens."""
    if account.tokens.count() >= MOST_TOKENS:
        raise Problem("limit_reached", f"An account has {MOST_TOKENS} tokens at most; revoke one first.")


def authenticate(secret: str) -> Token:
    if not (found := _with_digest(digest(secret))):
        raise Problem("not_authenticated", "This token is unknown, has expired or has been revoked.")
    token = found[0]
    if not token.account.is_active:
        raise Problem("banned")
    now = timezone.now()
    if token.expires_at and token.expires_at <= now:
        remedy = "Use the refresh token to get another." if token.is_of_an_app else "Make another in Settings."
        raise Problem("not_authenticated", f"This token has expired. {remedy}")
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
