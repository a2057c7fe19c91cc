"""Putting a game of the in-process database into the state that a test needs."""

from datetime import timedelta
from itertools import count

from django.utils import timezone

from games.models import Account, Game, Mail, Pulse
from games.services import timeouts
from rules.fair_dice import FairDice, dice_key
from tests.rules.support import position


def account_of(client):
    return Account.objects.get(name=client.name)


def stage(game_id, dice=(), **case):
    """Replace a running game's position with a rule case's, at the start of red's turn, and fix its next rolls."""
    game = Game.objects.get(pk=game_id)
    assert game.waiting_color == "red"
    staged = position(**case)
    key = dice_key(game.seed, (seat.entropy for seat in game.seats.all()))
    # The dice stay the game's own: this only skips ahead to where they fall as asked.
    rolls = next(start for start in count(game.rolls) if _falls(FairDice(key, start), dice))
    Game.objects.filter(pk=game_id).update(position=staged, rows=staged.map, rolls=rolls, anchor=None)


def _falls(fair, dice):
    return all(fair.roll() == die for die in dice)


def pass_time(clock, *, run_clocks=True, **length):
    """Move a time-machine clock on, as if the server had been up and had sent its mail."""
    Mail.objects.filter(status="pending").update(status="sent", sent_at=timezone.now(), due_at=None)
    clock.shift(timedelta(**length))
    Pulse.objects.update_or_create(name="sweep", defaults={"at": timezone.now()})
    if run_clocks:
        timeouts.run_clocks()
