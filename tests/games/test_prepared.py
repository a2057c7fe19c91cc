"""Each prepared statement against the ORM's own, and each use that it would get wrong."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.db.models import F, signals
from django.utils import timezone
from msgspec.structs import replace

from games.models import Account, FeedItem, Game, Heartbeat, Mail, Seat, Submission, Token, Turn
from games.models.prepared import Batch, Lookup, Misuse, look_up
from games.services.accounts.tokens import TOKEN_WITH_DIGEST
from games.services.clocks import outages
from games.services.gameplay.locking import GAME_FOR_UPDATE, HEARTBEAT, SEATS_OF_GAME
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


def test_each_lookup_reads_what_the_orm_reads(game_id):
    digest = Token.objects.last().digest
    cases = {
        (GAME_FOR_UPDATE, game_id): Game.objects.all(),
        (SEATS_OF_GAME, game_id): Seat.objects.all(),
        (HEARTBEAT, "sweep"): Heartbeat.objects.all(),
        (TOKEN_WITH_DIGEST, digest): Token.objects.filter(digest=digest),
    }
    with transaction.atomic():
        found = look_up(*cases)
        assert look_up(*((lookup, "' OR ''='") for lookup, _ in cases)) == [[]] * len(cases)
    for rows, expected in zip(found, cases.values(), strict=True):
        assert [columns(row) for row in rows] == [columns(row) for row in expected] != []
        accounts = [[columns(getattr(row, "account", None)) for row in each] for each in (rows, expected)]
        assert accounts[0] == accounts[1]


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


@pytest.mark.parametrize(
    "query",
    [
        lambda name: Account.objects.filter(name=name, mail="none"),
        lambda name: Account.objects.filter(name__startswith=name),
        lambda name: Account.objects.filter(name="ann"),
        lambda name: Account.objects.filter(name=name).defer("name"),
        lambda name: Account.objects.filter(name=name).annotate(other=F("handle")),
        lambda name: Account.objects.filter(name=name).prefetch_related("seats"),
        lambda name: Token.objects.filter(label=name).select_related("account"),
    ],
)
def test_a_lookup_that_would_differ_from_the_orm_is_refused(db, query):
    with pytest.raises(Misuse):
        Lookup(query)("ann")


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
