from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.db.models import F, Model
from django.utils import timezone

from games.models import Account, Game, Mail, Seat, Submission, Turn
from games.models.compiled import Misuse, compiled, compiled_update, read_together
from tests.support.games import start_game


def due(kind, by, account_id):
    return Mail.objects.filter(kind=kind, due_at__lte=by, account=account_id).select_related("account").order_by("pk")


def fields_of(row):
    return row and {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_it_gives_what_the_orm_gives_for_each_set_of_arguments(ann, bob):
    now, quick = timezone.now(), compiled(due)
    owners = [None, *Account.objects.values_list("pk", flat=True)]
    for owner in owners:
        for kind, days in (("a", 0), ("it's 100%", 0), ("a", 2)):
            Mail.objects.create(kind=kind, account_id=owner, due_at=now + timedelta(days), data={"days": days})
    for arguments in [
        (kind, now + timedelta(days), owner) for kind in ("a", "it's 100%") for days in (0, 3) for owner in owners
    ]:
        ours, theirs = ([(fields_of(row), fields_of(row.account)) for row in rows(*arguments)] for rows in (quick, due))
        assert ours == theirs != []


@pytest.mark.parametrize(
    "build",
    [
        lambda key: Game.objects.select_for_update(no_key=True).filter(pk=key),
        lambda key: Game.objects.filter(pk=key).defer("position").annotate(left=F("time_left")),
        lambda key: Seat.objects.filter(game=key).select_related("account", "game__maker", "invitee"),
        lambda key: Submission.objects.filter(game=key).order_by("-number")[:2],
        lambda key: Turn.objects.filter(game=key).annotate(n=F("number")).values_list("position", "n", "game__public"),
        lambda key: Game.objects.filter(pk=key).values_list("created_at", flat=True),
    ],
)
def test_each_shape_of_row_is_the_orms(ann, bob, build):
    game_id = start_game(ann, bob, bots=["cadet"], public=True)

    def contents(row):
        if not isinstance(row, Model):
            return type(row), row
        related = {name: contents(other) for name, other in row._state.fields_cache.items()}
        return {name: contents(value) for name, value in vars(row).items() if name != "_state"}, related

    with transaction.atomic():
        query = compiled(build)
        found, none = read_together(query.of(game_id), query.of("' OR ''='"))
        assert [*map(contents, found)] == [*map(contents, build(game_id))] != none == []


@pytest.mark.parametrize(("field", "values"), [("kind", ["a", "", "b"]), ("failures", [1, 0, 2])])
def test_a_query_may_branch_on_an_empty_argument(db, field, values):
    def build(value):
        return Mail.objects.filter(**{field: value}) if value else Mail.objects.order_by("pk")

    quick = compiled(build)
    for value in values:
        Mail.objects.create(**{field: value})
    assert [quick(value) for value in values] == [list(build(value)) for value in values]


def test_a_lock_is_refused_outside_a_transaction(transactional_db):
    query = compiled(lambda pk: Mail.objects.select_for_update().filter(pk=pk))
    with transaction.atomic():
        assert query(1) == []
    with pytest.raises(Misuse):
        query(1)


def test_an_update_changes_only_its_rows_and_counts_them(transactional_db):
    update = compiled_update(lambda pk, **values: (Mail.objects.filter(pk=pk), values))
    one, other, now = Mail.objects.create(), Mail.objects.create(), timezone.now()
    assert (update(one.pk, fate="Sent", sent_at=now, due_at=None), update(0, fate="Lost")) == (1, 0)
    assert list(Mail.objects.order_by("pk").values_list("fate", "sent_at", "due_at")) == [
        ("Sent", now, None),
        ("queued", None, other.due_at),
    ]


@pytest.mark.parametrize(
    ("build", "argument"),
    [
        (lambda number: Mail.objects.filter(pk=number + 1), 1),
        (lambda kind: Mail.objects.filter(kind__startswith=kind), "a"),
        (lambda kind: Mail.objects.filter(kind=kind, due_at__lte=timezone.now()), "a"),
        (lambda pk: Game.objects.with_seats().filter(pk=pk), "a"),
        (lambda pk: Mail.objects.filter(pk=pk).values("kind"), 1),
        (lambda kind: Mail.objects.all() if kind == "all" else Mail.objects.filter(kind=kind), "all"),
        (lambda most: Mail.objects.all() if most > 10 else Mail.objects.filter(failures=most), 1),
        (lambda keys: Mail.objects.filter(pk__in=keys), [1]),
    ],
)
def test_a_query_that_would_go_stale_is_refused(db, build, argument):
    with pytest.raises(Misuse):
        compiled(build)(argument)


def test_each_thread_uses_its_own_connection(ann, bob):
    game_id = start_game(ann, bob)

    def names():
        try:
            return Game.find(game_id).names
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        assert Game.find(game_id).names == pool.submit(names).result() == {"red": "ann", "blue": "bob"}
