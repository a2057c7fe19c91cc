import re
import socket
import sys
from datetime import timedelta

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from games.mail.sending import delivery, leases, transport
from games.mail.server_urls import SMTP_SCHEMES, server_of
from games.models import Address, InboundMail, Mail
from games.outgoing import kinds
from games.services.notifications.outbox import queue_mail
from games.services.upkeep import moderation, purge
from tests.games.mail.post import body, headline, reply, reply_address, text
from tests.support.certificates import Authority
from tests.support.games import start_game
from tests.support.servers import free_port
from tests.support.staging import account_of, at_once, pass_time


def fates(player):
    return [(each["kind"], each["status"]) for each in player.ok("GET", "/me/mail/sent")["results"]]


def test_a_turn_mail_is_marked_for_robots_and_can_be_answered(turn, game):
    assert headline(turn) == "It is your move"
    assert re.fullmatch(r"quantum\+[a-z2-7]{24}@localhost", reply_address(turn))
    assert (turn["Auto-Submitted"], turn["List-Unsubscribe-Post"]) == ("auto-generated", "List-Unsubscribe=One-Click")
    assert f"/games/{game}" in body(turn)
    assert "sign-in" not in body(turn)


def test_a_mailed_code_signs_in_and_is_not_kept_in_the_log(post, anyone, ann):
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    mail = post.latest(ann.email)
    code = mail["Subject"].split()[0]
    assert code in body(mail)
    assert code not in ann.get("/me/mail/sent").text
    assert anyone.ok("POST", "/tokens", {"email": ann.email, "code": code, "label": "x"})["token"]


def test_an_expired_code_is_not_sent(clock, post, anyone, ann):
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    clock.shift(timedelta(hours=1))
    assert post.collect() == []


def test_a_turn_mail_that_is_no_longer_true_is_dropped(post, game, ann, bob):
    ann.play(game, "end")
    assert [mail["To"] for mail in post.collect()] == [bob.email]
    assert fates(ann) == [("your_turn", "dropped")]


def test_one_game_is_one_thread(post, ann, bob):
    game = start_game(ann, bob)
    for player in (ann, bob):
        post.collect()
        player.play(game, "keep")
    post.ask(post.latest(ann.email), "board")
    first, *later = post.sink.mail_to(ann.email)
    assert later
    assert {(mail["Subject"], *mail["References"].split()[:2]) for mail in later} == {
        (first["Subject"], first["References"].split()[0], first["Message-ID"])
    }


def test_mail_outlasts_a_server_that_is_down_for_weeks(clock, post, game, ann):
    post.sink.stop()
    for _ in range(20):
        assert post.collect() == []
        clock.shift(timedelta(days=1))
    assert fates(ann) == [("your_turn", "pending")]
    post.sink.start()
    assert [headline(mail) for mail in post.collect()] == ["It is your move"]


def test_a_worker_that_dies_while_sending_repeats_the_same_message(clock, post, game, monkeypatch):
    with monkeypatch.context() as dying:
        dying.setattr(delivery, "_settle", lambda *_, **__: sys.exit())
        with pytest.raises(SystemExit):
            post.collect()
    assert post.collect() == []
    clock.shift(leases.LEASE)
    post.collect()
    (_, first), (_, second) = post.sink.received
    assert first["Message-ID"] == second["Message-ID"]
    assert "were played" in headline(post.ask(first, "end"))


def test_several_workers_send_each_mail_once(post, ann):
    for number in range(12):
        queue_mail(kinds.WebhookDisabled(f"h{number}.example.org"), account=account_of(ann))
    at_once(*[delivery.send_mail] * 4)
    assert len({mail["Message-ID"] for _, mail in post.sink.received}) == len(post.sink.received) == 12


@pytest.mark.parametrize(
    ("refusal", "paused"),
    [
        ("550 5.1.1 No such user", True),
        ("550 5.2.1 The user is receiving mail at a rate that is too high", False),
        ("554 5.7.1 Relay denied", False),
        ("450 4.2.0 Greylisted", False),
    ],
)
def test_only_an_unknown_address_is_paused(post, game, ann, bob, refusal, paused):
    post.sink.refuse_recipient = {ann.email: refusal}.get
    queue_mail(kinds.WebhookDisabled("example.org"), account=account_of(bob))
    assert [mail["To"] for mail in post.collect()] == [bob.email]
    assert fates(ann) == [("your_turn", "pending")]
    assert bool(Address.objects.get(email=ann.email).paused_at) == paused


def test_a_mail_that_cannot_be_written_holds_up_no_other(post, ann):
    Mail.objects.create(kind="no_such_kind", account=account_of(ann))
    queue_mail(kinds.WebhookDisabled("example.org"), account=account_of(ann))
    assert ["example.org" in text(mail) for mail in post.collect()] == [True]


def test_a_digest_comes_once_in_the_players_morning_and_each_game_can_be_played(clock, post, staged, ann):
    ann.ok("PATCH", "/me", {"mail": "digest", "time_zone": "Asia/Tokyo"})
    games = [staged(), staged()]
    assert post.collect() == []
    clock.shift(timedelta(hours=9, minutes=59))
    assert post.collect() == []
    clock.shift(timedelta(minutes=1))
    (digest,) = post.collect()
    assert headline(digest) == "It is your move in 2 games"
    for address in re.findall(r"quantum\+\w+@localhost", body(digest)):
        order = reply(digest, "end")
        order.replace_header("To", address)
        post.answer_to(order)
    assert [ann.game(game)["waiting"]["player"] for game in games] == ["blue", "blue"]


