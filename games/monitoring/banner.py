"""The warning that admins see on every page while mail is not getting out or in."""

from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.models import MailFault


def mail_faults(request: HttpRequest) -> dict[str, Any]:
    """A context processor."""

    def for_admins() -> list[MailFault]:
        is_admin = getattr(getattr(request, "user", None), "is_staff", False)
        return list(MailFault.objects.order_by("name")) if is_admin else []

    return {"mail_faults": SimpleLazyObject(for_admins)}
