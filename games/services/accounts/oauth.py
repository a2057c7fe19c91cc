"""OAuth 2 by Authlib, over our rows. Import it where it is used, so that a server with no apps never loads Authlib."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from authlib.oauth2 import rfc6749, rfc7636, rfc8628, rfc9207
from authlib.oauth2.rfc6749.requests import BasicOAuth2Payload
from authlib.oauth2.rfc6749.util import extract_basic_authorization
from django.conf import settings
from django.db import transaction
from django.http import QueryDict
from django.utils import timezone

from games.models import Account, App, Authorization, Connection
from games.models.oauth import ASKED_SCOPES, AskedScope, token_scopes
from games.services.accounts import apps, connections, tokens

DEFAULT_SCOPE: AskedScope = "read"


class Answer(NamedTuple):
    status: int
    body: Any
    headers: dict[str, str]


class Unusable(Exception):
    """A request for consent that cannot be shown. `way_back` tells the app, where its redirect URI is in order."""

    def __init__(self, cause: str, way_back: str | None = None) -> None:
        super().__init__(cause)
        self.way_back = way_back


class Consent:
    """An app's request in the code flow, checked, for a player to answer."""

    def __init__(self, query: QueryDict) -> None:
        try:
            self._request = _Request(query, {})
            self._grant = _server.get_consent_grant(self._request)
        except apps.Refused as refused:
            raise Unusable(refused.description) from None
        except rfc6749.OAuth2Error as error:
            way_back = _server.handle_error_response(None, error).headers.get("Location")
            raise Unusable(error.get_error_description() or "", way_back) from None
        self.app: App = self._request.client.app
        self.scopes = _scopes(self._request.scope)
        self.redirect_uri = str(self._grant.redirect_uri)

    @transaction.atomic
    def answer(self, *, account: Account, allow: bool) -> str:
        """Where to send the player."""
        answer = _server.create_authorization_response(self._request, account if allow else None, self._grant)
        return answer.headers["Location"]


def authorize_device(form: QueryDict, headers: Mapping[str, str]) -> Answer:
    return _server.create_endpoint_response(_DeviceEndpoint.ENDPOINT_NAME, _Request(form, headers))


@transaction.atomic
def grant_token(form: QueryDict, headers: Mapping[str, str]) -> Answer:
    """A refusal is an answer too, so a revocation that it made is committed."""
    return _server.create_token_response(_Request(form, headers))


def _scopes(scope: str | None) -> tuple[AskedScope, ...]:
    asked = tuple(each for each in ASKED_SCOPES if each in (scope or "").split())
    return asked if token_scopes(asked) else (DEFAULT_SCOPE, *asked)


class _Request(rfc6749.OAuth2Request["_Client", Account]):
    def __init__(self, given: QueryDict, headers: Mapping[str, str]) -> None:
        # Authlib wants only to see https. Whether this server has it is the host's choice, as for all other tokens.
        super().__init__("POST", "https://localhost/")
        # Many libraries send the id as Basic credentials, or with a secret, even when they were given none.
        basic_id, _ = extract_basic_authorization(headers)
        sent = [[basic_id or ""], *(values for _, values in given.lists())]
        if any(len(values) > 1 or not values[0].isprintable() for values in sent):
            raise apps.Refused("invalid_request", "A parameter is repeated, or holds a control character.")
        named = {"client_id": basic_id, **given.dict(), "client_secret": None}
        self._form = {name: str(value) for name, value in named.items() if value}
        self.payload = BasicOAuth2Payload(self._form)

    @property
    def form(self) -> dict[str, str]:
        return self._form


@dataclass
class _Client(rfc6749.ClientMixin):
    app: App

    def get_client_id(self) -> str:
        return self.app.pk

    def get_default_redirect_uri(self) -> str | None:
        return self.app.redirect_uris[0] if len(self.app.redirect_uris) == 1 else None

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return apps.may_redirect(self.app, redirect_uri)

    def get_allowed_scope(self, scope: str | None) -> str | None:
        return " ".join(_scopes(scope)) or None

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method == "none"

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return True


@dataclass
class _Code(rfc6749.AuthorizationCodeMixin, rfc8628.DeviceCredentialMixin):
    row: Authorization

    def get_client_id(self) -> str:
        return self.row.app_id

    def get_scope(self) -> str:
        return " ".join(self.row.scopes)

    def get_redirect_uri(self) -> str:
        return self.row.redirect_uri

    def get_user_code(self) -> str:
        return str(self.row.user_code)

    def is_expired(self) -> bool:
        return self.row.has_expired


@dataclass
class _RefreshToken(rfc6749.TokenMixin):
    row: Connection

    def check_client(self, client: _Client) -> bool:
        return self.row.app_id == client.app.pk

    def get_scope(self) -> str:
        return " ".join(self.row.scopes)


def _locked(code: str, *, of_device: bool) -> Authorization | None:
    rows = Authorization.objects.select_for_update(no_key=True)
    return rows.filter(digest=tokens.digest(code), user_code__isnull=not of_device).first()


def _active(account: Account | None) -> Account:
    if account is None or not account.is_active:
        raise rfc6749.InvalidGrantError("The account is closed.")
    return account


