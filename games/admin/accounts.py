from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from games.admin.base import ReadOnlyAdmin
from games.models import Account, Address
from games.services.accounts import addresses
from games.services.upkeep import moderation


@admin.register(Account)
class Accounts(ReadOnlyAdmin):
    list_display = ("name", "email", "is_active", "is_staff", "is_bot", "created_at")
    list_filter = ("is_active", "is_staff", "is_bot")
    search_fields = ("name", "addresses__email")
    fields = (*list_display, "time_zone", "mail", "mail_reminders", "mail_invitations", "vacation_until", "deleted_at")
    actions = ("ban", "lift_ban")

    @admin.display
    def email(self, account: Account) -> str:
        return ", ".join(address.email for address in account.addresses.all())

    def get_queryset(self, request: HttpRequest) -> QuerySet[Account]:
        return super().get_queryset(request).prefetch_related("addresses")

    @admin.action(description="Ban, and resign their games")
    def ban(self, request: HttpRequest, accounts: QuerySet[Account]) -> HttpResponse | None:
        if any(account == request.user for account in accounts):
            messages.error(request, "You cannot ban yourself.")
        elif "sure" not in request.POST:
            context = {**self.admin_site.each_context(request), "title": "Ban these accounts?", "accounts": accounts}
            return TemplateResponse(request, "admin/games/ban.html", context)
        else:
            for account in accounts:
                moderation.ban(account)
                self.log_change(request, account, "Banned.")
            messages.success(request, f"Accounts banned: {len(accounts)}.")
        return None

    @admin.action(description="Lift the ban")
    def lift_ban(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        for account in accounts.filter(is_active=False, deleted_at=None):
            self.log_change(request, account, "Ban lifted.")
        messages.success(request, f"Bans lifted: {moderation.lift_bans(accounts)}.")


@admin.register(Address)
class Addresses(ReadOnlyAdmin):
    list_display = fields = ("email", "account", "is_main", "may_sign_up", "refuses_invitations", "paused_at")
    list_select_related = ("account",)
    search_fields = ("email", "account__name")
    actions = ("resume_mail",)

    @admin.action(description="Resume mail that a bounce paused")
    def resume_mail(self, request: HttpRequest, chosen: QuerySet[Address]) -> None:
        messages.success(request, f"Addresses resumed: {addresses.resume(chosen)}.")
