"""What is told and said in a competition."""

from typing import Any, Self

from django.db import models
from django.utils import timezone

from games.competition_options import Happening
from games.models.accounts import Account, Address
from games.models.base import choice_field, struct_field
from games.models.competitions import Competition
from games.news import News
from games.outgoing.competitions import COMPETITION_KINDS, AnyCompetitionMail


class CompetitionIncidentQuerySet(models.QuerySet["CompetitionIncident"]):
    def public(self) -> Self:
        """Only the organiser knows who was invited, and so who declined."""
        return self.exclude(what="declined")


class CompetitionIncident(models.Model):
    """One line of a competition's log. It holds no name, so that deleting an account takes the name away."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="incidents")
    at = models.DateTimeField(default=timezone.now)
    what: Happening = choice_field(Happening, max_length=16)
    player = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+", db_index=False)
    other = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+", db_index=False)
    address = models.ForeignKey(Address, models.SET_NULL, null=True, related_name="+", help_text="One that declined.")
    game = models.ForeignKey("games.Game", models.PROTECT, null=True, related_name="+", db_index=False)
    is_own_game = models.BooleanField(default=False, help_text="The organiser plays in the game that they ruled on.")
    seconds = models.PositiveBigIntegerField(null=True, help_text="A gift's length, or an end date as a Unix time.")
    reason = models.CharField(max_length=200, blank=True)

    objects = CompetitionIncidentQuerySet.as_manager()


class CompetitionMessage(models.Model):
    """The organiser's announcement, or anyone's talk."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="messages")
    author = models.ForeignKey(Account, models.PROTECT, related_name="competition_messages")
    text = models.TextField()
    is_announcement = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)


class Broadcast(models.Model):
    """A mail, and perhaps news, that is still on its way to everyone in a competition."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="broadcasts")
    # These two are read through `content`.
    kind = models.CharField(max_length=20)
    data: "models.JSONField[dict[str, Any], dict[str, Any]]" = models.JSONField()
    news: News | None = struct_field(News, null=True)
    by = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+", help_text="They get no mail.")
    told_through = models.BigIntegerField(default=0, help_text="The id of the last entrant who was told.")
    due_at = models.DateTimeField()

    @property
    def content(self) -> AnyCompetitionMail:
        return COMPETITION_KINDS[self.kind].from_data(self.data)
