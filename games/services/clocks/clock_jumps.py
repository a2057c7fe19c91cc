"""Mending stored times after the system clock has been set back. One that is set forward counts as an outage."""

import logging
from datetime import datetime, timedelta

from django.apps import apps
from django.db.models import DateTimeField, F

logger = logging.getLogger(__name__)

# How far ahead these may rightly lie. Any other time is of something past, or of work that may as well be done early.
_LEADS = {
    "Account.vacation_until": timedelta(days=30),
    "Vacation.end": timedelta(days=30),
    "Game.paused_until": timedelta(days=30),
    "Confirmation.expires_at": timedelta(days=3),
    "QuotaUse.expires_at": timedelta(days=1),
}


def shift_back(jump: timedelta, now: datetime) -> None:
    """Move each time that was written by the wrong clock back with it. Earlier ones stay as they are."""
    logger.warning("The system clock has gone back by %s, so stored times are moved with it", jump)
    for model in apps.get_app_config("games").get_models():
        for field in model._meta.concrete_fields:
            if isinstance(field, DateTimeField):
                lead = min(jump, _LEADS.get(f"{model.__name__}.{field.name}", timedelta()))
                ahead = model._base_manager.filter(**{f"{field.name}__gt": now + lead})
                ahead.update(**{field.name: F(field.name) - jump})
