"""Unsubscribing. Mail scanners open every link, so only a POST changes anything."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.mail import addressing
from games.mail.writing import mail_choices
from games.models import Address, Seat
from games.problems import Problem
from games.services.accounts import preferences
from games.services.accounts.preferences import SeatChanges
from games.services.gameplay import lobby
from games.services.notifications import delivery_preferences

_BUTTONS = {
    "decline": "Decline, and mail me no more invitations",
    "game": "No mail about this game",
    "game_as_others": "Treat this game like my others",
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
    offered = _offered(address, game_id)
    if request.method == "POST":
        # A mail provider's one click names no choice, and means all mail of this sort.
        one_click = "decline" if "decline" in offered else "invitations" if invitation else "none"
        choice = request.POST.get("choice", one_click)
        if choice not in offered:
            return render(request, "mail/unsubscribe.html", {"said": "That is not one of the choices."}, status=400)
        _choose(address, game_id, choice)
    shown = {
        "said": "Saved. This is what you get now." if request.method == "POST" else "",
        "summary": mail_choices.summary(address, game_id),
        "buttons": [(choice, _BUTTONS[choice]) for choice in offered],
    }
    return render(request, "mail/unsubscribe.html", shown)


def _offered(address: Address, game_id: str) -> list[str]:
    if address.account is None:
        return ["decline", "all"]
    seated = Seat.objects.filter(game_id=game_id, account=address.account).exists()
    return ["game", "game_as_others"] * seated + ["digest", "every_turn", "reminders", "invitations", "none", "all"]


def _choose(address: Address, game_id: str, choice: str) -> None:
    match choice:
        case "decline":
            # With no account and no mail, the seat could never be taken.
            delivery_preferences.stop_all(address)
            with suppress(Problem):
                lobby.give_up_seat(game_id=game_id, who=address)
        case "game" | "game_as_others" if address.account:
            changes = SeatChanges(mail="none" if choice == "game" else None)
            preferences.change_seat(game_id=game_id, account=address.account, changes=changes)
        case "digest":
            delivery_preferences.choose(address, turns="digest")
        case "every_turn":
            delivery_preferences.choose(address, turns="every_turn")
        case "reminders":
            delivery_preferences.choose(address, reminders=False)
        case "invitations":
            delivery_preferences.choose(address, invitations=False)
        case "none":
            delivery_preferences.stop_all(address)
        case "all":
            delivery_preferences.start_all(address)
