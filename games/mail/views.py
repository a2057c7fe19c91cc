"""Unsubscribing. Mail scanners open every link, so only a POST changes anything."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.mail import addressing, unsubscribing
from games.mail.writing import mail_choices

_BUTTONS = {
    "decline": "Decline, and mail me no more invitations",
    "game": "No mail about this game",
    "game_as_others": "Treat this game like my others",
    "summaries": "No weekly summary or talk from this competition",
    "digest": "Turns in one digest a day",
    "every_turn": "A mail for every turn",
    "reminders": "No reminders by mail",
    "invitations": "No invitations by mail",
    "none": "No mail at all",
    "all": "Turn all mail on",
}


# The secret link is the credential, and a mail provider's one-click POST (RFC 8058) has no cookie.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    found = addressing.read_unsubscribe_key(key)
    if found is None:
        return render(
            request, "mail/unsubscribe.html", {"said": "This link is incomplete, or no longer valid."}, status=404
        )
    address, game_id, invitation = found
    offered = unsubscribing.offered(address, game_id)
    if request.method == "POST":
        choice = request.POST.get("choice", unsubscribing.one_click(address, game_id, invitation=invitation))
        if choice not in offered:
            return render(request, "mail/unsubscribe.html", {"said": "That is not one of the choices."}, status=400)
        unsubscribing.choose(address, game_id, choice)
    shown = {
        "said": "Saved. This is what you get now." if request.method == "POST" else "",
        "summary": mail_choices.summary(address, game_id),
        "buttons": [(choice, _BUTTONS[choice]) for choice in offered],
    }
    return render(request, "mail/unsubscribe.html", shown)
