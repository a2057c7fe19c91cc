"""The OAuth endpoints that apps call. Their forms and errors are the standard's, so they are not operations."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from msgspec import Struct
from rest_framework.request import Request

from games.api.framework import rate_limits
from games.api.framework.errors import as_problem
from games.api.framework.operation import Call
from games.api.framework.rate_limits import Rate
from games.models.oauth import ASKED_SCOPES
from games.services.accounts import apps, connections

View = Callable[[HttpRequest], HttpResponse]

LARGEST_BODY = 16 * 1024
REGISTRATIONS = Rate("registrations of apps", 300, 3600)
DEVICE_CODES = Rate("device codes", 300, 3600)

_GRANT_TYPES = ["authorization_code", "urn:ietf:params:oauth:grant-type:device_code", "refresh_token"]


class Registration(Struct, frozen=True):
    """RFC 7591 has a server ignore the members that it does not use."""

    client_name: str | None = None
    redirect_uris: tuple[str, ...] | None = None


def _endpoint(rate: Rate) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def serve(request: HttpRequest) -> HttpResponse:
            try:
                rate.spend(rate_limits.client_address(Call(Request(request))))
                if len(request.body) > LARGEST_BODY:
                    return _error(413, "invalid_request", f"The body is at most {LARGEST_BODY} bytes.")
                return view(request)
            except apps.Refused as refused:
                return _error(400, refused.error, refused.description)
            except Exception as error:
                problem = as_problem(error)
                if wait := problem.extra.get("retry_after"):
                    return _error(problem.status, "temporarily_unavailable", problem.detail, {"Retry-After": wait})
                code = "invalid_request" if problem.status < 500 else "server_error"
                return _error(problem.status, code, problem.detail)

        return csrf_exempt(never_cache(require_POST(serve)))

    return decorate


def _error(status: int, error: str, description: str, headers: dict[str, Any] | None = None) -> HttpResponse:
    return JsonResponse({"error": error, "error_description": description}, status=status, headers=headers)


def _form(request: HttpRequest) -> QueryDict:
    if request.body and request.content_type != "application/x-www-form-urlencoded":
        raise apps.Refused("invalid_request", "Send the parameters as application/x-www-form-urlencoded.")
    return request.POST


@require_safe
def metadata(request: HttpRequest) -> HttpResponse:
    """RFC 8414."""
    url = settings.QUANTUM_URL
    return JsonResponse(
        {
            "issuer": url,
            "authorization_endpoint": f"{url}/oauth/authorize",
            "token_endpoint": f"{url}/oauth/token",
            "device_authorization_endpoint": f"{url}/oauth/device",
            "registration_endpoint": f"{url}/oauth/register",
            "revocation_endpoint": f"{url}/oauth/revoke",
            "scopes_supported": ASKED_SCOPES,
            "response_types_supported": ["code"],
            "response_modes_supported": ["query"],
            "grant_types_supported": _GRANT_TYPES,
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": ["none"],
            "revocation_endpoint_auth_methods_supported": ["none"],
            "authorization_response_iss_parameter_supported": True,
            "service_documentation": f"{url}/api/docs",
        }
    )


@_endpoint(REGISTRATIONS)
def register(request: HttpRequest) -> HttpResponse:
    try:
        asked = msgspec.json.decode(request.body, type=Registration)
    except (ValueError, RecursionError) as error:
        raise apps.Refused("invalid_client_metadata", f"The body cannot be read: {error}.") from None
    app = apps.register(name=asked.client_name or "", redirect_uris=asked.redirect_uris or ())
    registered = {
        "client_id": app.pk,
        "client_name": app.name,
        "redirect_uris": app.redirect_uris,
        "token_endpoint_auth_method": "none",
        "grant_types": _GRANT_TYPES,
        "response_types": ["code"],
    }
    return JsonResponse(registered, status=201)


@_endpoint(DEVICE_CODES)
def device(request: HttpRequest) -> HttpResponse:
    from games.services.accounts import oauth

    answer = oauth.authorize_device(_form(request), request.headers)
    return JsonResponse(answer.body, status=answer.status)


@_endpoint(rate_limits.ANONYMOUS)
def token(request: HttpRequest) -> HttpResponse:
    from games.services.accounts import oauth

    answer = oauth.grant_token(_form(request), request.headers)
    return JsonResponse(answer.body, status=answer.status, headers={"Pragma": "no-cache"})


@_endpoint(rate_limits.ANONYMOUS)
def revoke(request: HttpRequest) -> HttpResponse:
    """RFC 7009. Holding a token is proof enough, so this serves those that no app was given too."""
    if not (secret := _form(request).get("token", "").strip()):
        raise apps.Refused("invalid_request", "Give the token to revoke as 'token'.")
    connections.sign_out(secret)
    return JsonResponse({})


urlpatterns = [
    path(".well-known/oauth-authorization-server", metadata),
    *(path(f"oauth/{view.__name__}", view) for view in (register, device, token, revoke)),
]
