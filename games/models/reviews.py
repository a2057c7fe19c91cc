"""A finished game's review, which is made a few turns at a time and then kept."""

from django.db import models
from django.utils import timezone
from msgspec import Struct

from games.models.accounts import Account
from games.models.base import struct_field
from games.models.games import Game
from rules.events import Event
from rules.names import Color
from rules.position import Position


class ReviewedTurn(Struct, frozen=True):
    chances: list[float]
    """By seat, as the turn began."""
    luck: list[float]
    orders: int
    """How many stand in it."""


class BetterTurn(Struct, frozen=True):
    """What could have been played instead."""

    title: str
    plan: str
    orders: str
    position: Position
    events: list[Event]


class CostlyTurn(Struct, frozen=True):
    player: Color
    turn: int
    cost: float
    order: int
    """How many of the game's orders came before its costliest choice."""
    version: int
    position: Position
    played: str
    better: BetterTurn


class Review(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True, help_text="Null once it is made.")
    payer = models.CharField(max_length=32, blank=True, help_text="Whose share it is made from.")
    turns: list[ReviewedTurn] = struct_field(list[ReviewedTurn], default=list)
    costly_turns: list[CostlyTurn] = struct_field(list[CostlyTurn], default=list)
    last_chances: list[float] = struct_field(list[float], default=list)
    readers = models.ManyToManyField(Account, related_name="+", help_text="Who is to be mailed it when it is made.")

    @property
    def is_made(self) -> bool:
        return self.due_at is None
