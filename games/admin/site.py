from typing import Any

from django.contrib.admin import AdminSite
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver


class HostSite(AdminSite):
    site_header = site_title = "Quantum by Mail"
    index_title = "Hosting"
    enable_nav_sidebar = False

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """There are no passwords: the web page's mailed code signs in here too."""
        if self.has_permission(request):
            return redirect("admin:index")
        if request.user.is_authenticated:
            return HttpResponseForbidden(
                "These pages are the host's. `quantum admin NAME` lets a player in.", "text/plain"
            )
        return redirect_to_login(request.GET.get("next", "/admin/"), "/sign-in")

    def get_urls(self) -> list[URLResolver | URLPattern]:
        return [url for url in super().get_urls() if not (getattr(url, "name", "") or "").startswith("password_")]
