"""A game's history. Rows are only ever added."""

from typing import Literal

from django.db import models
from django.utils import timezone

from games.models.base import choice_field, packed_field, struct_field
from games.models.games import Game
from games.news import IncidentNews
from rules.names import Color
from rules.position import Position
from rules.table import Step

Source = Literal["api", "mail", "bot", "autopilot", "server"]


class Submission(models.Model):
    """One change of the position. Its number is the version that it made."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="submissions", db_index=False)
    number = models.PositiveIntegerField()
    player: Color | Literal[""] = choice_field(Color, max_length=6, blank=True)
    source: Source = choice_field(Source, max_length=9)
    app = models.CharField(max_length=80, blank=True, help_text="The name of the app that sent it.")
    # No foreign key, since the log outlasts a token and must not be searched when one is revoked.
    personal_token = models.BigIntegerField(null=True, help_text="Or else the id of the personal token that did.")
    steps: list[Step] = packed_field(list[Step])
    size = models.PositiveIntegerField(help_text="The length of the steps as JSON, which bounds a page of them.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_submission_a_version")]


class Incident(models.Model):
    """Something that happened in a game besides a change of the position: a timeout, a gift, a pause, the result."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="incidents", db_index=False)
    version = models.PositiveIntegerField(help_text="It came after the submission of this number, and before the next.")
    news: IncidentNews = struct_field(IncidentNews)

    class Meta:
        indexes = [models.Index(fields=["game", "version"], name="incidents_in_order")]


class Turn(models.Model):
    """Where in the log a turn began, and the position then. Turn 0 is the set-up."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField()
    submission = models.PositiveIntegerField()
    step = models.PositiveIntegerField()
    position: Position = packed_field(Position)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_turn_a_number")]

    @property
    def place(self) -> tuple[int, int]:
        return self.submission, self.step


class Message(models.Model):
    """Table talk."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="messages")
    player: Color = choice_field(Color, max_length=6)
    author = models.ForeignKey("games.Account", models.PROTECT, related_name="messages")
    text = models.TextField()
    version = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
