from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from games.models import Account, Token
from games.problems import Problem
from games.services.accounts import tokens


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Account, Token] | None:
        match request.headers.get("Authorization", "").split():
            case []:
                return None
            case [scheme, secret] if scheme.lower() == "bearer":
                token = tokens.authenticate(secret)
                return token.account, token
        raise Problem("not_authenticated", "Send the token as `Authorization: Bearer TOKEN`.")


class CookieAuthentication(SessionAuthentication):
    def enforce_csrf(self, request: Request) -> None:
        # Django's check looks for a form, which would use up the body that the operation has yet to read.
        request._request.body  # noqa: B018
        try:
            super().enforce_csrf(request._request)  # type: ignore[arg-type]
        except PermissionDenied as denied:
            raise Problem("csrf_failed", str(denied.detail)) from None
