"""Mail that a relay refuses, or that bounces. Ann is to move, with three days."""

import time
from datetime import timedelta

import pytest
from django.test import Client as Browser
from django.utils import timezone

from games.mail.reading.bounces import says_address_is_gone
from games.mail.sending import delivery, leases
from games.models import Account, Address, Mail
from tests.games.mail.days import readiness
from tests.games.mail.post import bounce_of, reply, text
from tests.support.staging import account_of, at_once, hours_left, news_of, timeouts_of

pytestmark = pytest.mark.usefixtures("clock")


def paused():
    return list(Address.objects.exclude(paused_at=None).values_list("email", flat=True))


def notices(player):
    return [(news.what, news.player) for news in news_of(player, "notice")]


@pytest.mark.parametrize(
    ("stage", "refusal"),
    [
        ("recipient", "550 5.1.2 Bad destination"),
        ("recipient", "554 5.7.1 Relay access denied"),
        ("recipient", "451 4.3.0 Try later"),
        ("content", "550 5.4.5 Daily sending limit exceeded"),
    ],
)
def test_a_relay_that_refuses_everything_costs_no_time_and_pauses_nobody(days, game, ann, bob, stage, refusal):
    setattr(days.post.sink, f"refuse_{stage}", lambda recipient: refusal)
    days.go_by(days=20, step=timedelta(days=1))
    assert (timeouts_of(ann), paused(), notices(bob)) == ([], [], [])
    assert readiness() == (503, ["mail", "relay"])
    setattr(days.post.sink, f"refuse_{stage}", lambda recipient: None)
    days.go_by(days=1, step=timedelta(days=1))
    assert (len(days.mail_to(ann)), hours_left(ann, game), readiness()) == (1, 72, (200, ["ok"]))
    assert "25 Feb" in text(days.mail_to(ann)[0])
    days.go_by(days=3)
    assert timeouts_of(ann) == [("red", "autopilot")]


def test_a_relay_that_takes_only_its_own_domain_is_at_fault(days, game, ann):
    days.post.sink.refuse_recipient = lambda to: None if to.endswith("@localhost") else "554 5.7.1 Relay access denied"
    days.go_by(days=12, step=timedelta(days=1))
    assert timeouts_of(ann) == []


def test_all_mail_shares_one_back_off(days, staged):
    for _ in range(10):
        staged()
    days.post.sink.refuse_content = lambda recipient: "550 5.4.5 Daily sending limit exceeded"
    days.go_by(seconds=130, step=timedelta(seconds=2))
    assert 3 <= days.post.sink.connections <= 8


def test_one_mail_that_the_relay_will_not_carry_holds_up_no_other(days, game, ann, bob, anyone):
    days.post.sink.refuse_content = {ann.email: "554 5.7.1 Rejected as spam"}.get
    days.go_by(minutes=1, step=timedelta(seconds=20))
    bob.ok("POST", f"/games/{game}/pause", {"seconds": 60})
    ann.ok("POST", f"/games/{game}/abandonment")
    days.go_by(hours=1, step=timedelta(minutes=5))
    assert days.mail_to(bob)


def test_a_slow_relay_gets_a_mail_once_from_any_number_of_workers(clock, post, game, monkeypatch):
    monkeypatch.setattr(leases, "LEASE", timedelta(seconds=0.3))
    post.sink.seconds_to_acknowledge = 3

    def another_worker():
        while not post.sink.received:
            time.sleep(0.05)
        clock.shift(timedelta(seconds=25))
        while Mail.objects.filter(due_at__lt=timezone.now()).exists():
            time.sleep(0.05)
        assert Mail.objects.get().status == "pending"
        delivery.send_mail()

    at_once(delivery.send_mail, another_worker)
    assert (len(post.sink.received), Mail.objects.get().status) == (1, "sent")


def test_a_relay_is_given_the_ten_minutes_that_smtp_allows(post):
    transport = delivery.Transport()
    transport.open()
    assert transport._smtp.sock.gettimeout() >= 600
    transport.close()


@pytest.mark.parametrize(
    ("words", "is_gone"),
    [
        ("5.1.1 <spam@example.org>: no mailbox here", True),
        ("5.1.10 recipient not found by lookup", True),
        ("5.0.0 550 no such user", True),
        ("5.2.1 this account is disabled", True),
        ("5.1.90 the daily count of recipients is used up", False),
        ("5.2.121 too much mail for this hour", False),
        ("5.4.316 the message expired", False),
        ("5.4.5 daily sending quota", False),
        ("5.0.0 SPF check failed", False),
        ("5.1.1 see the spamlist lookup for your host", False),
        ("5.1.3 bad syntax", False),
        ("5.1.1 blocked by policy", False),
        ("5.1.1 sender's domain does not exist", False),
        ("4.1.1 user unknown, for now", False),
        ("5.0.0 refused from 10.5.1.1", False),
        ("550 delivery failed", False),
    ],
)
def test_only_positive_evidence_shows_that_an_address_is_gone(words, is_gone):
    assert says_address_is_gone(words) == is_gone