class _CodeGrant(rfc6749.AuthorizationCodeGrant[_Client, Account, _Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]

    def save_authorization_code(self, code: str, request: rfc6749.OAuth2Request[_Client, Account]) -> None:
        asked = request.client.app.authorizations.create(
            digest=tokens.digest(code),
            scopes=_scopes(request.scope),
            redirect_uri=request.payload.redirect_uri or "",
            code_challenge=request.form["code_challenge"],
        )
        connections.answer(asked, account=request.user, allow=True)

    def query_authorization_code(self, code: str, client: _Client) -> _Code | None:
        row = _locked(code, of_device=False)
        usable = row and row.app_id == client.app.pk and row.status == "allowed" and not row.has_expired
        return _Code(row) if row and usable else None

    def revoke_authorization_code_tokens(self, code: str, client: _Client) -> None:
        if (row := _locked(code, of_device=False)) and row.token:
            connections.end_for_reuse(row.token)

    def authenticate_user(self, authorization_code: _Code) -> Account:
        return _active(authorization_code.row.account)

    def delete_authorization_code(self, authorization_code: _Code) -> None:
        """Nothing is deleted: the code is kept as used, so that a second use is noticed."""


class _Pkce(rfc7636.CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]

    def get_authorization_code_challenge(self, authorization_code: _Code) -> str:
        return authorization_code.row.code_challenge

    def get_authorization_code_challenge_method(self, authorization_code: _Code) -> str:
        return "S256"


class _DeviceEndpoint(rfc8628.DeviceAuthorizationEndpoint[_Client, Account]):
    CLIENT_AUTH_METHODS = ["none"]
    EXPIRES_IN = int(Authorization.DEVICE_LIFETIME.total_seconds())

    def get_verification_uri(self) -> str:
        return f"{settings.QUANTUM_URL}/device"

    def save_device_credential(self, client_id: str, scope: str | None, data: dict[str, Any]) -> None:
        digest = tokens.digest(data["device_code"])
        Authorization.objects.create(
            app_id=client_id, digest=digest, scopes=_scopes(scope), user_code=data["user_code"]
        )


class _DeviceGrant(rfc8628.DeviceCodeGrant[_Client, Account, _Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]

    def query_device_credential(self, device_code: str) -> _Code | None:
        row = _locked(device_code, of_device=True)
        return _Code(row) if row and row.status != "used" else None

    def query_user_grant(self, user_code: str) -> tuple[Account, bool] | None:
        row = Authorization.objects.get(user_code=user_code)
        return None if row.status == "pending" else (_active(row.account), row.status == "allowed")

    def should_slow_down(self, credential: _Code) -> bool:
        last, now = credential.row.polled_at, timezone.now()
        Authorization.objects.filter(pk=credential.row.pk).update(polled_at=now)
        # A second's grace, since the network can bring two punctual polls closer together.
        return last is not None and now - last < timedelta(seconds=_DeviceEndpoint.INTERVAL - 1)


class _RefreshGrant(rfc6749.RefreshTokenGrant[_Client, Account, _RefreshToken]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]

    def authenticate_refresh_token(self, refresh_token: str) -> _RefreshToken:
        if row := connections.to_refresh(refresh_token):
            return _RefreshToken(row)
        raise rfc6749.InvalidGrantError("The refresh token is unknown, used, expired or revoked. Sign in again.")

    def authenticate_user(self, refresh_token: _RefreshToken) -> Account:
        return _active(refresh_token.row.token.account)

    def revoke_old_credential(self, refresh_token: _RefreshToken) -> None:
        """The new secrets have taken its place."""


class _Issuer(rfc9207.IssuerParameter):
    """An app that serves many hosts can then tell whose answer it has."""

    def get_issuer(self) -> str:
        return settings.QUANTUM_URL


class _Server(rfc6749.AuthorizationServer[_Client, Account, Answer]):
    defer_anonymous_errors = False

    def query_client(self, client_id: str) -> _Client | None:
        app = App.objects.filter(pk=client_id).first()
        return _Client(app) if app else None

    def create_oauth2_request(self, request: _Request) -> _Request:
        return request

    def handle_response(self, status: int | None, body: Any, headers: list[tuple[str, str]]) -> Answer:
        return Answer(status or 200, body, dict(headers))

    def save_token(self, token: dict[str, Any], request: rfc6749.OAuth2Request[_Client, Account]) -> None:
        """It was stored as it was made."""

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Nothing listens."""


def _make_token(*, user: Account, scope: str, request: _Request, **_: object) -> dict[str, Any]:
    scopes = _scopes(scope)
    if request.refresh_token:
        made = connections.refresh(request.refresh_token.row, request.form["refresh_token"], scopes)
    else:
        made = connections.connect((request.authorization_code or request.credential).row, user)
    return made._asdict() | {"token_type": "Bearer", "scope": " ".join(scopes)}


_server = _Server(ASKED_SCOPES)
_server.register_token_generator("default", _make_token)
_server.register_grant(_CodeGrant, [_Pkce()])
_server.register_grant(_DeviceGrant)
_server.register_grant(_RefreshGrant)
_server.register_endpoint(_DeviceEndpoint(_server))
_server.register_extension(_Issuer())
