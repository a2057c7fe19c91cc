"""Each write of a batch against the ORM's own, and each use that it would get wrong."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.db.models import signals
from django.utils import timezone
from msgspec.structs import replace

from games.models import Account, FeedItem, Game, Mail, Seat, Submission, Token, Turn
from games.models.batch import Batch, Misuse, insert
from games.services.clocks import outages
from tests.support.games import play_on, start_game


@pytest.fixture
def game_id(ann, bob):
    outages.beat()
    game_id = start_game(ann, bob, bots=["cadet"], public=True, quick=True)
    play_on(game_id, ann, bob, until=lambda game: game["version"] > 2)
    return game_id


def columns(row, but=()):
    fields = [field for field in row._meta.concrete_fields if field.attname not in but] if row else []
    return [(field.attname, type(value := getattr(row, field.attname)), value) for field in fields]


@transaction.atomic
def run(write, rows):
    batch = Batch()
    write(batch, rows)
    batch.run()


@pytest.mark.parametrize("model", [Submission, Turn, Mail, FeedItem])
def test_each_insert_stores_what_the_orm_stores(game_id, model):
    def stored_by(write):
        rows = list(model.objects.order_by("pk"))
        model.objects.all().delete()
        for row in rows:
            row.pk = None
        write(rows)
        return [columns(row, but=["id"]) for row in model.objects.order_by("pk")]

    assert stored_by(model.objects.bulk_create) == stored_by(lambda rows: run(Batch.insert, rows)) != []
    assert stored_by(model.objects.bulk_create) == stored_by(lambda rows: [insert(row) for row in rows])


def test_an_update_stores_what_the_orm_stores(game_id):
    game, now = Game.objects.get(), timezone.now()
    changes = {
        Game: {
            "options": replace(game.options, public=False),
            "position": replace(game.position, actions=1),
            "paused_until": now,
            "time_left": timedelta(microseconds=-1),
            "waiting_account_id": None,
            "autopilot": True,
        },
        Seat: {"entropy": "100% '; --", "muted": ("blue",), "rating_change": 0.1, "wants_pause": 7},
    }
    for model, values in changes.items():
        with transaction.atomic():
            model.objects.filter(pk=model.objects.first().pk).update(**values)
            expected = [columns(row) for row in model.objects.all()]
            transaction.set_rollback(True)
        row = model.objects.first()
        vars(row).update(values)
        run(Batch.update, row)
        assert [columns(row) for row in model.objects.all()] == expected


def test_a_write_that_would_differ_from_the_orm_is_refused(game_id):
    for rows in ([Mail(), FeedItem()], [Mail.objects.first()], [Game(id=None)], [Account()]):
        with pytest.raises(Misuse):
            Batch().insert(rows)
    game = Game.objects.get()
    game.public = False
    with pytest.raises(Misuse):
        Batch().update(game)
    with pytest.raises(Misuse):
        Batch().run()


def test_a_model_with_a_save_signal_is_refused():
    signals.pre_save.connect(listener := lambda **_: None, Token)
    try:
        with pytest.raises(Misuse):
            Batch().insert([Token()])
    finally:
        signals.pre_save.disconnect(listener, Token)
