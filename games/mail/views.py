"""Unsubscribing. Mail scanners open every link, so only a POST changes anything."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.mail import addressing, unsubscribing
from games.mail.writing import mail_choices

# The page's buttons, under their headings.
_BUTTONS = {
    "This invitation": {"decline": "Decline, and mail me no more invitations"},
    "This game": {"game": "No mail about this game", "game_as_others": "Treat it like my other games"},
    "This competition": {"summaries": "No weekly summary or talk"},
    "Your turns": {"digest": "One digest a day", "every_turn": "A mail for every turn"},
    "Other mail": {"reminders": "No reminders", "invitations": "No invitations"},
    "Everything": {"none": "No mail at all", "all": "Turn all mail on"},
}


def _groups(offered: list[str]) -> dict[str, list[tuple[str, str]]]:
    groups = {}
    for heading, buttons in _BUTTONS.items():
        if shown := [(choice, label) for choice, label in buttons.items() if choice in offered]:
            groups[heading] = shown
    return groups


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
        "groups": _groups(offered),
    }
    return render(request, "mail/unsubscribe.html", shown)
