"""Each page is a shell that its script fills from the public API. A view decides only who may have the shell."""

from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.cache import patch_cache_control
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from games.models import Account, Game
from games.models.games import SHARE_CODE_LENGTH
from games.problems import Problem
from games.services.accounts import display_names
from games.services.competitions import join_links
from games.services.gameplay import game_links
from games.web.middleware import keeps_its_opener
from rules.notation.words import visible

signed_in = login_required(login_url="sign-in")


def page(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    # This sets the cookie that scripts copy into the X-CSRFToken header.
    get_token(request)
    response = render(request, f"web/{template}.html", context, status=status)
    patch_cache_control(response, private=True, no_cache=True)
    return response


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return page(request, "games" if request.user.is_authenticated else "front")


@require_safe
@keeps_its_opener
def sign_in(request: HttpRequest) -> HttpResponse:
    # A mailed link says `then`, since it may be for another account than the one that is signed in.
    wanted = request.GET.get("next") or request.GET.get("then", "")
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None)
    if is_ours and "next" in request.GET and request.user.is_authenticated:
        return redirect(wanted)
    return page(
        request,
        "sign_in",
        next=wanted if is_ours else "",
        mail_is_local=not settings.EMAIL_URL,
        by_invitation=settings.QUANTUM_SIGNUP == "invite" and not join_links.offers_a_place(wanted),
    )


@require_safe
@signed_in
def new_game(request: HttpRequest) -> HttpResponse:
    return page(request, "new_game")


@require_safe
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    return _game_page(request, "game", game_id)


@require_safe
def replay(request: HttpRequest, game_id: str) -> HttpResponse:
    return _game_page(request, "replay", game_id)


@require_safe
def plan(request: HttpRequest) -> HttpResponse:
    """Every planning link gets the same page, since its key is in the fragment, which only the script sees."""
    return page(request, "plan", mailbox=settings.QUANTUM_MAIL_ADDRESS, has_plus=settings.QUANTUM_MAIL_PLUS)


def _game_page(request: HttpRequest, template: str, game_id: str) -> HttpResponse:
    """A private game and one that does not exist get the same answer."""
    viewer = request.user if isinstance(request.user, Account) else None
    try:
        shown = Game.objects.get_visible(game_id, viewer, request.GET.get("join_code", ""))
    except Problem:
        return _closed_page(request, game_id)
    if shown.pk != game_id and template != "replay":
        return redirect("game", shown.pk) if shown.is_visible_to(viewer) else redirect("replay", game_id)
    return page(request, template, game_id=game_id, is_guest=shown.pk != game_id and not shown.is_visible_to(viewer))


def _closed_page(request: HttpRequest, game_id: str) -> HttpResponse:
    """Say why a link leads nowhere, as far as the link itself entitles its holder to know."""
    if len(game_id) == SHARE_CODE_LENGTH:
        cause = "revoked"
    elif missed := game_links.game_to_join(request.get_full_path()):
        cause = "cancelled" if missed.status == "cancelled" else "full"
    elif request.user.is_authenticated:
        cause = "private"
    else:
        return redirect_to_login(request.get_full_path(), "sign-in")
    return page(request, "closed_game", status=404, cause=cause)


@require_safe
@signed_in
def account_settings(request: HttpRequest) -> HttpResponse:
    return page(request, "settings")


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    return page(request, "leaderboard")


@require_safe
def player(request: HttpRequest, name: str) -> HttpResponse:
    if not visible(name).isprintable():
        raise Http404
    try:
        return page(request, "player", name=display_names.named(name).name)
    except Problem:
        raise Http404 from None
