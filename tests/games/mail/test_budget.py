"""The order in which mail goes out, with and without an hourly limit."""

from datetime import timedelta

import pytest

from games.models import Mail
from games.outgoing import kinds
from games.services.notifications.outbox import queue_mail
from tests.support.games import start_game
from tests.support.staging import account_of, red_to_act, timeouts_of

pytestmark = pytest.mark.usefixtures("clock")


def sent_kinds(post):
    keys = [mail["Message-ID"][1:33] for mail in post.collect()]
    return [Mail.objects.get(message_key=key).kind for key in keys]


def test_a_code_goes_before_a_backlog_of_turn_mails(post, staged, ann):
    staged(), staged()
    ann.ok("POST", "/sign-ins", {"email": ann.email})
    assert sent_kinds(post) == ["sign_in", "your_turn", "your_turn"]


def test_each_priority_leaves_room_for_those_above_it(post, settings, staged, ann):
    settings.QUANTUM_MAIL_PER_HOUR = 8
    for _ in range(9):
        queue_mail(kinds.WebhookDisabled("example.org"), account=account_of(ann))
    assert sent_kinds(post) == ["webhook_disabled"] * 6
    staged(), staged()
    assert sent_kinds(post) == ["your_turn"]
    ann.ok("POST", "/sign-ins", {"email": ann.email})
    assert sent_kinds(post) == ["sign_in"]


def test_strangers_codes_cannot_use_it_all(post, settings, staged, anyone):
    settings.QUANTUM_MAIL_PER_HOUR = 8
    for number in range(9):
        anyone.ok("POST", "/sign-ins", {"email": f"stranger{number}@example.org"})
    staged()
    assert sent_kinds(post) == ["sign_in"] * 4 + ["your_turn"]


def test_games_against_bots_delay_nobody_else(clock, post, settings, staged, ann, cat):
    settings.QUANTUM_MAIL_PER_HOUR = 4
    for _ in range(8):
        start_game(cat, bots=["cadet"])
    for _ in range(2):
        post.collect()
        staged()
        assert ann.email in [mail["To"] for mail in post.collect()]
        clock.shift(timedelta(hours=1))


def test_players_take_turns(post, settings, staged, ann, bob, cat):
    settings.QUANTUM_MAIL_PER_HOUR = 3
    for _ in range(5):
        staged()
    red_to_act(cat, bob)
    Mail.objects.filter(account=account_of(bob)).delete()
    assert [mail["To"] for mail in post.collect()] == [ann.email, cat.email]


def test_nobody_times_out_while_their_mail_waits_for_the_limit(days, settings, staged, ann):
    settings.QUANTUM_MAIL_PER_HOUR = 1
    for _ in range(4):
        staged(terms={"clock": {"start": 3600}})
    days.go_by(hours=3, step=timedelta(minutes=20))
    told = Mail.objects.filter(kind="your_turn", status="sent").count()
    assert len(timeouts_of(ann)) == told - 1
