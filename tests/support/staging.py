"""Putting a game of the in-process database into the state that a test needs."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from itertools import count
from threading import Barrier

from django.db import connection, transaction
from django.utils import timezone
from msgspec.structs import replace

from games.models import Account, Game, Heartbeat, Mail, Submission
from games.models.batch import Batch
from games.services.clocks import timeouts
from games.services.gameplay.locking import lock_game
from games.services.notifications import feed
from rules.fair_dice import FairDice, dice_key
from tests.rules.support import position
from tests.support.games import start_game


def account_of(client):
    return Account.objects.get(name=client.name)


def stage(game_id, dice=(), **case):
    """Replace a running game's position with a rule case's, at the start of red's turn, and fix its next rolls."""
    with lock_game(game_id) as locked:
        game = locked.game
        if game.waiting_color != "red":
            game.waiting_color = ""
            locked.pass_play(locked.seats[0])
    staged = position(**case)
    key = dice_key(game.seed, (seat.entropy for seat in game.seats.all()))
    # The dice stay the game's own: this only skips ahead to where they fall as asked.
    rolls = next(start for start in count(game.rolls) if _falls(FairDice(key, start), dice))
    options = replace(game.options, map=replace(game.options.map, rows=staged.map))
    Game.objects.filter(pk=game_id).update(position=staged, options=options, rolls=rolls, undo_point=None)


def _falls(fair, dice):
    return all(fair.roll() == die for die in dice)


def pass_time(clock, *, run_clocks=True, **length):
    """Move a time-machine clock on, as if the server had been up and had sent its mail."""
    Mail.objects.filter(status="pending").update(status="sent", sent_at=timezone.now(), due_at=None)
    clock.shift(timedelta(**length))
    Heartbeat.objects.update_or_create(name="sweep", defaults={"at": timezone.now()})
    if run_clocks:
        timeouts.run_clocks()


def red_to_act(*players, dice=(), terms=None, **case):
    """A game that has just begun red's turn in a rule case's position. Gives its id."""
    game_id = start_game(*players, **terms or {})
    stage(game_id, dice, **case)
    return game_id


def played():
    """The orders that mail has played, in every game."""
    mailed = Submission.objects.filter(source="mail").order_by("pk")
    return [step.order for each in mailed for step in each.steps if not step.automatic]


def mail_kinds(client):
    """The kinds of the outbox rows for a player, oldest first."""
    return list(Mail.objects.filter(account__name=client.name).order_by("pk").values_list("kind", flat=True))


@transaction.atomic
def publish(items):
    """Put news in feeds, as a game's commit does."""
    batch = Batch()
    feed.publish(items, batch)
    batch.run()


def news_of(client, kind=None):
    return [news for news in feed.news_after(account_of(client).pk, 0, 10_000) if kind in (None, news.kind)]


def hours_left(player, game_id):
    return (datetime.fromisoformat(player.game(game_id)["waiting"]["deadline"]) - timezone.now()) / timedelta(hours=1)


def timeouts_of(player):
    return [(news.player, news.consequence) for news in news_of(player, "timed_out")]


def at_once(*calls):
    """Run the calls in threads that start together, and give their results."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
