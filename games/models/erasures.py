"""The work that follows the deletion of an account."""

from django.db import models
from msgspec import Struct

from games.models.accounts import Account
from games.models.base import struct_field


class Traces(Struct, frozen=True, omit_defaults=True):
    """What to look for and where, noted before the deletion takes away the rows that say so."""

    name: str = ""
    addresses: tuple[str, ...] = ()
    games: tuple[str, ...] = ()
    competitions: tuple[str, ...] = ()
    blockers: tuple[int, ...] = ()


class Erasure(models.Model):
    """A deleted account whose name is yet to be taken out of what other people were told. The row goes with it."""

    account = models.OneToOneField(Account, models.CASCADE, primary_key=True, related_name="+")
    traces: Traces = struct_field(Traces)
    due_at = models.DateTimeField(db_index=True, help_text="The next try, or a lease's end.")