@pytest.mark.parametrize("status", ["5.7.1", "5.1.90", "5.2.121", "5.4.316", "5.4.5", "5.2.2"])
def test_a_turn_mail_that_bounces_is_sent_again_and_costs_no_time(days, game, ann, bob, status):
    days.bounce = lambda mail: mail["To"] == ann.email and bounce_of(mail, status)
    days.go_by(days=2)
    assert (paused(), notices(bob), readiness()) == ([], [("unreachable", "red")], (200, ["ok"]))
    assert ["not reaching ann" in text(mail) for mail in days.mail_to(bob)] == [True]
    assert bob.game(game)["seats"][0]["unreachable"]
    days.bounce = lambda mail: None
    while not days.mail_to(ann):
        days.go_by(hours=1, step=timedelta(hours=1))
    assert hours_left(ann, game) == 72
    days.go_by(hours=1, step=timedelta(hours=1))
    assert not bob.game(game)["seats"][0]["unreachable"]


@pytest.mark.parametrize("how", ["5.7.1", "5.1.1", "refused"])
def test_bouncing_holds_a_clock_for_seven_days_in_a_game(days, game, ann, bob, how):
    days.bounce = lambda mail: mail["To"] == ann.email and bounce_of(mail, how)
    days.post.sink.refuse_recipient = {ann.email: "550 5.1.1 No such user"}.get if how == "refused" else {}.get
    days.go_by(days=9, hours=18)
    assert timeouts_of(ann) == []
    days.go_by(hours=6)
    assert timeouts_of(ann) == [("red", "autopilot")]
    ann.play(game, "end"), bob.play(game, "end")
    days.go_by(days=1)
    assert len(timeouts_of(ann)) == 2


def test_a_paused_address_is_tried_again_each_day(days, game, ann):
    days.bounce = lambda mail: mail["To"] == ann.email and bounce_of(mail)
    days.go_by(hours=66)
    assert (paused(), len(days.post.sink.mail_to(ann.email))) == ([ann.email], 3)
    days.bounce = lambda mail: None
    days.go_by(hours=6)
    assert (paused(), len(days.mail_to(ann)), hours_left(ann, game)) == ([], 1, 72)


@pytest.mark.parametrize("status", ["5.7.26", "5.1.2"])
def test_when_all_mail_bounces_the_fault_is_the_hosts(days, game, ann, bob, status):
    days.bounce = lambda mail: bounce_of(mail, status)
    days.go_by(days=1)
    days.go_by(days=14, step=timedelta(days=2))
    assert (timeouts_of(ann), paused(), readiness()[1][-1]) == ([], [], "bounces")
    days.bounce = lambda mail: None
    days.go_by(days=1, step=timedelta(hours=1))
    assert (len(days.mail_to(ann)), readiness()) == (1, (200, ["ok"]))
    assert hours_left(ann, game) > 48


def test_an_unsent_answer_holds_the_clock_too(days, turn, game, ann):
    days.post.sink.stop()
    days.post.send(reply(turn, "move A z99"))
    days.go_by(days=5, step=timedelta(days=1))
    assert timeouts_of(ann) == []


def test_a_player_who_wants_no_mail_is_owed_none(days, game, ann):
    ann.ok("PATCH", "/me", {"mail": "none"})
    days.post.sink.stop()
    days.go_by(days=3)
    assert timeouts_of(ann) == [("red", "autopilot")]


def test_a_digest_that_cannot_be_sent_holds_the_clock_from_its_morning(days, game, ann):
    ann.ok("PATCH", "/me", {"mail": "digest"})
    days.work()
    days.post.sink.stop()
    days.go_by(days=5, step=timedelta(days=1))
    assert (timeouts_of(ann), hours_left(ann, game)) == ([], 72 - 19)


def test_admins_see_a_banner_and_are_mailed_once(days, game, ann, cat):
    Account.objects.filter(name="cat").update(is_staff=True)
    days.post.sink.refuse_recipient = lambda recipient: "554 5.7.1 <b>Relay</b> access denied"
    days.go_by(hours=12)
    admin, player = Browser(), Browser()
    admin.force_login(account_of(cat)), player.force_login(account_of(ann))
    for path in ("/", "/admin/"):
        assert "not taking our mail. 554 5.7.1 &lt;b&gt;Relay" in admin.get(path).text
    assert "554 5.7.1" not in player.get("/").text + Browser().get("/readyz").text
    days.post.sink.refuse_recipient = {}.get
    days.go_by(hours=12)
    assert ["access denied" in text(mail) for mail in days.mail_to(cat)] == [True]
    assert "554 5.7.1" not in admin.get("/admin/").text


def bounces_of_an_invitation(days, ann, status, words):
    bounced = []
    days.bounce = lambda mail: (
        mail["To"] == "typo@yahoo.com" and (bounced.append(mail) or bounce_of(mail, status, words=words))
    )
    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": ["typo@yahoo.com"]})
    days.go_by(days=5)
    return len(bounced)


@pytest.mark.parametrize(
    "words",
    [
        "552 1 Requested mail action aborted, mailbox not found",
        "554 delivery error: dd This user doesn't have a yahoo.com account (typo@yahoo.com) [0]",
    ],
)
def test_yahoos_words_for_a_dead_address_are_believed(days, ann, words):
    assert bounces_of_an_invitation(days, ann, "5.0.0", words) == 1


def test_an_address_that_has_never_answered_gets_three_tries_whatever_the_wording(days, ann):
    assert bounces_of_an_invitation(days, ann, "5.7.1", "Go away") == 3
    assert Mail.objects.get(kind="invited").status == "failed"
