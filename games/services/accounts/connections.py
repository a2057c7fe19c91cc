"""A player's consent to an app, and the tokens that it leads to."""

import secrets
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Account, App, Authorization, Connection, Token
from games.models.oauth import AskedScope, token_scopes
from games.outgoing import kinds
from games.problems import Problem
from games.services.accounts import revocation, tokens
from games.services.notifications.outbox import queue_mail
from games.services.quotas import CONSENTS, USER_CODES

ACCESS_LIFETIME = timedelta(hours=1)
IDLE_LIFETIME = timedelta(days=90)
# For this long, a repeated refresh gets the same answer. A phone may wait a minute before it tries again.
REFRESH_GRACE = timedelta(minutes=2)
# For this long, a code that is used again still ends the connection that it made.
AUTHORIZATIONS_KEPT = timedelta(days=1)


class Secrets(NamedTuple):
    access_token: str
    refresh_token: str
    expires_in: int


def with_user_code(*, account: Account, typed: str) -> Authorization:
    """A device's request that awaits an answer, or that this player has answered."""
    USER_CODES.spend(account.pk)
    letters = "".join(filter(str.isalnum, typed)).upper()
    asked = Authorization.objects.filter(user_code=f"{letters[:4]}-{letters[4:]}").select_related("app").first()
    if asked is None or asked.has_expired or asked.account_id not in (None, account.pk):
        raise Problem("wrong_code", "That code is wrong or has expired. Check it, or have the app show a new one.")
    return asked


@transaction.atomic
def answer(asked: Authorization, *, account: Account, allow: bool) -> None:
    """Only the first answer counts."""
    pending = Authorization.objects.filter(pk=asked.pk, status="pending")
    if pending.update(account=account, status="allowed" if allow else "denied") and allow:
        tokens.require_room(account)
        CONSENTS.spend(account.pk)
        App.objects.filter(pk=asked.app_id).update(was_allowed=True)
    asked.refresh_from_db()


def connect(allowed: Authorization, account: Account) -> Secrets:
    """Use up an authorization, whose row the caller has locked."""
    token, _ = tokens.issue(account=account, label=allowed.app.name, scopes=token_scopes(allowed.scopes))
    allowed.status, allowed.token = "used", token
    allowed.save(update_fields=["status", "token"])
    prefix = f"qbr_{secrets.token_hex(16)}"
    connection = Connection(token=token, app=allowed.app, scopes=allowed.scopes, prefix_digest=tokens.digest(prefix))
    if not allowed.user_code:
        connection.redirect_uri = allowed.redirect_uri or allowed.app.redirect_uris[0]
    return refresh(connection, f"{prefix}.{secrets.token_hex(24)}", allowed.scopes)


def refresh(connection: Connection, refresh_token: str, scopes: tuple[AskedScope, ...]) -> Secrets:
    """Replace both secrets, so that the earlier ones stop working. A repeat gets the same two, for no longer."""
    now, access_token, next_token = timezone.now(), _next_access_token(refresh_token), _next_token(refresh_token)
    if not _is_repeated(connection, refresh_token):
        connection.refresh_digest, connection.refreshed_at = tokens.digest(next_token), now
        connection.save()
    expires_at = connection.refreshed_at + ACCESS_LIFETIME
    Token.objects.filter(pk=connection.pk).update(
        digest=tokens.digest(access_token), scopes=token_scopes(scopes), expires_at=expires_at
    )
    return Secrets(access_token, next_token, int((expires_at - now).total_seconds()))


def to_refresh(refresh_token: str) -> Connection | None:
    """The connection, locked, if this is its latest refresh token. An earlier one may be a thief's, and ends it."""
    if not (token := _refreshed_by(refresh_token).first()):
        return None
    revocation.take_turn(token.account)
    connection = Connection.objects.filter(token=token, refreshed_at__gt=timezone.now() - IDLE_LIFETIME).first()
    if connection is None:
        return None
    if connection.refresh_digest == tokens.digest(refresh_token) or _is_repeated(connection, refresh_token):
        return connection
    end_for_reuse(token)
    return None


def end_for_reuse(token: Token) -> None:
    """End a sign-in whose code or refresh token came a second time, and tell its player."""
    # Another request may have been quicker.
    with suppress(Problem):
        revocation.revoke(account=token.account, token_id=token.pk, by=None)
        queue_mail(kinds.SignInRevoked(app=token.label), account=token.account)


def sign_out(secret: str) -> None:
    """Revoke the token that this access token, refresh token or plain token belongs to, if any."""
    _let_go(Token.objects.filter(digest=tokens.digest(secret)) | _refreshed_by(secret))


def end_all() -> None:
    Authorization.objects.all().delete()
    _let_go(Token.objects.exclude(connection=None))


def purge(now: datetime) -> None:
    Authorization.objects.filter(created_at__lt=now - AUTHORIZATIONS_KEPT).delete()
    _let_go(Token.objects.filter(connection__refreshed_at__lt=now - IDLE_LIFETIME))
    _let_go(Token.objects.over(now))


def _let_go(ended: QuerySet[Token]) -> None:
    for token in ended.select_related("account"):
        # Another request may have been quicker.
        with suppress(Problem):
            revocation.revoke(account=token.account, token_id=token.pk, by=token)


def _refreshed_by(refresh_token: str) -> QuerySet[Token]:
    connections = Connection.objects.filter(prefix_digest=tokens.digest(_prefix(refresh_token)))
    return Token.objects.filter(pk__in=connections.values("token"))


def _prefix(refresh_token: str) -> str:
    return refresh_token.partition(".")[0]


def _is_repeated(connection: Connection, refresh_token: str) -> bool:
    """Whether this token made the latest refresh, a moment ago. That answer may have been lost."""
    is_recent = timezone.now() - connection.refreshed_at < REFRESH_GRACE
    return is_recent and connection.refresh_digest == tokens.digest(_next_token(refresh_token))


def _next_token(refresh_token: str) -> str:
    return f"{_prefix(refresh_token)}.{_derived('refresh token', refresh_token)}"


def _next_access_token(refresh_token: str) -> str:
    return tokens.PREFIX + _derived("access token", refresh_token)


def _derived(purpose: str, refresh_token: str) -> str:
    """New secrets follow from the refresh token and the server's key, so they can be given twice and not be stored."""
    return salted_hmac(purpose, refresh_token, algorithm="sha256").hexdigest()[:48]
