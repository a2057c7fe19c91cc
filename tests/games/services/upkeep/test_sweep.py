from collections import Counter
from datetime import timedelta

from django.db.models import Value
from django.utils import timezone

from games.models import Account, Address, FeedItem, Game, IdempotencyRecord, Mail, MailedCode, QuotaUse, Submission
from games.news import GameStarted
from games.services.upkeep import purge
from tests.support.games import start_game
from tests.support.staging import pass_time


def test_the_sweep_wakes_a_worker_for_just_the_work_that_is_due(clock, ann, woken):
    purge.purge()
    assert woken() == []
    start_game(ann, bots=["cadet"])
    assert woken() == ["send_mail"]
    ann.play(start_game(ann, bots=["cadet"]), "keep")
    pass_time(clock, days=3, run_clocks=False)
    assert woken() == ["run_clocks", "move_bots"]


def test_the_purge_runs_at_the_first_sweep_and_then_hourly(clock, anyone, woken):
    assert woken() == ["purge"]
    purge.purge()
    clock.shift(timedelta(minutes=59))
    assert woken() == []
    clock.shift(timedelta(minutes=1))
    assert woken() == ["purge"]


def test_old_news_goes_though_it_follows_news_from_a_clock_that_was_ahead(ann):
    now, account = timezone.now(), Account.objects.get()
    ages = [100] * 10 + [-3650] * 1200 + [91] * 700 + [89] * 600
    FeedItem.objects.bulk_create(
        FeedItem(account=account, news=GameStarted(game="", at=now - timedelta(days))) for days in ages
    )
    purge.purge()
    assert Counter((now - item.news.at).days for item in FeedItem.objects.all()) == {-3650: 1200, 89: 600}


def test_a_damaged_feed_item_stops_no_purge_and_goes_with_its_neighbours(ann):
    now, account = timezone.now(), Account.objects.get()
    ids = [
        FeedItem.objects.create(account=account, news=GameStarted(game="", at=now - timedelta(days))).pk
        for days in (92, 91, 2, 1)
    ]
    FeedItem.objects.filter(pk__in=ids[::2]).update(news=Value(b"\xff"))
    purge.purge()
    assert sorted(FeedItem.objects.values_list("pk", flat=True)) == ids[2:]


def test_the_purge_drops_old_bookkeeping_and_no_game(clock, ann, anyone):
    start_game(ann, bots=["cadet"])
    anyone.ok("POST", "/sign-ins", {"email": "typo@example.org"}, headers={"Idempotency-Key": "k"})
    bookkeeping = (FeedItem, MailedCode, IdempotencyRecord, QuotaUse)
    purge.purge()
    assert all(model.objects.exists() for model in bookkeeping)
    assert Address.objects.count() == 2
    clock.shift(timedelta(days=1000))
    Mail.objects.all().delete()
    purge.purge()
    assert not any(model.objects.exists() for model in bookkeeping)
    assert [address.email for address in Address.objects.all()] == [ann.email]
    assert (Game.objects.get().status, Submission.objects.count()) == ("playing", 1)
