"""OpenSkill ratings."""

from datetime import timedelta

from django.db.models import QuerySet
from openskill.models import PlackettLuce

from games.models import Rating, Seat

SHORTEST_CLOCK = timedelta(hours=12)

_MODEL = PlackettLuce()


def rate(seats: list[Seat]) -> None:
    """Update the ratings from a game's ranks, in the transaction that ends it, and so exactly once."""
    # Every game locks ratings in the order of their accounts, so that two cannot wait on each other.
    seats = sorted(seats, key=lambda seat: seat.account_id or 0)
    new = _MODEL.rating()
    defaults = {"mu": new.mu, "sigma": new.sigma, "ordinal": new.ordinal()}
    rows = [
        Rating.objects.select_for_update().get_or_create(account_id=seat.account_id, defaults=defaults)[0]
        for seat in seats
    ]
    teams = _MODEL.rate([[_MODEL.rating(row.mu, row.sigma)] for row in rows], ranks=[seat.rank or 0 for seat in seats])
    for seat, row, [rated] in zip(seats, rows, teams, strict=True):
        seat.rating_change = rated.ordinal() - row.ordinal
        row.mu, row.sigma, row.ordinal, row.games = rated.mu, rated.sigma, rated.ordinal(), row.games + 1
        row.save()


def leaderboard() -> QuerySet[Rating]:
    return Rating.objects.filter(account__is_active=True).select_related("account")