def test_a_digest_of_one_game_is_answered_like_a_turn_mail(clock, post, turn, game, ann, bob):
    post.ask(turn, "end\nmail digest for this game")
    bob.play(game, "end")
    assert post.collect() == []
    clock.shift(timedelta(days=1))
    assert "were played" in headline(post.ask(post.latest(ann.email), "end"))


def test_reminders_and_timeouts_give_times_in_the_players_zone(clock, post, turn, game, ann):
    ann.ok("PATCH", "/me", {"time_zone": "America/New_York"})
    pass_time(clock, days=2, hours=13)
    reminder = post.latest(ann.email)
    assert "running out" in headline(reminder)
    assert "Thursday 4 February 2027 at 07:00 EST" in text(reminder)
    pass_time(clock, hours=12)
    assert headline(post.latest(ann.email)) == "You ran out of time"


def test_raw_mail_expires_but_a_running_game_keeps_its_reply_addresses(clock, post, turn, ann):
    post.ask(turn, "board")
    queue_mail(kinds.WebhookDisabled("example.org"), account=account_of(ann))
    post.collect()
    clock.shift(timedelta(days=8))
    purge.purge()
    assert bytes(InboundMail.objects.get().raw) == b""
    clock.shift(timedelta(days=90))
    purge.purge()
    assert not InboundMail.objects.exists()
    assert {kind for kind, _ in fates(ann)} == {"your_turn", "answer"}


def test_with_no_server_mail_goes_to_the_maildir_and_the_console(game, settings, tmp_path, capsys):
    settings.DATA_DIR = tmp_path
    delivery.send_mail()
    (file,) = tmp_path.glob("mail/new/*")
    assert b"To: ann@example.org\n" in file.read_bytes()
    assert re.search(rb"\nList-Unsubscribe: <http://[\w.:/-]+>\n", file.read_bytes())
    assert "It is your move" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("url", "port", "security"),
    [
        ("smtps://u:p@mail.example.org", 465, "tls"),
        ("smtps://u:p@mail.example.org:587", 587, "starttls"),
        ("smtp://u:p@mail.example.org:465", 465, "tls"),
        ("smtp+tls://u:p@mail.example.org", 587, "starttls"),
        ("smtp://u:p@mail.example.org", 25, "starttls"),
        ("smtp://postfix", 25, "plain"),
    ],
)
def test_a_url_means_what_a_host_expects(url, port, security):
    server = server_of(url, SMTP_SCHEMES)
    assert (server.port, server.security) == (port, security)


@pytest.mark.parametrize(
    "url", ["smtp.example.org", "smtps://u:hunter/2@example.org", "smtps://u:hunter#2@example.org"]
)
def test_a_bad_url_is_refused_without_showing_its_password(url):
    with pytest.raises(ValueError, match="must") as refusal:
        server_of(url, SMTP_SCHEMES)
    assert "hunter" not in str(refusal.value)


@pytest.mark.parametrize("scheme", ["smtps", "smtp+tls"])
def test_tls_checks_the_certificate_and_then_signs_in(scheme, post, game, settings, tmp_path, monkeypatch):
    authority = Authority(tmp_path)
    context, logins, port = authority.server_context(), [], free_port()

    def authenticate(server, session, envelope, mechanism, given):
        logins.append((given.login, given.password, server.transport.get_extra_info("cipher") is not None))
        return AuthResult(success=True)

    tls = {"ssl_context": context, "auth_require_tls": False} if scheme == "smtps" else {"tls_context": context}
    server = Controller(post.sink, "127.0.0.1", port, ready_timeout=60, authenticator=authenticate, **tls)
    server.start()
    settings.EMAIL_URL = f"{scheme}://me@example.org:p%2Fw@127.0.0.1:{port}"
    try:
        assert (post.collect(), logins) == ([], [])
        monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
        moderation.retry_mail(Mail.objects.all())
        assert len(post.collect()) == 1
    finally:
        server.stop()
    assert logins == [(b"me@example.org", b"p/w", True)]


def test_a_silent_server_is_not_waited_on_for_ever(game, settings, monkeypatch, ann):
    monkeypatch.setattr(transport, "TIMEOUT_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_URL = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        delivery.send_mail()
    assert "cannot be reached" in Mail.objects.get().fate_in_words


def test_a_public_server_will_not_start_without_real_mail(make_site):
    assert "EMAIL_URL" in make_site(QUANTUM_URL="https://quantum.example.org").refusal("serve")


@pytest.mark.parametrize("words", ["sleep 23:00 to 7:30", "Sleep from 11pm until 7.30 a.m.", "sleep 23-07:30"])
def test_sleeping_hours_are_set_by_mail(post, turn, ann, words):
    answer = post.ask(turn, words)
    assert ann.ok("GET", "/me")["sleeping_hours"] == {"start": "23:00", "end": "07:30"}
    post.ask(answer, "sleep off")
    assert ann.ok("GET", "/me")["sleeping_hours"] is None
