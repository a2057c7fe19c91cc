"""What became of each mail. Its words are never shown: they can hold a code, or a reply address."""

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin.base import ReadOnlyAdmin
from games.models import InboundMail, Mail
from games.services.upkeep import moderation


@admin.register(Mail)
class Outbox(ReadOnlyAdmin):
    list_display = ("id", "kind", "account", "sent_to", "game_id", "status", "fate_in_words", "failures", "created_at")
    list_filter = ("status",)
    list_select_related = ("account",)
    search_fields = ("account__name", "account__addresses__email", "address__email", "=game__id")
    search_help_text = "A player's name or address, or a game's id."
    fields = (
        "kind",
        "account",
        "sent_to",
        "game",
        "status",
        "fate_in_words",
        "failures",
        "created_at",
        "due_at",
        "sent_at",
    )
    actions = ("retry",)

    @admin.action(description="Try unsent mail again now")
    def retry(self, request: HttpRequest, mail: QuerySet[Mail]) -> None:
        messages.success(request, f"Mail to be tried again: {moderation.retry_mail(mail)}.")


@admin.register(InboundMail)
class Inbox(ReadOnlyAdmin):
    list_display = fields = ("id", "account", "fate", "received_at", "due_at")
    list_select_related = ("account",)
    search_fields = ("account__name", "account__addresses__email")

    def get_queryset(self, request: HttpRequest) -> QuerySet[InboundMail]:
        return super().get_queryset(request).defer("raw")
