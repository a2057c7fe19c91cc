"""Replies that cannot be read for a while. Ann is to move, with three days."""

import base64
import hmac
import json
from contextlib import closing
from datetime import timedelta
from hashlib import sha256

import pytest
from django.db import OperationalError
from django.test import Client as Browser
from django.utils import timezone

from games.mail.receiving import imap, providers, store
from games.models import Account, Address, Game, Heartbeat, InboundMail, Mail
from games.services.clocks import outages, timeouts
from tests.games.mail.days import readiness, stay_up
from tests.games.mail.post import fresh, reply, reply_address, text
from tests.games.mail.providers import SECRET, posted
from tests.support.staging import hours_left, timeouts_of

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def mailbox(dovecot, settings, anyone):
    settings.IMAP_URL = dovecot.url
    with closing(imap.Mailbox()) as mailbox:
        yield mailbox


@pytest.fixture
def provider(settings):
    settings.QUANTUM_MAIL_WEBHOOK_SECRET, settings.QUANTUM_MAILGUN_SIGNING_KEY = SECRET, "signing key"


@pytest.mark.services
def test_clocks_stand_still_while_the_mailbox_cannot_be_read(days, dovecot, mailbox, turn, game, ann, bob, settings):
    Account.objects.filter(name="bob").update(is_staff=True)
    mailbox.poll()
    settings.IMAP_URL = dovecot.url.replace("p%40ss", "stale")
    days.before_each_sweep = lambda: imap.poll_once(imap.Mailbox(), 0)
    days.go_by(seconds=10 * settings.QUANTUM_IMAP_SECONDS, step=timedelta(seconds=100))
    assert readiness() == (503, ["imap"])
    dovecot.deliver(reply(turn, "end"), at=timezone.now())
    days.go_by(days=10, step=timedelta(days=5))
    assert (timeouts_of(ann), ["IMAP mailbox" in text(mail) for mail in days.mail_to(bob)]) == ([], [True])
    settings.IMAP_URL, days.before_each_sweep = dovecot.url, mailbox.poll
    days.go_by(hours=1, step=timedelta(hours=1))
    assert (ann.game(game)["waiting"]["player"], readiness()) == ("blue", (200, ["ok"]))
    assert ann.game(game)["seats"][0]["time_bank"] == 3 * 86400


@pytest.mark.services
def test_a_message_that_cannot_be_fetched_is_skipped_reported_and_tried_again(clock, dovecot, mailbox, turn):
    dovecot.deliver(fresh("aunt@example.org", "Lunch?"))
    mailbox.poll()
    dovecot.deliver(reply(turn, "board"), at=timezone.now())
    dovecot.deliver(reply(turn, "end"), at=timezone.now())
    (broken,) = [file for file in dovecot.files() if b"\nboard" in file.read_bytes()]
    broken.chmod(0)
    mailbox.poll(), mailbox.poll()
    report, later = InboundMail.objects.order_by("pk")
    assert ("cannot be fetched" in report.fate, b"\nend" in bytes(later.raw)) == (True, True)
    for file in dovecot.files():
        file.chmod(0o600)
    clock.shift(imap.RETRY_SKIPPED_EVERY)
    mailbox.poll(), mailbox.poll()
    assert [b"\nboard" in bytes(each.raw) for each in InboundMail.objects.order_by("pk")] == [False, False, True]


@pytest.mark.services
def test_when_no_message_can_be_fetched_none_is_skipped(dovecot, mailbox, turn):
    mailbox.poll()
    Heartbeat.objects.all().delete()
    for words in ("board", "end"):
        dovecot.deliver(reply(turn, words), at=timezone.now())
    for file in dovecot.files():
        file.chmod(0)
    assert (imap.poll_once(mailbox, 0), Heartbeat.last("imap"), InboundMail.objects.count()) == (1, None, 0)


def test_a_timeout_waits_for_a_poll_that_began_after_the_deadline(days, game, ann, settings):
    settings.IMAP_URL = "imap://127.0.0.1"
    days.before_each_sweep = lambda: Heartbeat.note("imap", timezone.now())
    days.go_by(days=3)
    assert timeouts_of(ann) == []
    days.go_by(seconds=20, step=timedelta(seconds=20))
    assert timeouts_of(ann) == [("red", "autopilot")]


def test_clocks_stand_still_while_the_listener_is_gone(days, game, ann, settings):
    settings.QUANTUM_REPLIES_COME_BY = "listener"
    Heartbeat.note("listener", timezone.now())
    days.go_by(days=5, step=timedelta(days=1))
    assert (timeouts_of(ann), readiness()) == ([], (503, ["listener"]))
    days.before_each_sweep = lambda: Heartbeat.note("listener", timezone.now())
    days.go_by(days=1, step=timedelta(days=1))
    assert (hours_left(ann, game), readiness()) == (73.25, (200, ["ok"]))


@pytest.mark.parametrize(
    ("way_in", "down", "minutes"),
    [("listener", 600, 75), ("listener", 1, 12), ("provider", 600, 360), ("mailbox", 600, 0)],
)
def test_after_an_outage_clocks_wait_for_replies_that_were_kept_for_us(
    days, game, ann, settings, way_in, down, minutes
):
    settings.QUANTUM_REPLIES_COME_BY = way_in
    days.go_by(hours=71, step=timedelta(hours=71))
    days.clock.shift(timedelta(minutes=down))
    outages.beat(), timeouts.run_clocks()
    assert round(hours_left(ann, game) * 60) == 60 + minutes
    stay_up(days.clock, timedelta(minutes=minutes + 59))
    timeouts.check_clock(game)
    assert timeouts_of(ann) == []
    days.go_by(minutes=1, step=timedelta(minutes=1))
    assert timeouts_of(ann) == [("red", "autopilot")]


