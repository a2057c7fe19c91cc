"""The pages on which a player lets an app in. They are plain forms, and no operation, so that no token can consent."""

from typing import Any, cast

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.models import Account, App
from games.models.credentials import SCOPE_WORDS, MailedCode
from games.models.oauth import AskedScope, token_scopes
from games.problems import Problem
from games.services.accounts import apps, connections
from games.web.middleware import POLICY, keeps_its_opener
from games.web.pages import page, signed_in

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
@never_cache
@keeps_its_opener
def authorize(request: HttpRequest) -> HttpResponse:
    from games.services.accounts import oauth

    try:
        if len(request.get_full_path()) > MailedCode.LONGEST_DESTINATION:
            raise oauth.Unusable(f"Its link is over {MailedCode.LONGEST_DESTINATION:,} characters long.")
        consent = oauth.Consent(request.GET)
    except oauth.Unusable as unusable:
        # Anyone can register any address, so a redirect with no tap would lend this site's name to any link.
        back = unusable.way_back
        where = apps.destination(back) if back else None
        return page(request, "consent_unusable", status=400, cause=unusable, way_back=back, destination=where)
    if not isinstance(request.user, Account):
        return redirect_to_login(request.get_full_path(), "sign-in")
    problem = None
    if request.method == "POST":
        try:
            way_back = consent.answer(account=request.user, allow=_allows(request))
            return HttpResponse(status=303, headers={"Location": way_back})
        except Problem as refused:
            problem = refused
    response = _ask(request, consent.app, consent.scopes, problem, destination=apps.destination(consent.redirect_uri))
    # Browsers hold a form's redirects to `form-action` too, and the app may redirect again.
    response["Content-Security-Policy"] = POLICY.replace("form-action 'self'; ", "")
    return response


@form_page
@never_cache
@keeps_its_opener
@signed_in
def device(request: HttpRequest) -> HttpResponse:
    account, typed = cast(Account, request.user), request.GET.get("user_code", "")[:40]
    if not typed:
        return page(request, "device")
    try:
        asked = connections.with_user_code(account=account, typed=typed)
    except Problem as refused:
        return page(request, "device", status=refused.status, typed=typed, problem=refused)
    problem = None
    if request.method == "POST":
        try:
            connections.answer(asked, account=account, allow=_allows(request))
        except Problem as refused:
            problem = refused
    if asked.status == "pending":
        return _ask(request, asked.app, asked.scopes, problem, user_code=asked.user_code)
    return page(request, "device", answered=asked)


def _allows(request: HttpRequest) -> bool:
    return request.POST.get("answer") == "allow"


def _ask(
    request: HttpRequest, app: App, scopes: tuple[AskedScope, ...], problem: Problem | None, **context: Any
) -> HttpResponse:
    words = {scope: SCOPE_WORDS[scope] for scope in token_scopes(scopes)}
    status = problem.status if problem else 200
    return page(request, "consent", status=status, app=app, scopes=words, problem=problem, **context)
