import secrets
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_POST
from msgspec.structs import asdict

from games.admin.base import ReadOnlyAdmin
from games.models import Account, Game, IdempotencyRecord, Seat
from games.models.games import option_text
from games.problems import Problem
from games.services.accounts import display_names
from games.services.upkeep import moderation
from games.words import duration
from rules.bots import LEVELS

# The session's key for what was in a refused form, which the next page shows again to be corrected.
_REFUSED = "refused admin form"


class AlreadyApplied(Exception):
    pass


class SeatForm(forms.Form):
    color = forms.ChoiceField(label="Seat")
    nonce = forms.CharField(widget=forms.HiddenInput, initial=secrets.token_hex, required=False)

    def __init__(self, game: Game, data: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=initial, auto_id=f"{type(self).__name__}-%s")
        self.game = game
        seats = [(seat.color, str(seat)) for seat in game.seating]
        self.fields["color"].choices = [("", "Choose a seat"), *seats]  # type: ignore[attr-defined]

    @transaction.atomic
    def apply_once(self) -> str:
        """A form that is sent twice, by a second tap or after a lost answer, is applied once."""
        if self.cleaned_data["nonce"]:
            key = salted_hmac("admin form", repr(self.cleaned_data), algorithm="sha256").hexdigest()
            if not IdempotencyRecord.objects.get_or_create(key=key)[1]:
                raise AlreadyApplied
        return self.apply()

    def apply(self) -> str:
        """Make the change, and say what it was."""
        raise NotImplementedError


class ExtendClock(SeatForm):
    hours = forms.FloatField(min_value=0.01, max_value=24 * 365, initial=24)

    def apply(self) -> str:
        color, hours = self.cleaned_data["color"], self.cleaned_data["hours"]
        moderation.extend_clock(game_id=self.game.pk, color=color, time=timedelta(hours=hours))
        return f"Hours added to the {color} clock: {hours:g}."


class ReplaceSeat(SeatForm):
    player = forms.CharField(label="Player's name", required=False, max_length=200)
    bot = forms.ChoiceField(label="or a bot", required=False, choices=[(level, level) for level in ("", *LEVELS)])

    def apply(self) -> str:
        color, player, bot = (self.cleaned_data[name] for name in ("color", "player", "bot"))
        if bool(player) == bool(bot):
            raise Problem("invalid_request", "Give either a player's name or a bot.")
        leaver = self.game.seat(color).name
        moderation.replace_seat(game_id=self.game.pk, color=color, by=bot or display_names.named(player))
        return f"The {color} seat went to {player or f'the {bot} bot'}, in place of {leaver}."


CHANGES: dict[str, tuple[str, type[SeatForm]]] = {
    "extend": ("Extend a clock", ExtendClock),
    "replace": ("Replace a seat", ReplaceSeat),
}


@admin.register(Game)
class Games(ReadOnlyAdmin):
    list_display = ("id", "title", "players", "status", "turn", "waiting_color", "deadline", "created_at")
    list_filter = ("status", "public", "rated")
    ordering = ("-created_at",)
    search_fields = ("id",)
    search_help_text = "A game's title, id or link, or a player's name or address."
    fields = (
        *list_display,
        *("map_name", "version", "autopilot", "paused_until", "on_timeout", "clock"),
        *("public", "rated", "winner", "ending", "finished_at"),
    )

    @admin.display
    def players(self, game: Game) -> str:
        return ", ".join(f"{seat} {seat.retired}".strip() for seat in game.seating)

    @admin.display
    def on_timeout(self, game: Game) -> str:
        return game.options.on_timeout

    @admin.display
    def clock(self, game: Game) -> str:
        return ", ".join(f"{part} {duration(seconds)}" for part, seconds in asdict(game.options.clock).items())

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.with_seats().defer("seed", "resumptions", "position", "undo_point").order_by(*self.ordering)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if not (term := search_term.strip().lower()):
            return queryset, False
        players = Account.objects.filter(Q(handle__contains=display_names.handle_of(term)) | Q(addresses__email=term))
        seats = Seat.objects.filter(account__in=players)
        found = Q(pk=term.rpartition("/")[2]) | Q(pk__in=seats.values("game")) | Q(own_title__icontains=term)
        return queryset.alias(own_title=option_text("title")).filter(found), False

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any) -> Any:
        if (game := options["obj"]).status == "playing":
            typed = request.session.pop(_REFUSED, {})
            context["changes"] = [
                (name, title, form(game, initial=typed.get(f"{game.pk} {form.__name__}")))
                for name, (title, form) in CHANGES.items()
            ]
        return super().render_change_form(request, context, *args, **options)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.change_game))
        ours = [path(f"<game_id>/{name}/", view, {"form_class": form}) for name, (_, form) in CHANGES.items()]
        return [*ours, *super().get_urls()]

    def change_game(self, request: HttpRequest, game_id: str, form_class: type[SeatForm]) -> HttpResponse:
        game = get_object_or_404(self.get_queryset(request), pk=game_id)
        form = form_class(game, request.POST)
        try:
            if not form.is_valid():
                raise Problem("invalid_request", " ".join(f"{name}: {why[0]}" for name, why in form.errors.items()))
            done = form.apply_once()
        except AlreadyApplied:
            messages.info(request, "That had already gone through, so it was not done again.")
        except Problem as problem:
            messages.error(request, problem.detail)
            typed = {field.name: field.data for field in form.visible_fields()}
            request.session[_REFUSED] = {f"{game.pk} {form_class.__name__}": typed}
        else:
            self.log_change(request, game, done)
            messages.success(request, done)
        return redirect("admin:games_game_change", game_id)
