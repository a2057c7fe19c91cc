"""Unsubscribing. Mail scanners open every link, so only a POST changes anything."""

from contextlib import suppress
from typing import cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.mail import addressing
from games.models import Address, Seat
from games.models.accounts import MailChoice
from games.problems import Problem
from games.services.accounts import preferences
from games.services.accounts.preferences import SeatChanges
from games.services.gameplay import lobby
from games.services.notifications import delivery_preferences

# Each choice's button, and what is said once it is made.
_CHOICES = {
    "invitations": ("Refuse all invitations", "You will get no more invitations."),
    "game": ("No mail about this game", "You will get no more mail about this game. Its clock still runs."),
    "digest": ("One digest a day", "You will get one digest each morning, and your reminders."),
    "none": ("No mail at all", "You will get no more mail. Your games go on, and their clocks still run."),
    "every_turn": ("Send me everything", "You will get invitations, and a mail whenever it is your move."),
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
    offered = _offered(address, game_id, invitation)
    said = ""
    if request.method == "POST":
        choice = request.POST.get("choice", "invitations" if "invitations" in offered else "none")
        if choice not in offered:
            return render(request, "mail/unsubscribe.html", {"said": "That is not one of the choices."}, status=400)
        _choose(address, game_id, choice)
        said = _CHOICES[choice][1]
    buttons = [(choice, _CHOICES[choice][0]) for choice in offered]
    return render(request, "mail/unsubscribe.html", {"said": said, "buttons": buttons})


def _offered(address: Address, game_id: str, invitation: bool) -> list[str]:
    if address.account is None:
        return ["invitations", "every_turn"]
    seated = Seat.objects.filter(game_id=game_id, account=address.account).exists()
    return ["invitations"] * invitation + ["game"] * seated + ["digest", "none", "every_turn"]


def _choose(address: Address, game_id: str, choice: str) -> None:
    if choice == "invitations":
        delivery_preferences.refuse_invitations(address=address, refused=True)
        with suppress(Problem):
            lobby.give_up_seat(game_id=game_id, who=address)
    elif choice == "game" and address.account:
        preferences.change_seat(game_id=game_id, account=address.account, changes=SeatChanges(mail="none"))
    elif choice in ("digest", "none", "every_turn"):
        delivery_preferences.choose_for_everything(address=address, choice=cast(MailChoice, choice))
