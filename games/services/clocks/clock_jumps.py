"""Mending stored times after the system clock has been set back. One that is set forward counts as an outage."""

import logging
from datetime import datetime, timedelta

from django.apps import apps
from django.db.models import DateTimeField, F

from games.models import Outage
from games.services import quotas
from games.services.accounts import confirmations, name_claims
from games.services.clocks import agreements, vacations
from games.services.gameplay.time_banks import NO_TIME

logger = logging.getLogger(__name__)

# The least and the most by which these are set ahead. Any other time is of something past, or of work that may as well
# be done early. Held orders and the quotas of one wait are set further ahead, and are left to last: play ends them.
_LEADS = {
    "Account.vacation_until": (NO_TIME, vacations.YEARLY_BUDGET),
    "Vacation.end": (NO_TIME, vacations.YEARLY_BUDGET),
    "Game.paused_until": (NO_TIME, agreements.PAUSE_BUDGET),
    "Confirmation.expires_at": (NO_TIME, confirmations.LIFETIME),
    "QuotaUse.expires_at": (NO_TIME, quotas.DAY),
    "NameClaim.held_until": (name_claims.HELD_FOR, name_claims.HELD_FOR),
}


def shift_back(jump: timedelta, now: datetime) -> None:
    """Move each time that was written by the wrong clock back with it. Earlier ones stay as they are."""
    logger.warning("The system clock has gone back by %s, so stored times are moved with it", jump)
    # If the clock had been set forward, the first that it read was the end of that outage.
    leap = Outage.objects.filter(start__lte=now, end__gt=now).order_by("end").first()
    # The wrong clock may have run on for a while after the last heartbeat, hence the extra hour.
    first_read, last_read = leap.end if leap else now, now + jump + timedelta(hours=1)
    for model in apps.get_app_config("games").get_models():
        for field in model._meta.concrete_fields:
            if isinstance(field, DateTimeField):
                wrong: dict[str, object] = {f"{field.name}__gt": now}
                if leads := _LEADS.get(f"{model.__name__}.{field.name}"):
                    wrong = {f"{field.name}__range": (first_read + leads[0], last_read + leads[1])}
                model._base_manager.filter(**wrong).update(**{field.name: F(field.name) - jump})