@pytest.mark.parametrize("name", providers.PROVIDERS)
def test_a_provider_is_asked_to_try_again_when_we_are_full_or_cannot_store(name, provider, turn, monkeypatch):
    monkeypatch.setattr(store, "TO_A_REPLY_ADDRESS", store.TO_A_REPLY_ADDRESS._replace(most=1))
    assert [posted(name, reply(turn, "board")).status_code for _ in range(2)] == [200, 503]

    def fail(*_, **__):
        raise OperationalError

    monkeypatch.setattr(providers, "store_within_limits", fail)
    assert posted(name, reply(turn, "board")).status_code == 503


def test_a_real_reply_with_the_wrong_secret_warns_the_host_and_holds_the_clock(days, provider, turn, game, ann):
    days.work()
    assert posted("postmark", fresh("a@example.org", "help"), secret="a:wrong").status_code == 503
    assert readiness() == (200, ["ok"])
    assert posted("postmark", reply(turn, "end"), secret="a:wrong").status_code == 503
    assert readiness() == (503, ["webhook"])
    days.go_by(hours=6)
    assert (len(days.mail_to(ann)), hours_left(ann, game)) == (1, 72)
    assert (posted("postmark", reply(turn, "end")).status_code, readiness()) == (200, (200, ["ok"]))


def test_a_player_hears_back_from_an_unknown_reply_address_and_a_stranger_does_not(provider, post, turn, ann):
    unknown = f"quantum+{'a' * 24}@localhost"
    for sender in (ann.email, "stranger@example.org"):
        assert posted("sendgrid", fresh(sender, "end", unknown)).status_code == 200
    (answer,) = post.collect()
    assert (answer["To"], reply_address(answer) != unknown) == (ann.email, True)


def report(name, mail, words):
    """A bounce event, in the shape that the provider documents."""
    to, message_id = str(mail["To"]), str(mail["Message-ID"])
    signed = {"timestamp": "1", "token": "t", "signature": hmac.new(b"signing key", b"1t", sha256).hexdigest()}
    body = {
        "postmark": {"RecordType": "Bounce", "Type": "HardBounce", "MessageID": "own", "Email": to, "Details": words},
        "sendgrid": [{"event": "bounce", "email": to, "smtp-id": message_id, "reason": words, "timestamp": 1}],
        "mailgun": {
            "signature": signed,
            "event-data": {
                "event": "failed",
                "severity": "permanent",
                "recipient": to,
                "message": {"headers": {"message-id": message_id.strip("<>")}},
                "delivery-status": {"message": words},
            },
        },
    }[name]
    headers = {"Authorization": f"Basic {base64.b64encode(SECRET.encode()).decode()}"}
    return Browser().post(f"/mail/events/{name}", json.dumps(body), "application/json", headers=headers)


@pytest.mark.parametrize("name", providers.PROVIDERS)
@pytest.mark.parametrize(("words", "pauses"), [("550 5.1.1 no such user", True), ("550 5.7.1 blocked", False)])
def test_a_providers_own_bounces_count_once(name, words, pauses, turn, settings, ann):
    assert report(name, turn, words).status_code == 503
    settings.QUANTUM_MAIL_WEBHOOK_SECRET, settings.QUANTUM_MAILGUN_SIGNING_KEY = SECRET, "signing key"
    assert [report(name, turn, words).status_code for _ in range(2)] == [200, 200]
    assert list(Mail.objects.values_list("status", "failures")) == [("pending", 1)]
    assert bool(Address.objects.get(email=ann.email).paused_at) == pauses


def sendgrid_says(event, mail):
    body = [{"event": event, "email": str(mail["To"]), "smtp-id": str(mail["Message-ID"]), "timestamp": 1}]
    headers = {"Authorization": f"Basic {base64.b64encode(SECRET.encode()).decode()}"}
    answer = Browser().post("/mail/events/sendgrid", json.dumps(body), "application/json", headers=headers)
    assert answer.status_code == 200


def test_a_deferred_mail_holds_the_clock_until_it_is_delivered_and_is_left_to_the_provider(
    days, provider, turn, game, ann
):
    sendgrid_says("deferred", turn)
    days.go_by(hours=12)
    assert (days.arrived, Game.objects.get().unreachable) == ([], False)
    sendgrid_says("delivered", turn), sendgrid_says("deferred", turn)
    days.go_by(hours=12)
    assert (days.arrived, hours_left(ann, game)) == ([], 60)


def test_a_deferral_of_which_nothing_more_is_heard_holds_the_clock_for_72_hours(days, provider, turn, game, ann):
    sendgrid_says("deferred", turn)
    days.go_by(hours=96, step=timedelta(hours=24))
    assert hours_left(ann, game) == 48


def test_a_deferred_mail_that_bounces_in_the_end_is_sent_again(days, provider, turn, ann):
    sendgrid_says("deferred", turn), sendgrid_says("bounce", turn)
    days.go_by(hours=6)
    assert len(days.mail_to(ann)) == 1
