"""The system clock is set back, or forward and then corrected. Ann is to move, with three days."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.mail.handling.reply_quotas import UNCLEAR
from games.models import Account, Confirmation, FeedItem, Game, Heartbeat, NameClaim, QuotaUse
from games.models.mail import Pending
from games.services import quotas
from games.services.accounts import confirmations
from games.services.clocks import outages, timeouts
from games.services.upkeep import health, purge, sweep
from quantum_site.celery import app
from tests.support.games import start_game
from tests.support.staging import hours_left, pass_time, red_to_act, timeouts_of


@pytest.fixture
def game_id(clock, ann, bob):
    game_id = red_to_act(ann, bob)
    pass_time(clock, hours=5)
    return game_id


def jump(clock, **length):
    clock.shift(timedelta(**length))
    sweep.sweep(), timeouts.run_clocks(), purge.purge()


def test_beat_goes_on_when_the_clock_is_set_back(clock):
    schedule = app.conf.beat_schedule["sweep"]["schedule"]
    last_run = schedule.now()
    clock.shift(timedelta(hours=-2))
    assert schedule.is_due(last_run).next <= 1


def test_a_sweep_that_has_not_run_since_the_clock_was_set_back_is_reported(clock, game_id):
    clock.shift(timedelta(hours=-2))
    assert [problem.partition(":")[0] for problem in health.problems()] == ["sweep"]


def test_setting_it_back_neither_gives_nor_takes_time(clock, ann, game_id):
    ann.play(game_id, "research")
    jump(clock, hours=-2)
    assert (Heartbeat.last("sweep"), hours_left(ann, game_id), health.problems()) == (timezone.now(), 67, [])
    pass_time(clock, hours=67)
    assert timeouts_of(ann) == [("red", "autopilot")]


def test_a_year_forward_and_back_changes_nothing(clock, ann, bob, cat, game_id):
    waiting_for_seats = ann.ok("POST", "/games", {"map": "alpha-sector"})["id"]
    cat.ok("POST", "/me/vacation", {"seconds": 5 * 86400})
    away_until, news = cat.ok("GET", "/me")["vacation"]["until"], FeedItem.objects.count()
    jump(clock, days=365)
    made_meanwhile = red_to_act(bob, ann)
    pass_time(clock, hours=1)
    jump(clock, days=-365)
    assert (hours_left(ann, game_id), hours_left(bob, made_meanwhile)) == (66, 71)
    assert (ann.game(waiting_for_seats)["status"], FeedItem.objects.count() > news) == ("open", True)
    assert cat.ok("GET", "/me")["vacation"]["until"] == away_until
    assert not Game.objects.filter(created_at__gt=timezone.now()).exists()
    pass_time(clock, days=14)
    assert (len(timeouts_of(ann)), ann.game(waiting_for_seats)["status"]) == (2, "cancelled")


def ask(account, version):
    asked = {"pending": Pending(orders="end"), "effect": "", "ask_again_at": None}
    return confirmations.ask(address=account.main_address, game_id=None, version=version, **asked)


@pytest.mark.parametrize("days", [10, 80, 360, 400])
def test_forward_and_back_shortens_no_held_orders_quota_or_name(clock, ann, game_id, days):
    def ends():
        return [
            Confirmation.objects.get().expires_at,
            QuotaUse.objects.latest("expires_at").expires_at,
            NameClaim.objects.exclude(held_until=None).latest("held_until").held_until,
        ]

    ask(Account.objects.get(name=ann.name), version=1)
    UNCLEAR.spend("ann")
    ann.ok("PATCH", "/me", {"name": "Zelda"})
    before = ends()
    jump(clock, days=days)
    pass_time(clock, hours=1)
    jump(clock, days=-days)
    assert ends() == before


@pytest.mark.parametrize("days", [2, 30, 400])
def test_what_was_set_by_a_clock_that_was_ahead_lasts_its_usual_time(clock, ann, game_id, days):
    began = timezone.now()
    jump(clock, days=days)
    QuotaUse.objects.all().delete()
    quotas.CODES_AN_HOUR.spend("ann")
    ask(Account.objects.get(name=ann.name), version=None)
    ann.ok("PATCH", "/me", {"name": "Zelda"})
    pass_time(clock, hours=2)
    clock.shift(timedelta(days=-days))
    outages.beat()
    assert [each.expires_at - began for each in QuotaUse.objects.order_by("pk")] == [quotas.HOUR, quotas.DAY]
    assert Confirmation.objects.get().expires_at - began == timedelta(days=3)
    assert {each.held_until - began for each in NameClaim.objects.exclude(held_until=None)} == {timedelta(days=90)}


def test_an_outage_does_not_count_towards_filling_a_game(clock, ann):
    game_id = ann.ok("POST", "/games", {"map": "alpha-sector"})["id"]
    pass_time(clock, days=10)
    jump(clock, days=6)
    pass_time(clock, days=3, hours=23)
    assert ann.game(game_id)["status"] == "open"
    pass_time(clock, hours=1)
    assert ann.game(game_id)["status"] == "cancelled"


def test_a_laptops_nights_count_towards_a_purge(clock, ann, bob):
    start_game(ann, bob)
    outages.beat()
    for _ in range(19):
        jump(clock, days=5)
    assert not [item for item in FeedItem.objects.all() if item.news.at < timezone.now() - timedelta(days=90)]
